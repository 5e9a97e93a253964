#include "search/general_solver.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "search/lookahead.hpp"

namespace vidlicka {
namespace {

// Of one variable, over some states. A list grows by its length too.
struct Extent {
  double lowest = INFINITY;
  double highest = -INFINITY;
};

std::vector<Extent> extentsIn(const Rules& rules, const StateTable& states, size_t end) {
  constexpr size_t kSamples = 2000;
  std::vector<Extent> extents;
  State state;
  for (size_t id = 0; id < end; id += 1 + end / kSamples) {
    states.read(id, state);
    const std::vector<Variable> variables = rules.variables(state);
    extents.resize(std::max(extents.size(), variables.size()));
    for (size_t index = 0; index < variables.size(); ++index) {
      Numbers numbers = variables[index].numbers;
      if (variables[index].isList) numbers.push_back(static_cast<Number>(numbers.size()));
      for (const Number number : numbers) {
        extents[index].lowest = std::min<double>(extents[index].lowest, number);
        extents[index].highest = std::max<double>(extents[index].highest, number);
      }
    }
  }
  return extents;
}

// In moves tried. A game with no more than this gets exact lengths.
constexpr std::int64_t kSmallGame = 100000;
// Enough to see a win that is a move or two away.
constexpr std::int64_t kGlance = 500;
// A game whose length is proved within so many needs no more of its graph.
constexpr std::int64_t kNearEnd = 5000;
// The depth-first search gets this many steps for each one of the graph's.
constexpr int kDepthShare = 16;
// In a game that is known not to be small, the keyed search goes first, for so many steps.
constexpr std::int64_t kHeadStart = 4 * kSmallGame;

}  // namespace

// A variable is to blame if it went further in the second half of the search than in the first.
Message growthIn(const Rules& rules, const StateTable& states) {
  State root;
  states.read(0, root);
  const std::vector<Variable> variables = rules.variables(root);
  const std::vector<Extent> early = extentsIn(rules, states, states.size() / 2);
  const std::vector<Extent> all = extentsIn(rules, states, states.size());
  Message blame = "solver.outOfRoom";
  double furthest = 1;
  for (size_t index = 0; index < std::min(variables.size(), early.size()); ++index) {
    const double rise = all[index].highest - early[index].highest;
    const double fall = early[index].lowest - all[index].lowest;
    if (std::max(rise, fall) <= furthest) continue;
    furthest = std::max(rise, fall);
    blame = Message(rise >= fall ? "solver.keepsGrowing" : "solver.keepsFalling")
                .with("name", variables[index].name);
  }
  return blame;
}

bool GeneralSolver::isInWholeGraph(const State& state) const {
  return graph_ && graph_->isComplete() && graph_->states().find(state);
}

// Where play can go round, only exact lengths show that the winner gets nearer to the end.
std::optional<Analysis> GeneralSolver::fromGraph(const State& state) const {
  const Verdict verdict = graph_->verdictOf(state);
  const bool isFinal = graph_->isComplete() || verdict.plies || rules().traits().finite;
  if (verdict.value == Value::Unknown || !isFinal) return std::nullopt;
  return Analysis{verdict, graph_->bestMove(state)};
}

std::optional<Analysis> GeneralSolver::solveIfSmall(const State& state, int mostMoves) const {
  if (!isInWholeGraph(state)) {
    Budget budget({});
    budget.setQuota(mostMoves);
    graph_.emplace(rules(), state).grow(budget);
  }
  return graph_->isComplete() ? fromGraph(state) : std::nullopt;
}

// The only way to know is to try.
Effort GeneralSolver::effort(const State& state) const {
  constexpr double kPartOfAFrame = 0.008;
  if (isInWholeGraph(state)) return Effort::Instant;
  Budget budget({Deadline::after(kPartOfAFrame)});
  budget.setQuota(kSmallGame);
  graph_.emplace(rules(), state).grow(budget);
  return graph_->isComplete() ? Effort::Instant : Effort::Hard;
}

std::optional<Number> GeneralSolver::grundy(const State& state, const SearchLimits& limits) const {
  Budget budget(limits);
  if (!grundy_) grundy_.emplace(rules());
  return grundy_->numberOf(state, budget);
}

std::optional<Analysis> GeneralSolver::solveAsSum(const State& state, Budget& budget) const {
  if (!grundy_) grundy_.emplace(rules());
  const std::optional<Number> number = grundy_->numberOf(state, budget);
  if (number == 0) return withGuess(state, {{Value::Loss}});
  const std::optional<Move> best = number ? grundy_->moveToZero(state, budget) : std::nullopt;
  if (best) return Analysis{{Value::Win}, best};
  if (grundy_->stop() != Stop::Paused) grundy_.reset();
  return std::nullopt;
}

bool GeneralSolver::hasKeyedSearch() const {
  if (!std::exchange(hasTriedKeys_, true)) {
    std::unique_ptr<KeyedRules> keyed = rules().keyed();
    if (keyed) keyed_.emplace(rules(), std::move(keyed));
  }
  return keyed_.has_value();
}

std::optional<Analysis> GeneralSolver::solveByKeys(const State& state, Budget& budget) const {
  const Stop stop = keyed_->solve(state, budget);
  if (stop == Stop::Done) return Analysis{{keyed_->valueOf(state)}, keyed_->bestMove(state)};
  if (stop != Stop::Paused) keyed_.reset();
  return std::nullopt;
}

Analysis GeneralSolver::withGuess(const State& state, Analysis analysis) const {
  constexpr int kHorizon = 4;
  Random alwaysTheSame(0);
  const Result<Move> guess = moveByLookahead(rules(), state, kHorizon, alwaysTheSame);
  if (guess) analysis.best = *guess;
  return analysis;
}

// The two searches take turns, with quotas that double. A large game falls to the depth-first one; a game
// with cycles, or an endless one with a near win, falls to the graph.
Analysis GeneralSolver::search(const State& state, const SearchLimits& limits,
                               std::int64_t firstQuota) const {
  if (isInWholeGraph(state)) return *fromGraph(state);
  graph_.emplace(rules(), state);
  Budget budget(limits);
  if (firstQuota > kNearEnd) {
    budget.setQuota(kNearEnd);
    graph_->grow(budget);
    if (graph_->verdictOf(state).plies) return *fromGraph(state);
    if (!graph_->isComplete() && hasKeyedSearch() && keyed_->hasMoreMovesThan(state, firstQuota, budget)) {
      budget.setQuota(kHeadStart);
      if (const std::optional<Analysis> found = solveByKeys(state, budget)) return *found;
    }
  }
  Stop wide = Stop::Paused;
  Stop deep = Stop::Paused;
  Analysis open;
  for (std::int64_t quota = firstQuota; !budget.expired(); quota = std::min(2 * quota, INT64_MAX / 64)) {
    const bool isShared = deep == Stop::Paused;
    if (wide == Stop::Paused || !isShared) {
      budget.setQuota(quota);
      budget.setMemory(isShared ? limits.memoryBytes / 8 : limits.memoryBytes);
      wide = graph_->grow(budget);
      if (const std::optional<Analysis> found = fromGraph(state)) return *found;
      if (wide == Stop::Fault) open.fault = graph_->fault();
      if (wide == Stop::Fault || (wide == Stop::OutOfMemory && !isShared)) break;
    }
    if (!isShared) continue;

    budget.setMemory(limits.memoryBytes - std::min(limits.memoryBytes / 8, graph_->bytes()));
    if (quota == firstQuota && rules().traits().splits && rules().traits().hasGrundyNumbers()) {
      budget.setQuota(INT64_MAX);
      if (const std::optional<Analysis> found = solveAsSum(state, budget)) return *found;
    }
    budget.setQuota(kDepthShare * quota);
    if (hasKeyedSearch()) {
      if (const std::optional<Analysis> found = solveByKeys(state, budget)) return *found;
      if (keyed_) continue;
    }
    if (!depth_) depth_.emplace(rules());
    deep = depth_->solve(state, budget);
    if (deep == Stop::Done) return {{depth_->valueOf(state)}, depth_->bestMove(state)};
    if (deep == Stop::Fault) open.fault = depth_->fault(state);
    if (deep == Stop::OutOfMemory) open.obstacle = growthIn(rules(), depth_->states());
    if (deep != Stop::Paused) depth_.reset();
  }

  // A win that the graph has proved stands, even if it may not be the shortest.
  const Verdict verdict = graph_->verdictOf(state);
  if (verdict.value != Value::Unknown && !open.fault) return {verdict, graph_->bestMove(state)};
  // The deep search sees better what grows, so the graph is asked only if that named nothing.
  const bool namesVariable = !open.obstacle.arguments().empty();
  if (wide == Stop::OutOfMemory && deep != Stop::Paused && !namesVariable)
    open.obstacle = growthIn(rules(), graph_->states());
  graph_.reset();
  return open;
}

Analysis GeneralSolver::solve(const State& state, const SearchLimits& limits) const {
  const Analysis analysis = search(state, limits, kSmallGame);
  return analysis.best ? analysis : withGuess(state, analysis);
}

// The moves of a large game are too many to try a whole graph after each.
Verdict GeneralSolver::evaluate(const State& state, const SearchLimits& limits) const {
  if (isInWholeGraph(state)) return graph_->verdictOf(state);
  return search(state, limits,
                depth_ || grundy_ || (keyed_ && keyed_->positions() > 0) ? kGlance : kSmallGame)
      .verdict;
}

Result<Move> GeneralSolver::chooseMove(const State& state, Level level, Random& random,
                                       const SearchLimits& limits) const {
  Result<Move> move = Solver::chooseMove(state, level, random, limits);
  if (level != Level::Perfect || !isInWholeGraph(state)) return move;
  // So that two games differ.
  const std::optional<Move> varied = graph_->bestMove(state, &random);
  return varied ? *varied : move;
}

}  // namespace vidlicka

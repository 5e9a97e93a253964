#include "search/general_solver.hpp"

#include <algorithm>
#include <cassert>
#include <utility>
#include <vector>

#include "search/alpha_beta.hpp"
#include "search/grundy_search.hpp"
#include "search/keyed_search.hpp"

namespace vidlicka {
namespace {

// A game with no more moves than this gets exact lengths.
constexpr Steps kSmallGame = 100000;
// Enough to see a win that is a move or two away.
constexpr Steps kGlance = 500;
// A game whose length is proved within so many needs no more of its graph.
constexpr Steps kNearEnd = 5000;
// A depth-first search gets this many steps for each one of the graph's.
constexpr int kDepthShare = 16;
// AlphaBeta counts each move as a step, and on keys so many of those take as long as one of the other
// searches'.
constexpr int kMovesPerKeyedStep = 16;
// In a game that is known not to be small, the keyed search goes first, for so many steps.
constexpr Steps kHeadStart = 4 * kSmallGame;
// More moves than an author's rules may have in one position.
constexpr Steps kMostFirstMoves = 10 * kSmallGame;

// Where play can go round, only exact lengths show that the winner gets nearer to the end.
std::optional<Analysis> finalAnalysis(const GameGraph& graph, const Rules& rules, const State& state) {
  const Verdict verdict = graph.verdictOf(state);
  const bool isFinal = graph.isComplete() || verdict.plies || rules.traits().finite || graph.isEndless(state);
  if (verdict.value == Value::Unknown || !isFinal) return std::nullopt;
  return Analysis{verdict, graph.bestMove(state)};
}

// AlphaBeta prunes more, and knows symmetries. But a game of a few numbers is better served by runs of moves,
// and by a byte for each position. A number has one bit until the search begins.
bool hasManyNumbers(const KeyedRules& keyed) {
  constexpr int kFewNumbers = 12;
  return keyed.bits() > kFewNumbers;
}

}  // namespace

struct GeneralSolver::DeepSearches {
  explicit DeepSearches(const Rules& rules) : keyed(rules.keyed()), sums(rules), states(rules) {
    if (rules.traits().splits && rules.traits().hasGrundyNumbers()) order.push_back(&sums);
    if (keyed && hasManyNumbers(*keyed)) order.push_back(&boards.emplace(rules, keyed));
    if (keyed) order.push_back(&runs.emplace(rules, keyed));
    order.push_back(&states);
  }

  std::shared_ptr<KeyedRules> keyed;
  GrundySearch sums;
  std::optional<AlphaBeta> boards;
  std::optional<KeyedSearch> runs;
  AlphaBeta states;
  // Those that suit the rules, the fastest first. Each takes over when the one before it gives up.
  std::vector<ValueSearch*> order;
  // Whether one has had a turn and not given up, which shows that the game is not small.
  bool haveRun = false;
};

// The work on one position. The graph and a depth-first search take turns, with quotas that double. A large
// game falls to the depth-first one; a game with cycles, or an endless one with a near win, falls to the
// graph.
class GeneralSolver::Turns {
 public:
  Turns(const GeneralSolver& solver, const State& root, const SearchLimits& limits)
      : solver_(solver),
        root_(root),
        graph_(solver.graph_.emplace(solver.rules(), root)),
        budget_(limits),
        memoryBytes_(limits.memoryBytes) {}

  Analysis run(Steps firstQuota) {
    if (firstQuota > kNearEnd) lookNear();
    if (!found_ && firstQuota > kNearEnd) tryKeysFirst();
    for (Steps quota = firstQuota; !isOver(); quota = std::min(2 * quota, kUnlimitedSteps)) {
      if (wide_ == Stop::Paused || !hasDeepSearch()) goWide(quota);
      Stop deep = Stop::Done;
      while (deep != Stop::Paused && hasDeepSearch() && !isOver()) {
        deep = goDeep(kDepthShare * quota);
      }
    }
    return found_ ? *found_ : conclude();
  }

 private:
  // The graph's share of the memory, while a depth-first search needs the rest.
  static constexpr size_t kGraphsPart = 8;

  [[nodiscard]] bool hasDeepSearch() const { return givenUp_ == 0 || givenUp_ < solver_.deep().order.size(); }

  bool isOver() { return found_ || wide_ == Stop::Fault || budget_.expired(); }

  void lookNear() {
    budget_.setQuota(kNearEnd);
    if (graph_.grow(budget_) == Stop::Fault) return;
    if (graph_.isComplete() || graph_.verdictOf(root_).plies) {
      found_ = finalAnalysis(graph_, solver_.rules(), root_);
      return;
    }
    // The graph sees that a player is stuck only after it has tried all the moves of the earlier positions.
    budget_.setQuota(kMostFirstMoves);
    if (std::optional<Move> winning = winningAtOnce(solver_.rules(), root_, budget_))
      found_ = {{Value::Win, 1}, std::move(winning)};
  }

  // A game that is surely large goes to the depth-first search, and any other to a graph on its keys, unless
  // the graph on states is more than half made.
  void tryKeysFirst() {
    DeepSearches& deep = solver_.deep();
    if (!deep.keyed || deep.order.front() == &deep.sums) return;
    const std::optional<Steps> moves = movesOfGame(*deep.keyed, root_, kSmallGame, budget_);
    if (moves > kSmallGame) {
      goDeep(kHeadStart);
    } else if (!moves || moves > 2 * kNearEnd) {
      goWideOnKeys(kSmallGame);
    }
  }

  // Solving a graph costs about as much as growing it, so the turns are long. Few keys get all the steps at
  // once.
  void goWideOnKeys(Steps most) {
    constexpr int kFewBits = 24;
    const std::shared_ptr<KeyedRules>& keyed = solver_.deep().keyed;
    GameGraph graph(solver_.rules(), root_, keyed);
    budget_.setMemory(memoryBytes_ - std::min(memoryBytes_, graph_.bytes()));
    Stop stop = Stop::Paused;
    for (Steps quota = kSmallGame; stop == Stop::Paused && quota <= most && !isOver(); quota *= 4) {
      budget_.setQuota(keyed->bits() <= kFewBits ? most : quota);
      stop = graph.grow(budget_);
      found_ = finalAnalysis(graph, solver_.rules(), root_);
    }
    if (found_) graph_ = std::move(graph);
  }

  void goWide(Steps quota) {
    const bool isAlone = !hasDeepSearch();
    // Where a number runs away, the graph on states is the one that can name it.
    if (isAlone && solver_.deep().keyed && cause_.stopped != StopReason::Growth &&
        !std::exchange(hasTriedKeys_, true)) {
      goWideOnKeys(kUnlimitedSteps);
      if (isOver()) return;
    }
    budget_.setQuota(quota);
    budget_.setMemory(isAlone ? memoryBytes_ : memoryBytes_ / kGraphsPart);
    wide_ = graph_.grow(budget_);
    found_ = finalAnalysis(graph_, solver_.rules(), root_);
    if (wide_ == Stop::OutOfMemory && isAlone) budget_.expire(StopReason::Memory);
  }

  Stop goDeep(Steps quota) {
    DeepSearches& deep = solver_.deep();
    ValueSearch& search = *deep.order[givenUp_];
    budget_.setQuota(deep.boards && &search == &*deep.boards
                         ? kMovesPerKeyedStep * std::min(quota, kUnlimitedSteps)
                         : quota);
    budget_.setMemory(memoryBytes_ - std::min(memoryBytes_ / kGraphsPart, graph_.bytes()));
    const Stop stop = search.solve(root_, budget_);
    deep.haveRun |= stop == Stop::Done || stop == Stop::Paused;
    if (stop == Stop::Done) {
      found_ = search.solution(root_);
    } else if (stop != Stop::Paused) {
      cause_ = search.giveUp(root_, stop);
      ++givenUp_;
    }
    return stop;
  }

  Analysis conclude() {
    if (wide_ == Stop::Fault) return {.stopped = StopReason::Fault, .fault = graph_.fault()};
    if (cause_.fault) return cause_;
    // A win that the graph has proved stands, even if it may not be the shortest.
    if (const Verdict verdict = graph_.verdictOf(root_); verdict.value != Value::Unknown)
      return {verdict, graph_.bestMove(root_)};
    if (budget_.reason() != StopReason::Memory)
      return {.stopped = budget_.reason(), .obstacle = cause_.obstacle};
    // A deep search sees better what grows, so the graph is asked only if that named nothing.
    return cause_.stopped == StopReason::Growth ? cause_ : outOfRoom(solver_.rules(), graph_.states());
  }

  const GeneralSolver& solver_;
  const State& root_;
  GameGraph& graph_;
  Budget budget_;
  size_t memoryBytes_;
  // How the graph's last turn ended.
  Stop wide_ = Stop::Paused;
  // How many of the deep searches have given up, and why the last one did.
  size_t givenUp_ = 0;
  bool hasTriedKeys_ = false;
  Analysis cause_;
  std::optional<Analysis> found_;
};

GeneralSolver::GeneralSolver(std::shared_ptr<const Rules> rules) : Solver(std::move(rules)) {}

GeneralSolver::~GeneralSolver() = default;

// Made on first use, since a small game needs none.
GeneralSolver::DeepSearches& GeneralSolver::deep() const {
  if (!deep_) deep_ = std::make_unique<DeepSearches>(rules());
  return *deep_;
}

bool GeneralSolver::isInWholeGraph(const State& state) const {
  return graph_ && graph_->isComplete() && graph_->contains(state);
}

std::optional<Analysis> GeneralSolver::solveIfSmall(const State& state, int mostMoves) const {
  if (!isInWholeGraph(state)) {
    Budget budget({.steps = mostMoves});
    graph_.emplace(rules(), state).grow(budget);
  }
  return graph_->isComplete() ? finalAnalysis(*graph_, rules(), state) : std::nullopt;
}

// The only way to know is to try. A game that has shown few positions gets more than a frame, so that a slow
// device does not call it large.
Effort GeneralSolver::effort(const State& state) const {
  constexpr double kPartOfAFrame = 0.008;
  constexpr double kMostSeconds = 0.25;
  constexpr size_t kFewPositions = 1000;
  if (isInWholeGraph(state)) return Effort::Instant;
  Budget frame({.deadline = Deadline::after(kPartOfAFrame), .steps = kSmallGame});
  Stop stop = graph_.emplace(rules(), state).grow(frame);
  Budget patience({.deadline = Deadline::after(kMostSeconds), .steps = kSmallGame});
  while (stop == Stop::Paused && graph_->states().size() <= kFewPositions && !patience.expired()) {
    patience.setQuota(std::max(kGlance, patience.spent()));
    stop = graph_->grow(patience);
  }
  return graph_->isComplete() ? Effort::Instant : Effort::Hard;
}

std::optional<Number> GeneralSolver::grundy(const State& state, const SearchLimits& limits) const {
  Budget budget(limits);
  return deep().sums.numberOf(state, budget);
}

Analysis GeneralSolver::withGuess(const State& state, Analysis analysis) const {
  constexpr int kHorizon = 4;
  Random alwaysTheSame(0);
  const Result<Move> guess = moveByLookahead(rules(), state, kHorizon, alwaysTheSame);
  if (guess) analysis.best = *guess;
  return analysis;
}

Analysis GeneralSolver::search(const State& state, const SearchLimits& limits, Steps firstQuota) const {
  if (isInWholeGraph(state)) return *finalAnalysis(*graph_, rules(), state);
  Analysis analysis = Turns(*this, state, limits).run(firstQuota);
  assert((analysis.verdict.value == Value::Unknown) == (analysis.stopped != StopReason::None));
  if (analysis.stopped != StopReason::None) graph_.reset();
  return analysis;
}

Analysis GeneralSolver::solve(const State& state, const SearchLimits& limits) const {
  const Analysis analysis = search(state, limits, kSmallGame);
  return analysis.best ? analysis : withGuess(state, analysis);
}

// The moves of a large game are too many to try a whole graph after each.
Verdict GeneralSolver::evaluate(const State& state, const SearchLimits& limits) const {
  if (isInWholeGraph(state)) return graph_->verdictOf(state);
  return search(state, limits, deep_ && deep_->haveRun ? kGlance : kSmallGame).verdict;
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

#include "families/place/solver/solver.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "families/place/mirror.hpp"
#include "rules/last_move_games.hpp"

namespace vidlicka::place {
namespace {

// Some legal moves, the most promising first. With two tiles that is the one which most widens the mover's
// lead in room. With one, it is the one that leaves the opponent the most ways to go wrong.
std::vector<Placement> promisingMoves(const PlaceRules& rules, const State& state) {
  constexpr size_t kMostWork = 1000000;
  constexpr size_t kFewestMoves = 16;
  const grid::CellSet free = freeIn(state);
  const std::vector<Placement> all = rules.placements(free, state.toMove);
  const size_t workForEach = free.words().size() * rules.largestTile() * 2 * grid::kSymmetries.size();
  const size_t count = std::min(all.size(), std::max(kFewestMoves, kMostWork / workForEach));

  std::vector<std::pair<int, Placement>> ranked;
  ranked.reserve(count);
  for (size_t index = 0; index < count; ++index) {
    const Placement move = all[index * all.size() / count];
    const grid::CellSet rest = rules.without(free, move);
    const int others = rules.countMoves(rest, opponentOf(state.toMove));
    const int lead = rules.countMoves(rest, state.toMove) - others;
    const int worth = rules.setup().misere ? -lead : lead;
    ranked.emplace_back(rules.traits().impartial ? -others : -worth, move);
  }
  std::ranges::sort(ranked);
  std::vector<Placement> moves(count);
  std::ranges::transform(ranked, moves.begin(), &std::pair<int, Placement>::second);
  return moves;
}

}  // namespace

std::optional<int> fixedLength(const PlaceRules& rules, const State& state) {
  if (rules.setup().piece != &grid::chessPiece("rook") || !rules.setup().terrain.blocked.empty())
    return std::nullopt;
  const int shorter = std::min(rules.board().rows(), rules.board().columns());
  const int surplus = std::max(rules.board().rows(), rules.board().columns()) - shorter;
  const int free = freeIn(state).size();
  int length = 0;
  while (length * (length + surplus) < free) {
    ++length;
  }
  return length;
}

Effort PlaceSolver::effort(const State& state) const {
  constexpr int kMostInstantMoves = 16;
  constexpr int kMostQuickMoves = 40;
  const grid::CellSet free = freeIn(state);
  const int moves = std::max(rules_.countMoves(free, Player::First), rules_.countMoves(free, Player::Second));
  if (moves <= kMostInstantMoves) return Effort::Instant;
  return moves <= kMostQuickMoves || fixedLength(rules_, state) ? Effort::Quick : Effort::Hard;
}

std::optional<Analysis> PlaceSolver::withoutSearch(const State& state) const {
  const std::optional<MirrorPlan> plan = findMirror(rules_, state);
  std::optional<Analysis> analysis = plan.transform([](const MirrorPlan& found) {
    return found.opening ? Analysis{{Value::Win}, found.opening->toMove()} : Analysis{{Value::Loss}};
  });
  if (const std::optional<int> length = fixedLength(rules_, state)) {
    const bool movesLast = *length % 2 == 1;
    const Move move =
        plan && plan->opening ? plan->opening->toMove() : Placement{freeIn(state).cells().front()}.toMove();
    analysis = {{movesLast != rules_.setup().misere ? Value::Win : Value::Loss, length}, move};
  }
  return analysis;
}

Analysis PlaceSolver::searchTurns(const State& state, const SearchLimits& limits) const {
  if (!turns_ || !turns_->covers(freeIn(state))) turns_ = TurnSearch::of(rules_, freeIn(state));
  return turns_ ? turns_->solve(state, limits) : Analysis{.stopped = StopReason::TooLarge};
}

Verdict PlaceSolver::evaluate(const State& state, const SearchLimits& limits) const {
  if (const std::optional<Analysis> analysis = withoutSearch(state)) return analysis->verdict;
  if (!rules_.traits().hasGrundyNumbers()) return searchTurns(state, limits).verdict;
  Budget budget(limits);
  return {numbers_.valueOf(freeIn(state), budget)};
}

Analysis PlaceSolver::prove(const State& state, const SearchLimits& limits) const {
  if (const std::optional<Analysis> analysis = withoutSearch(state)) return *analysis;
  if (!rules_.traits().hasGrundyNumbers()) return searchTurns(state, limits);
  Budget budget(limits);
  const Value value = numbers_.valueOf(freeIn(state), budget);
  if (value == Value::Loss) return {{value}};
  const std::optional<Placement> move =
      value == Value::Win ? numbers_.winningMove(freeIn(state), budget) : std::nullopt;
  return move ? Analysis{{value}, move->toMove()} : Analysis{.stopped = budget.reason()};
}

// The most promising move that a short look does not refute. Now and then that look proves a win.
Analysis PlaceSolver::guess(const State& state, const SearchLimits& limits) const {
  constexpr size_t kMostTried = 24;
  constexpr Steps kStepsForEach = 500;
  const std::vector<Placement> moves = promisingMoves(rules_, state);
  SearchLimits brief = limits;
  brief.steps = std::min(limits.steps, kStepsForEach);
  std::optional<Placement> unrefuted;
  for (size_t index = 0; index < moves.size() && !unrefuted; ++index) {
    const bool mayLook = index < kMostTried && !limits.deadline.passed();
    const Value there =
        mayLook ? verdictOf(rules_.after(state, moves[index].toMove()), brief).value : Value::Unknown;
    if (there == Value::Loss) return {{Value::Win}, moves[index].toMove()};
    if (there == Value::Unknown) unrefuted = moves[index];
  }
  return {.best = unrefuted.value_or(moves.front()).toMove()};
}

Analysis PlaceSolver::solve(const State& state, const SearchLimits& limits) const {
  Analysis analysis = prove(state, grid::leavingTimeToGuess(limits));
  if (analysis.verdict.value == Value::Unknown) {
    const StopReason stopped = analysis.stopped;
    analysis = guess(state, limits);
    if (analysis.verdict.value == Value::Unknown) return unlessWonAtOnce(state, {{}, analysis.best, stopped});
  }
  if (!analysis.best) analysis.best = promisingMoves(rules_, state).front().toMove();
  return analysis;
}

bool PlaceSolver::ratesMoves(const State& state) const {
  // The ratings name each move by all its squares.
  constexpr size_t kMostSquaresNamed = 40000;
  return rules_.countMoves(freeIn(state), state.toMove) * rules_.largestTile() <= kMostSquaresNamed;
}

void PlaceSolver::rateMoves(const State& state, const SearchLimits& limits, Shard shard,
                            const Report& report) const {
  const std::optional<Analysis> analysis = withoutSearch(state);
  const bool allAlike = analysis && (analysis->verdict.value == Value::Loss || analysis->verdict.plies);
  if (!allAlike) return Solver::rateMoves(state, limits, shard, report);
  const std::vector<Placement> moves = rules_.placements(freeIn(state), state.toMove);
  for (size_t index = shard.index; index < moves.size(); index += shard.count) {
    report(moves[index].toMove(), analysis->verdict);
  }
}

std::optional<Number> PlaceSolver::grundy(const State& state, const SearchLimits& limits) const {
  if (const std::optional<int> length = fixedLength(rules_, state)) return *length % 2;
  const std::optional<MirrorPlan> plan = findMirror(rules_, state);
  if (plan && !plan->opening) return 0;
  Budget budget(limits);
  return numbers_.ofPosition(freeIn(state), budget);
}

}  // namespace vidlicka::place

#include "families/heaps/solver/solver.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace vidlicka::heaps {
namespace {

constexpr double kPartOfAFrame = 0.008;

Number xorOf(const Numbers& numbers) {
  return std::reduce(numbers.begin(), numbers.end(), Number{0}, std::bit_xor());
}

}  // namespace

HeapSolver::HeapSolver(const std::shared_ptr<const HeapRules>& rules, std::shared_ptr<HeapNumbers> numbers)
    : Solver(rules), heapRules_(*rules), numbers_(std::move(numbers)), search_(rules) {}

bool HeapSolver::movesSeveral(const State& state) const {
  return terms().perTurn == HeapsPerTurn::Any && heapRules_.liveHeaps(state).size() > 1;
}

// Ferguson showed that taking from one heap at a time is misère Nim on the Grundy numbers. So is splitting at
// will, where every game has the same length.
bool HeapSolver::needsSearch(const State& state) const {
  const bool onlySplits = terms().split == Splitting::Any && terms().take.empty();
  return terms().misere && (movesSeveral(state) || (terms().split != Splitting::None && !onlySplits));
}

std::optional<Analysis> HeapSolver::solveIfSmall(const State& state) const {
  constexpr double kMostPositions = 5000;
  constexpr int kMostMoves = 20000;
  double positions = 1;
  for (const Number size : state.numbers) {
    positions *= terms().canMove(size) ? static_cast<double>(size) + 1 : 1;
  }
  return positions <= kMostPositions ? search_.solveIfSmall(state, kMostMoves) : std::nullopt;
}

std::expected<Numbers, StopReason> HeapSolver::numbersOf(const State& state,
                                                         const SearchLimits& limits) const {
  if (const auto reached = numbers_->reach(std::ranges::max(state.numbers), limits); !reached)
    return std::unexpected(reached.error());
  Numbers numbers;
  numbers.reserve(state.numbers.size());
  for (const Number size : state.numbers) {
    numbers.push_back(numbers_->numberOf(size));
  }
  return numbers;
}

bool HeapSolver::isLost(const State& state, const Numbers& numbers) const {
  if (movesSeveral(state)) return std::ranges::max(numbers) == 0;
  return xorOf(numbers) == (terms().misere && std::ranges::max(numbers) <= 1 ? 1 : 0);
}

HeapTurn HeapSolver::winningTurn(const State& state, const Numbers& numbers) const {
  const bool several = movesSeveral(state);
  const Number sum = xorOf(numbers);
  const auto large = std::ranges::count_if(numbers, [](Number number) { return number > 1; });
  HeapTurn turn;
  for (int heap = 0; heap < numbers.size(); ++heap) {
    Number wanted = several ? 0 : sum ^ numbers[heap];
    // The misère player leaves an odd count of ones as soon as nothing larger would be left.
    if (terms().misere && large == (numbers[heap] > 1 ? 1 : 0)) wanted ^= 1;
    const bool mayRise = terms().misere && wanted == 1;
    if (wanted == numbers[heap] || (wanted > numbers[heap] && !mayRise)) continue;
    std::optional<HeapMove> move = numbers_->moveTo(state.numbers[heap], wanted);
    if (!move) continue;
    move->heap = heap;
    turn.push_back(*move);
    if (!several) break;
  }
  return turn;
}

// As little as can be, from the largest heap.
Move HeapSolver::slowMove(const State& state) const {
  const auto largest = std::ranges::max_element(state.numbers);
  const auto heap = static_cast<int>(largest - state.numbers.begin());
  const HeapMove take{HeapMove::Kind::Take, terms().take.nextAfter(0).value_or(0), heap};
  return moveOf({terms().allows(take, *largest) ? take : HeapMove{HeapMove::Kind::Split, 1, heap}});
}

Effort HeapSolver::effort(const State& state) const {
  if (needsSearch(state)) return search_.effort(state);
  const Number largest = std::ranges::max(state.numbers);
  if (numbers_->reach(largest, {Deadline::after(kPartOfAFrame)})) return Effort::Instant;
  const Number soonReached = terms().split == Splitting::None ? 1000000 : 20000;
  return largest <= soonReached ? Effort::Quick : Effort::Hard;
}

Analysis HeapSolver::solve(const State& state, const SearchLimits& limits) const {
  if (needsSearch(state)) return search_.solve(state, limits);
  const auto numbers = numbersOf(state, limits);
  if (!numbers) return unlessWonAtOnce(state, {{}, slowMove(state), numbers.error(), "heaps.noPeriod"});
  std::optional<Analysis> analysis = solveIfSmall(state);
  if (!analysis && isLost(state, *numbers)) analysis = {{Value::Loss}, slowMove(state)};
  if (!analysis) analysis = {{Value::Win}, moveOf(winningTurn(state, *numbers))};
  const bool restsOnPeriod = !analysis->verdict.plies;
  if (restsOnPeriod) analysis->basis = periodWords(*numbers_, terms(), std::ranges::max(state.numbers));
  return *analysis;
}

Verdict HeapSolver::evaluate(const State& state, const SearchLimits& limits) const {
  if (needsSearch(state)) return search_.verdictOf(state, limits);
  const auto numbers = numbersOf(state, limits);
  if (!numbers) return {};
  return {isLost(state, *numbers) ? Value::Loss : Value::Win};
}

// Rating a move looks at every heap.
bool HeapSolver::ratesMoves(const State& state) const {
  constexpr size_t kMostWork = 500000;
  return rules()
      .listMoves(state, std::min(Rules::kMostListedMoves, kMostWork / state.numbers.size()))
      .has_value();
}

void HeapSolver::rateMoves(const State& state, const SearchLimits& limits, Shard shard,
                           const Report& report) const {
  if (!ratesMoves(state)) return;
  if (solveIfSmall(state)) return search_.rateMoves(state, limits, shard, report);
  Solver::rateMoves(state, limits, shard, report);
}

std::optional<Number> HeapSolver::grundy(const State& state, const SearchLimits& limits) const {
  if (movesSeveral(state)) return search_.grundy(state, limits);
  const auto numbers = numbersOf(state, limits);
  return numbers ? std::optional(xorOf(*numbers)) : std::nullopt;
}

Message periodWords(HeapNumbers& numbers, const Terms& terms, Number largestHeap) {
  // The heaps may be too small to have shown it.
  constexpr Number kFarEnough = 4096;
  std::ignore = numbers.reach(kFarEnough, {Deadline::after(kPartOfAFrame)});
  const std::optional<Period> period = numbers.period();
  const bool countsAllAmounts = terms.take.empty() || terms.take.ranges().back().first <=
                                                          std::max(largestHeap, HeapNumbers::kAlwaysCounted);
  if (!period || !countsAllAmounts) return {};
  return Message(period->start == 0 ? "heaps.period" : "heaps.periodFrom")
      .with("n", period->length)
      .with("start", period->start);
}

}  // namespace vidlicka::heaps

#include "families/trail/solver/solver.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "families/trail/solver/matching.hpp"
#include "rules/last_move_games.hpp"
#include "search/budget.hpp"
#include "search/proof_table.hpp"

namespace vidlicka::trail {
namespace {

template <int kWords>
class BitWalkSearch final : public WalkSearch {
 public:
  BitWalkSearch(const TrailRules& rules, std::vector<Cell> places)
      : rules_(rules), places_(std::move(places)), next_(places_.size()) {
    for (size_t index = 0; index < places_.size(); ++index) {
      rules.routes().forEachNext(places_[index], [&](Cell next) {
        if (std::ranges::binary_search(places_, next)) next_[index].add(indexOf(next));
      });
    }
  }

  bool covers(const TrailPosition& position) const override {
    return std::ranges::includes(places_, reachableFrom(rules_, position).cells());
  }

  Analysis solve(const TrailPosition& position, const SearchLimits& limits) override {
    table_.limitTo(limits.memoryBytes / 2);
    const Set free = setOf(reachableFrom(rules_, position).cells());
    std::vector<Cell> open = rules_.targets(position);
    Budget budget(limits);
    // The moves take ever longer turns, since one of them may be far easier to prove than the others.
    for (Steps quota = kFirstQuota; !open.empty(); quota *= 4) {
      if (budget.expired()) return {.stopped = budget.reason()};
      std::vector<Cell> undecided;
      for (const Cell target : open) {
        budget.setQuota(quota);
        const Value there = valueAfter(indexOf(target), free, budget);
        if (there == Value::Loss) return {{Value::Win}, moveTo(target)};
        if (there == Value::Unknown) undecided.push_back(target);
      }
      open = std::move(undecided);
    }
    return {{Value::Loss}};
  }

 private:
  using Set = Bits<kWords>;

  static constexpr Steps kFirstQuota = 256;

  [[nodiscard]] int indexOf(Cell place) const {
    return static_cast<int>(std::ranges::lower_bound(places_, place) - places_.begin());
  }

  [[nodiscard]] Set setOf(const std::vector<Cell>& places) const {
    Set set;
    for (const Cell place : places) {
      set.add(indexOf(place));
    }
    return set;
  }

  // For the player who has to answer the move to `token`.
  Value valueAfter(int token, Set free, Budget& budget) {
    free.remove(token);
    const Set targets = next_[token] & free;
    if (targets.none()) return rules_.setup().misere ? Value::Win : Value::Loss;
    free = reachableIn(free, targets, next_);
    Bits<2 * kWords> key;
    std::ranges::copy(free.words, key.words.begin());
    std::ranges::copy(targets.words, key.words.begin() + kWords);
    if (const auto fact = table_.find(key); fact != 0) return static_cast<Value>(fact - 1);
    if (!budget.step()) return Value::Unknown;

    // The moves that leave the fewest answers come first.
    const size_t first = order_.size();
    targets.forEach([&](int target) { order_.emplace_back((next_[target] & free).count(), target); });
    std::sort(order_.begin() + static_cast<std::ptrdiff_t>(first), order_.end());
    Value value = Value::Loss;
    for (size_t index = first; index < order_.size() && value == Value::Loss; ++index) {
      value = opposite(valueAfter(order_[index].second, free, budget));
    }
    order_.resize(first);
    if (value != Value::Unknown) table_.store(key, static_cast<std::uint32_t>(value) + 1, free.count());
    return value;
  }

  const TrailRules& rules_;
  // Sorted.
  std::vector<Cell> places_;
  std::vector<Set> next_;
  grid::ProofTable<2 * kWords> table_;
  // The moves of each position on the way down, with their numbers of answers.
  std::vector<std::pair<int, int>> order_;
};

// The target with the most ways on, where the opponent has the most chances to go wrong.
Cell widestTarget(const TrailRules& rules, const TrailPosition& position) {
  constexpr size_t kMostCompared = 400;
  std::vector<Cell> targets = rules.targets(position);
  targets.resize(std::min(targets.size(), kMostCompared));
  return std::ranges::max(targets, {}, [&](Cell target) {
    int ways = 0;
    rules.routes().forEachNext(target, [&](Cell next) { ways += position.free.has(next) ? 1 : 0; });
    return ways;
  });
}

}  // namespace

std::unique_ptr<WalkSearch> WalkSearch::of(const TrailRules& rules, const TrailPosition& position) {
  std::vector<Cell> places = reachableFrom(rules, position).cells();
  if (places.size() <= Bits<1>::kCapacity)
    return std::make_unique<BitWalkSearch<1>>(rules, std::move(places));
  if (places.size() > Bits<kWideWords>::kCapacity) return nullptr;
  return std::make_unique<BitWalkSearch<kWideWords>>(rules, std::move(places));
}

grid::CellSet reachableFrom(const TrailRules& rules, const TrailPosition& position) {
  std::vector<Cell> waiting = rules.targets(position);
  grid::CellSet reached = grid::CellSet::of(rules.routes().places(), waiting);
  while (position.token && !waiting.empty()) {
    const Cell place = waiting.back();
    waiting.pop_back();
    rules.routes().forEachNext(place, [&](Cell next) {
      if (!position.free.has(next) || reached.has(next)) return;
      reached.add(next);
      waiting.push_back(next);
    });
  }
  return reached;
}

std::optional<std::vector<Verdict>> verdictsWithoutCycles(const TrailRules& rules,
                                                          const TrailPosition& position) {
  const grid::Routes& routes = rules.routes();
  const grid::CellSet reachable = reachableFrom(rules, position);
  const std::vector<Cell> places = reachable.cells();
  std::vector<int> sources(routes.places());
  for (const Cell place : places) {
    routes.forEachNext(place, [&](Cell next) { ++sources[next]; });
  }
  // In this order, every route leads to a later place.
  std::vector<Cell> order = places;
  std::erase_if(order, [&](Cell place) { return sources[place] > 0; });
  for (size_t head = 0; head < order.size(); ++head) {
    routes.forEachNext(order[head], [&](Cell next) {
      if (--sources[next] == 0 && reachable.has(next)) order.push_back(next);
    });
  }
  if (order.size() < places.size()) return std::nullopt;

  std::vector<Verdict> verdicts(routes.places());
  std::ranges::reverse(order);
  for (const Cell place : order) {
    std::optional<Verdict> best;
    routes.forEachNext(place, [&](Cell next) {
      if (reachable.has(next) && (!best || verdicts[next].rank() > best->rank())) best = verdicts[next];
    });
    verdicts[place] =
        best.value_or(finalVerdict(rules.setup().misere ? Value::Win : Value::Loss)).ofMoveLeadingHere();
  }
  return verdicts;
}

Effort TrailSolver::effort(const State& state) const {
  constexpr int kMostInstantWithPairs = 400;
  constexpr int kMostInstant = 10;
  constexpr int kMostQuick = 20;
  if (rules_.hasPairs())
    return rules_.routes().places() <= kMostInstantWithPairs ? Effort::Instant : Effort::Quick;
  const TrailPosition position = TrailPosition::of(state);
  const int free = reachableFrom(rules_, position).size();
  if (free <= kMostInstant) return Effort::Instant;
  return free <= kMostQuick || verdictsWithoutCycles(rules_, position) ? Effort::Quick : Effort::Hard;
}

std::optional<std::vector<Verdict>> TrailSolver::verdictsByPlace(const TrailPosition& position) const {
  if (!rules_.hasPairs()) return verdictsWithoutCycles(rules_, position);
  std::vector<Verdict> verdicts(rules_.routes().places(), {Value::Loss});
  for (const Cell place :
       Matching(rules_.routes().places()).maximise(rules_.routes(), position.free).cells()) {
    verdicts[place] = {Value::Win};
  }
  return verdicts;
}

Analysis TrailSolver::prove(const TrailPosition& position, const SearchLimits& limits) const {
  if (rules_.hasPairs()) {
    const std::optional<Cell> winning = pairingOf(rules_, position).winningMove;
    return {{winning ? Value::Win : Value::Loss}, winning.transform(moveTo)};
  }
  if (const std::optional<std::vector<Verdict>> verdicts = verdictsByPlace(position)) {
    const Cell best = std::ranges::max(rules_.targets(position), {},
                                       [&](Cell target) { return (*verdicts)[target].rank(); });
    return {(*verdicts)[best], moveTo(best)};
  }
  if (!search_ || !search_->covers(position)) search_ = WalkSearch::of(rules_, position);
  return search_ ? search_->solve(position, limits) : Analysis{.stopped = StopReason::TooLarge};
}

Verdict TrailSolver::evaluate(const State& state, const SearchLimits& limits) const {
  return prove(TrailPosition::of(state), limits).verdict;
}

Analysis TrailSolver::solve(const State& state, const SearchLimits& limits) const {
  constexpr int kHorizon = 8;
  const TrailPosition position = TrailPosition::of(state);
  Analysis analysis = prove(position, grid::leavingTimeToGuess(limits));
  if (analysis.verdict.value == Value::Unknown) analysis = unlessWonAtOnce(state, analysis);
  if (analysis.verdict.value == Value::Unknown) {
    Random random(position.free.size());
    if (const Result<Move> move = moveByLookahead(rules_, state, kHorizon, random)) analysis.best = *move;
  }
  if (!analysis.best) analysis.best = moveTo(widestTarget(rules_, position));
  return analysis;
}

void TrailSolver::rateMoves(const State& state, const SearchLimits& limits, Shard shard,
                            const Report& report) const {
  const TrailPosition position = TrailPosition::of(state);
  const std::optional<std::vector<Verdict>> verdicts = verdictsByPlace(position);
  if (!verdicts) return Solver::rateMoves(state, limits, shard, report);
  const std::vector<Cell> targets = rules_.targets(position);
  for (size_t index = shard.index; index < targets.size(); index += shard.count) {
    report(moveTo(targets[index]), (*verdicts)[targets[index]]);
  }
}

}  // namespace vidlicka::trail

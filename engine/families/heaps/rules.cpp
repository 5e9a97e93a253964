#include "families/heaps/rules.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace vidlicka::heaps {
namespace {

Traits traitsOf(const Terms& terms) {
  return {.alternates = true,
          .impartial = true,
          .endsWhenStuck = true,
          .normalPlay = !terms.misere,
          .finite = true,
          .quick = true,
          .decisive = true,
          .splits = terms.perTurn == HeapsPerTurn::One};
}

Number randomBelow(Number bound, Random& random) {
  const std::uint64_t high = random.next();
  return static_cast<Number>((high << 32 | random.next()) % bound);
}

}  // namespace

Amounts::Amounts(std::vector<Interval> ranges) {
  std::ranges::sort(ranges, {}, &Interval::first);
  for (const Interval& range : ranges) {
    if (empty() || range.first > largest() + 1) {
      ranges_.push_back(range);
    } else {
      ranges_.back().last = std::max(largest(), range.last);
    }
  }
}

std::optional<Number> Amounts::nextAfter(Number amount) const {
  const auto range = std::ranges::upper_bound(ranges_, amount, {}, &Interval::last);
  if (range == ranges_.end()) return std::nullopt;
  return std::max(range->first, amount + 1);
}

Amounts Amounts::upTo(Number size) const {
  Amounts allowed;
  for (const auto [first, last] : ranges_) {
    if (first <= size) allowed.ranges_.push_back({first, std::min(last, size)});
  }
  return allowed;
}

Number Amounts::count() const {
  Number all = 0;
  for (const auto [first, last] : ranges_) {
    all += last - first + 1;
  }
  return all;
}

Number Amounts::at(Number index) const {
  for (const auto [first, last] : ranges_) {
    if (index <= last - first) return first + index;
    index -= last - first + 1;
  }
  return 0;
}

Number Terms::mostSplitOff(Number size) const {
  if (split == Splitting::None) return 0;
  return split == Splitting::Any ? size / 2 : (size - 1) / 2;
}

bool Terms::canMove(Number size) const {
  return mostSplitOff(size) > 0 || (!take.empty() && take.ranges().front().first <= size);
}

bool Terms::allows(const HeapMove& move, Number size) const {
  if (move.amount < 1) return false;
  if (move.kind == HeapMove::Kind::Split) return move.amount <= mostSplitOff(size);
  return move.amount <= size && take.contains(move.amount);
}

Move moveOf(const HeapTurn& turn) {
  Move move;
  for (const HeapMove& part : turn) {
    move.numbers.insert(move.numbers.end(), {std::to_underlying(part.kind), part.heap, part.amount});
  }
  return move;
}

HeapTurn turnOf(const Move& move) {
  HeapTurn turn;
  for (size_t at = 0; at < move.numbers.size(); at += 3) {
    turn.push_back({static_cast<HeapMove::Kind>(move.numbers[at]), move.numbers[at + 2],
                    static_cast<int>(move.numbers[at + 1])});
  }
  return turn;
}

HeapRules::HeapRules(Terms terms) : Rules(traitsOf(terms)), terms_(std::move(terms)) {}

std::vector<int> HeapRules::liveHeaps(const State& state) const {
  std::vector<int> live;
  for (int heap = 0; heap < state.numbers.size(); ++heap) {
    if (terms_.canMove(state.numbers[heap])) live.push_back(heap);
  }
  return live;
}

void HeapRules::movesInOneHeap(const State& state, const MoveSink& sink) const {
  for (int heap = 0; heap < state.numbers.size(); ++heap) {
    const Number size = state.numbers[heap];
    for (auto amount = terms_.take.nextAfter(0); amount && *amount <= size;
         amount = terms_.take.nextAfter(*amount)) {
      if (!sink(moveOf({{HeapMove::Kind::Take, *amount, heap}}))) return;
    }
    for (Number part = 1; part <= terms_.mostSplitOff(size); ++part) {
      if (!sink(moveOf({{HeapMove::Kind::Split, part, heap}}))) return;
    }
  }
}

// Like an odometer: each heap's wheel runs from taking nothing through its amounts.
void HeapRules::movesInAnyHeaps(const State& state, const MoveSink& sink) const {
  Numbers taken(state.numbers.size());
  for (size_t wheel = 0; wheel < taken.size();) {
    const std::optional<Number> amount = terms_.take.nextAfter(taken[wheel]);
    if (!amount || *amount > state.numbers[wheel]) {
      taken[wheel++] = 0;
      continue;
    }
    taken[std::exchange(wheel, 0)] = *amount;
    HeapTurn turn;
    for (int heap = 0; heap < taken.size(); ++heap) {
      if (taken[heap] > 0) turn.push_back({HeapMove::Kind::Take, taken[heap], heap});
    }
    if (!sink(moveOf(turn))) return;
  }
}

Result<void> HeapRules::moves(const State& state, const MoveSink& sink) const {
  terms_.perTurn == HeapsPerTurn::One ? movesInOneHeap(state, sink) : movesInAnyHeaps(state, sink);
  return {};
}

State HeapRules::after(const State& state, const Move& move) const {
  State next{state.numbers, opponentOf(state.toMove)};
  for (const HeapMove& part : turnOf(move)) {
    next.numbers[part.heap] -= part.amount;
    if (part.kind == HeapMove::Kind::Split)
      next.numbers.insert(next.numbers.begin() + part.heap, part.amount);
  }
  return next;
}

Result<Outcome> HeapRules::outcome(const State& state) const {
  if (std::ranges::any_of(state.numbers, [&](Number size) { return terms_.canMove(size); })) return Outcome();
  return terms_.misere ? Value::Win : Value::Loss;
}

Result<Move> HeapRules::randomMove(const State& state, Random& random) const {
  const std::vector<int> live = liveHeaps(state);
  const int chosen = random.pick(live);
  HeapTurn turn;
  for (const int heap : live) {
    if (heap != chosen && (terms_.perTurn == HeapsPerTurn::One || random.chance(50))) continue;
    const Amounts amounts = terms_.take.upTo(state.numbers[heap]);
    const Number takes = amounts.count();
    const Number index = randomBelow(takes + terms_.mostSplitOff(state.numbers[heap]), random);
    turn.push_back(index < takes ? HeapMove{HeapMove::Kind::Take, amounts.at(index), heap}
                                 : HeapMove{HeapMove::Kind::Split, index - takes + 1, heap});
  }
  return moveOf(turn);
}

void HeapRules::canonicalize(State& state) const {
  std::erase_if(state.numbers, [&](Number size) { return !terms_.canMove(size); });
  std::ranges::sort(state.numbers);
}

void HeapRules::parts(const State& state, const PartSink& sink) const {
  if (!traits().splits) return Rules::parts(state, sink);
  for (const Number size : state.numbers) {
    if (!sink({{size}})) return;
  }
}

std::vector<Variable> HeapRules::variables(const State& state) const {
  constexpr size_t kLetters = 26;
  if (state.numbers.size() == 1 && terms_.split == Splitting::None) return {{"n", state.numbers}};
  std::vector<Variable> all;
  // Splitting changes how many heaps there are, and then only the list can name them.
  for (size_t heap = 0; terms_.split == Splitting::None && heap < std::min(kLetters, state.numbers.size());
       ++heap) {
    all.push_back({std::string(1, static_cast<char>('a' + heap)), {state.numbers[heap]}});
  }
  all.push_back({"heaps", state.numbers, true});
  return all;
}

}  // namespace vidlicka::heaps

// A heap game in the words of an author's rule text.
#include "families/heaps/rules.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "families/heaps/editor.hpp"
#include "link/numbers.hpp"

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

constexpr Number kMostListedAmounts = 12;

bool isShortList(const Amounts& take) {
  return take.count() <= std::max<Number>(kMostListedAmounts, std::ssize(take.ranges()));
}

std::string rangeText(Number first, const std::string& last) {
  return std::to_string(first) + ".." + last;
}

// The clauses that give `name` each amount that `heap` allows, and 0 if it may be passed over.
std::string amountClauses(const Amounts& take, const std::string& name, const std::string& heap,
                          bool mayPass) {
  const std::string head = "for " + name + " in ";
  if (take.isAny()) return head + rangeText(mayPass ? 0 : 1, heap);
  if (isShortList(take)) {
    Numbers amounts(mayPass ? 1 : 0);
    for (Number index = 0; index < take.count(); ++index) {
      amounts.push_back(take.at(index));
    }
    return head + "[" + writeNumbers(amounts, ", ") + "] if " + name + " <= " + heap;
  }
  const std::string most = "min(" + heap + ", " + std::to_string(take.largest()) + ")";
  if (take.ranges().size() == 1 && !mayPass) return head + rangeText(take.at(0), most);
  std::vector<std::string> tests;
  if (mayPass) tests.push_back(name + " = 0");
  for (const Interval& range : take.ranges()) {
    tests.push_back(name + " in " + rangeText(range.first, std::to_string(range.last)));
  }
  return head + rangeText(mayPass ? 0 : take.at(0), most) + " if " + join(tests, " or ");
}

std::vector<std::string> linesWithSplits(const Terms& terms, const Numbers& heaps) {
  std::vector<std::string> lines{"heaps = [" + writeNumbers(heaps, ", ") + "]", "show heaps as heaps"};
  if (!terms.take.empty()) {
    lines.push_back("move take for n in heaps " + amountClauses(terms.take, "k", "n", false) +
                    ": replace n by n - k");
  }
  const std::string half = terms.split == Splitting::Unequal ? "(n - 1) div 2" : "n div 2";
  lines.push_back("move split for n in heaps for k in 1.." + half + ": replace n by k, n - k");
  return lines;
}

std::string moveInOneHeap(const Amounts& take, const std::string& label, const std::string& heap) {
  return "move " + label + " " + amountClauses(take, "amount", heap, false) + ": " + heap + " -= amount";
}

std::string moveInAnyHeaps(const Amounts& take, const std::vector<std::string>& heaps) {
  std::vector<std::string> amounts;
  std::vector<std::string> clauses;
  std::vector<std::string> actions;
  for (const std::string& heap : heaps) {
    amounts.push_back("from_" + heap);
    clauses.push_back(amountClauses(take, amounts.back(), heap, true));
    actions.push_back(heap + " -= " + amounts.back());
  }
  return "move take " + join(clauses, " ") + " if " + join(amounts, " + ") + " > 0: " + join(actions, "; ");
}

std::vector<std::string> linesWithNames(const Terms& terms, const std::vector<Variable>& heaps) {
  std::vector<std::string> names;
  std::vector<std::string> lines;
  for (const Variable& heap : heaps) {
    names.push_back(heap.name);
    lines.push_back(heap.name + " = " + writeNumbers(heap.numbers));
  }
  lines.push_back("show " + join(names, ", ") + " as heaps");
  if (terms.perTurn == HeapsPerTurn::Any && names.size() > 1) {
    lines.push_back(moveInAnyHeaps(terms.take, names));
    return lines;
  }
  for (const std::string& name : names) {
    lines.push_back(moveInOneHeap(terms.take, names.size() == 1 ? "take" : "take_" + name, name));
  }
  return lines;
}

}  // namespace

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

// The first heap faces the last. Splits would put the heaps out of that order.
std::optional<std::string> HeapEditor::writeAsRules(const State& state) const {
  const Terms& terms = start_.terms;
  std::vector<Variable> named = HeapRules(terms).variables(state);
  std::erase_if(named, [](const Variable& variable) { return variable.isList; });
  const bool splits = terms.split != Splitting::None;
  if (!splits && named.size() != state.numbers.size()) return std::nullopt;
  std::vector<std::string> lines =
      splits ? linesWithSplits(terms, state.numbers) : linesWithNames(terms, named);
  if (terms.misere) lines.emplace_back("lose if stuck");
  return join(lines, "\n") + "\n";
}

std::optional<Link> HeapEditor::withNumbers(const Numbers& numbers) const {
  return withHeaps(numbers);
}

}  // namespace vidlicka::heaps

#include "families/heaps/family.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "families/heaps/look.hpp"
#include "families/heaps/solver/solver.hpp"
#include "game/game.hpp"
#include "game/solved_table.hpp"
#include "link/keys.hpp"

namespace vidlicka::heaps {
namespace {

Result<Amounts> readAmounts(const Link& link) {
  const std::string text = link.get(kTake, "any");
  if (text == "any") return Amounts::any();
  if (text == "none") return Amounts();
  const Result<std::vector<Interval>> ranges = parseRanges(text, kLargestHeap, kMostAmounts);
  if (!ranges) return faultIn(kTake, ranges.error());
  Amounts amounts(*ranges);
  if (amounts.contains(0))
    return faultIn(kTake, Message("heaps.error.takeZero").with("value", excerpt(text)));
  return amounts;
}

Result<Terms> readTerms(const Link& link) {
  const Result<Amounts> take = readAmounts(link);
  if (!take) return failure(take.error());
  const Result<Splitting> split = link.choice<Splitting>(kSplit);
  if (!split) return failure(split.error());
  const Result<HeapsPerTurn> perTurn = link.choice<HeapsPerTurn>(kMove);
  if (!perTurn) return failure(perTurn.error());
  const Result<bool> misere = link.flag(keys::kMisere);
  if (!misere) return failure(misere.error());
  if (*perTurn == HeapsPerTurn::Any && *split != Splitting::None)
    return faultIn(kMove, "heaps.error.anyWithSplit");
  return Terms{*take, *split, *perTurn, *misere};
}

Result<HeapMove> readPart(std::string_view text, const Numbers& heaps, const Terms& terms) {
  const auto fault = [&](const char* key) { return failure(Message(key).with("value", excerpt(text))); };
  const std::vector<std::string_view> fields = split(text, '.');
  if (fields.size() != 3 || (fields[0] != "take" && fields[0] != "split"))
    return fault("heaps.error.notAMove");
  const std::optional<int> heap = parseInteger(fields[1]);
  const Result<Numbers> amounts = parseNumbers(fields[2], kLargestHeap, 1);
  if (!heap || !amounts) return fault("heaps.error.notAMove");
  const Number amount = amounts->front();
  if (*heap < 1 || *heap > heaps.size()) return fault("heaps.error.noSuchHeap");
  const HeapMove move{fields[0] == "take" ? HeapMove::Kind::Take : HeapMove::Kind::Split, amount, *heap - 1};
  const Number size = heaps[move.heap];
  if (terms.allows(move, size)) return move;
  const bool namesLargerPart =
      move.kind == HeapMove::Kind::Split && amount > 0 && terms.allows({move.kind, size - amount}, size);
  return fault(namesLargerPart ? "heaps.error.largerPart" : "error.illegalMove");
}

constexpr std::array kKeys{kHeaps, kTake, kSplit, kMove, keys::kMisere, kThing};

// Of one heap by itself, at every size from 0.
TabulationPtr tabulate(const HeapRules& rules, Number last) {
  if (rules.terms().split != Splitting::None) return nullptr;
  std::vector<State> sizes;
  for (Number size = 0; size <= last; ++size) {
    sizes.push_back({{size}});
  }
  std::optional<SolvedTable> table = SolvedTable::of(rules, sizes);
  return table ? std::make_shared<SolvedTable>(std::move(*table)) : nullptr;
}

Result<Variant> open(const Link& link) {
  const Result<HeapPosition> start = readPosition(link);
  if (!start) return failure(start.error());
  const auto rules = std::make_shared<const HeapRules>(start->terms);
  const std::shared_ptr<HeapNumbers> numbers = HeapNumbers::of(start->terms, std::ranges::max(start->heaps));
  const auto look = std::make_shared<const HeapLook>(*start, numbers);
  return Variant{rules,
                 look,
                 State{start->heaps},
                 std::make_shared<HeapSolver>(rules, numbers),
                 editorOf(*start),
                 [rules, look] { return tabulate(*rules, look->lastTabulated()); }};
}

}  // namespace

Result<HeapPosition> readPosition(const Link& link) {
  constexpr int kLongestThing = 40;
  if (!link.has(kHeaps)) return faultIn(kHeaps, "heaps.error.missing");
  const Result<Numbers> heaps = parseNumbers(link.get(kHeaps), kLargestHeap, kMostHeaps);
  if (!heaps) return faultIn(kHeaps, heaps.error());
  const Result<Terms> terms = readTerms(link);
  if (!terms) return failure(terms.error());
  const Result<std::string> thing = readText(link, kThing, kLongestThing);
  if (!thing) return failure(thing.error());
  return HeapPosition{*heaps, *terms, *thing};
}

Link writePosition(const HeapPosition& position) {
  const Terms& terms = position.terms;
  Link link;
  link.set(keys::kGame, "heaps").set(kHeaps, writeNumbers(position.heaps));
  if (!terms.take.isAny()) link.set(kTake, terms.take.empty() ? "none" : writeRanges(terms.take.ranges()));
  link.setChoice(kSplit, terms.split).setChoice(kMove, terms.perTurn).setFlag(keys::kMisere, terms.misere);
  return link.set(kThing, position.thing);
}

std::string writeTurn(const HeapTurn& turn) {
  std::vector<std::string> parts;
  parts.reserve(turn.size());
  for (const HeapMove& part : turn) {
    const char* verb = part.kind == HeapMove::Kind::Take ? "take." : "split.";
    parts.push_back(verb + std::to_string(part.heap + 1) + "." + std::to_string(part.amount));
  }
  return join(parts, "_");
}

Result<HeapTurn> readTurn(std::string_view text, const Numbers& heaps, const Terms& terms) {
  const auto fault = [&](const char* key) { return failure(Message(key).with("value", excerpt(text))); };
  HeapTurn turn;
  for (const std::string_view part : split(text, '_')) {
    const Result<HeapMove> move = readPart(part, heaps, terms);
    if (!move) return failure(move.error());
    turn.push_back(*move);
  }
  if (turn.empty()) return fault("heaps.error.notAMove");
  if (turn.size() > 1 && terms.perTurn == HeapsPerTurn::One) return fault("heaps.error.oneHeapOnly");
  std::ranges::sort(turn, {}, &HeapMove::heap);
  if (std::ranges::adjacent_find(turn, {}, &HeapMove::heap) != turn.end())
    return fault("heaps.error.heapTwice");
  return turn;
}

const Family kFamily{"heaps", kKeys, open, "game=heaps&heaps=3,4,5"};

}  // namespace vidlicka::heaps

#include <algorithm>

#include "families/heaps/look.hpp"
#include "families/heaps/rules.hpp"

namespace vidlicka::heaps {
namespace {

using Kind = HeapMove::Kind;

constexpr Number kMostButtons = 6;

}  // namespace

Cell HeapLook::placeOf(const HeapMove& move, Number size) const {
  const HeapsLayout alone = layoutOf({size});
  const Cell place =
      move.kind == Kind::Take ? alone.placeToTake(0, move.amount) : alone.placeToSplit(0, move.amount);
  if (place == HeapsLayout::whole(0)) return HeapsLayout::whole(move.heap);
  const auto amount = static_cast<int>(move.amount);
  return move.kind == Kind::Take ? HeapsLayout::taking(move.heap, amount)
                                 : HeapsLayout::gapAfter(move.heap, amount);
}

// Legal or not. On the strip, a lone heap can be moved like a piece.
std::optional<HeapMove> HeapLook::moveAt(const Game& game, Cell place) const {
  const Numbers& heaps = game.state().numbers;
  const std::optional<HeapsLayout::Spot> spot = HeapsLayout::spotOf(place);
  if (!spot)
    return heaps.size() == 1 ? std::optional(HeapMove{Kind::Take, heaps.front() - place}) : std::nullopt;
  if (spot->kind == HeapsLayout::Spot::Kind::Whole || spot->heap >= heaps.size()) return std::nullopt;
  if (spot->kind == HeapsLayout::Spot::Kind::Thing) return HeapMove{Kind::Take, spot->amount, spot->heap};
  return HeapMove{Kind::Split, std::min<Number>(spot->amount, heaps[spot->heap] - spot->amount), spot->heap};
}

bool HeapLook::needsNumber(Number size) const {
  const auto hasNoPlace = [&](Kind kind, Number most) {
    return most > 0 && placeOf({kind, most}, size) == HeapsLayout::whole(0);
  };
  return hasNoPlace(Kind::Take, terms().take.upTo(size).largest()) ||
         hasNoPlace(Kind::Split, terms().mostSplitOff(size));
}

Gesture HeapLook::gesture(const State& state, const Move& move) const {
  Gesture taps{.anyOrder = true};
  for (const HeapMove& part : turnOf(move)) {
    taps.places.push_back(placeOf(part, state.numbers[part.heap]));
  }
  return taps;
}

bool HeapLook::hasLongTurns(const Game& game) const {
  return terms().perTurn == HeapsPerTurn::Any && game.state().numbers.size() > 1;
}

Turn HeapLook::draftedTurn(const Game& game, const std::optional<Draft>& draft) const {
  if (!draft || draft->steps.empty()) return {};
  return readTurn(draft->move(), game.state().numbers, terms()).value_or(Turn{});
}

// In a long turn, a second choice in a heap replaces the first, and the same choice takes it back.
Result<Draft> HeapLook::withPart(const Game& game, const Draft& draft, const HeapMove& part) const {
  if (!terms().allows(part, game.state().numbers[part.heap])) {
    if (part.kind == Kind::Take) return failure("heaps.touch.badAmount");
    return failure(terms().split == Splitting::Unequal ? "heaps.touch.equalParts" : "heaps.touch.badSplit");
  }
  Turn turn = draftedTurn(game, draft);
  const bool takesBack = std::ranges::contains(turn, part);
  std::erase_if(turn, [&](const HeapMove& earlier) { return earlier.heap == part.heap; });
  if (!takesBack) turn.push_back(part);
  std::ranges::sort(turn, {}, &HeapMove::heap);
  Draft longer{.complete = !hasLongTurns(game)};
  for (const HeapMove& step : turn) {
    longer.steps.push_back(writeTurn({step}));
  }
  return longer;
}

Result<Draft> HeapLook::touch(const Game& game, const Draft& draft, const Touch& touch) const {
  if (const std::optional<HeapMove> part = moveAt(game, touch.cell)) return withPart(game, draft, *part);
  const std::optional<HeapsLayout::Spot> spot = HeapsLayout::spotOf(touch.cell);
  if (!spot || spot->heap >= game.state().numbers.size()) return failure(prompt(game, {}));
  if (!terms().canMove(game.state().numbers[spot->heap])) return failure("heaps.touch.stuck");
  if (std::ranges::contains(draft.selected, touch.cell)) return Draft{.steps = draft.steps};
  return Draft{{touch.cell}, draft.steps};
}

Choices HeapLook::choices(const Game& game, const Draft& draft) const {
  const Numbers& heaps = game.state().numbers;
  const auto selected = draft.selected.empty() ? std::nullopt : HeapsLayout::spotOf(draft.selected.front());
  if (!selected && (heaps.size() > 1 || !needsNumber(heaps.front()))) return {};
  const int heap = selected ? selected->heap : 0;
  const Number size = heaps[heap];

  Choices all;
  const auto offer = [&](Kind kind, const Amounts& amounts, const char* question) {
    if (amounts.count() > kMostButtons) {
      const auto pick = [this, game = game, draft, kind, heap, size](Number amount) {
        const bool namesLargerPart = kind == Kind::Split && amount > size / 2 && amount < size;
        return withPart(game, draft, {kind, namesLargerPart ? size - amount : amount, heap});
      };
      all.amounts.push_back(
          {question, amounts.at(0), kind == Kind::Split ? size - 1 : amounts.largest(), pick});
      return;
    }
    for (Number index = 0; index < amounts.count(); ++index) {
      const HeapMove part{kind, amounts.at(index), heap};
      const Message label = kind == Kind::Take ? Message("heaps.choice.take").with("n", part.amount)
                                               : labelOf(game.state(), moveOf({part}));
      if (const Result<Draft> next = withPart(game, draft, part)) all.options.push_back({label, *next});
    }
  };
  offer(Kind::Take, terms().take.upTo(size), "heaps.choice.howMany");
  offer(Kind::Split, Amounts::any().upTo(terms().mostSplitOff(size)), "heaps.choice.splitOff");
  return all;
}

}  // namespace vidlicka::heaps

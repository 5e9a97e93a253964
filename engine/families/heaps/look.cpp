#include "families/heaps/look.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "families/heaps/rules.hpp"
#include "families/heaps/solver/solver.hpp"
#include "game/gestures.hpp"
#include "game/overlays.hpp"

namespace vidlicka::heaps {
namespace {

constexpr double kSecondsToFillTable = 0.008;

constexpr Number kMostButtons = 6;

// "1, 3 or 5–9"
Message amountsInWords(const Amounts& amounts) {
  constexpr size_t kMostNamed = 12;
  constexpr Number kMostSpelledOut = 3;
  std::vector<Message> parts;
  for (const auto [first, last] : amounts.ranges()) {
    if (last - first >= kMostSpelledOut) {
      parts.push_back(Message("heaps.range").with("first", first).with("last", last));
      continue;
    }
    for (Number amount = first; amount <= last; ++amount) {
      parts.push_back(Message::literal(std::to_string(amount)));
    }
  }
  if (parts.size() > kMostNamed) {
    parts.erase(parts.begin() + kMostNamed - 1, parts.end() - 1);
    parts.insert(parts.end() - 1, Message::literal("…"));
  }
  return Message::alternatives(std::move(parts));
}

}  // namespace

// A larger heap gets the start of its table, which is enough to show a period.
Number HeapLook::lastTabulated() const {
  constexpr Number kLongestWhole = 150;
  constexpr Number kBeginning = 59;
  const Number largest = std::ranges::max(start_.heaps);
  return largest <= kLongestWhole ? largest : kBeginning;
}

HeapsLayout HeapLook::layoutOf(const Numbers& heaps) const {
  const Number mostTaken = terms().take.largest();
  HeapsLayout layout{.takes = !terms().take.empty(),
                     .splits = terms().split != Splitting::None,
                     .thing = start_.thing.empty() ? HeapsLayout::Thing::Match : HeapsLayout::Thing::Counter,
                     .largest = std::ranges::max(start_.heaps),
                     .tail = mostTaken <= HeapsLayout::kLongestTail ? static_cast<int>(mostTaken) : 0};
  layout.lastIsBurnt =
      terms().misere && heaps.size() == 1 && !layout.splits && terms().allows({HeapMove::Kind::Take, 1}, 1);
  layout.heaps.reserve(heaps.size());
  for (const Number size : heaps) {
    layout.heaps.push_back({size});
  }
  return layout;
}

// A split leaves two heaps, which no arrow of a table could point at. Its Grundy numbers can still be shown.
std::vector<Overlay> HeapLook::overlays(const Game& /*game*/) const {
  if (terms().split == Splitting::None || terms().misere) return {};
  return {{.name = "grundy", .spoils = true, .fills = true}};
}

Scene HeapLook::draw(const Game& game, const Display& display) const {
  HeapsLayout layout = layoutOf(game.state().numbers);
  for (const HeapMove& part : game.arrival() ? turnOf(game.arrival()->move) : HeapTurn{}) {
    if (part.kind == HeapMove::Kind::Take) layout.heaps[part.heap].gone = part.amount;
  }
  HeapTurn going = draftedTurn(game, display.draft);
  const std::optional<HeapMove> pointed =
      display.draft && display.pointer ? moveAt(game, *display.pointer) : std::nullopt;
  if (pointed && terms().allows(*pointed, game.state().numbers[pointed->heap])) going.push_back(*pointed);
  for (const HeapMove& part : going) {
    if (part.kind == HeapMove::Kind::Take) layout.heaps[part.heap].going = part.amount;
  }
  if (showsTable(display)) {
    std::ignore = numbers_->reach(HeapNumbers::kAlwaysCounted, {Deadline::after(kSecondsToFillTable)});
    const Number period = std::min(numbers_->period().value_or(Period{}).length, lastTabulated());
    layout.strip = {0, static_cast<int>(lastTabulated()) + 1,
                    period < lastTabulated() ? static_cast<int>(period) : 0};
  }
  return {.layout = std::move(layout)};
}

void HeapLook::annotate(Scene& scene, const Game& game, const Display& display) const {
  if (game.arrival()) {
    const HeapMove last = turnOf(game.arrival()->move).front();
    for (int part = 0; last.kind == HeapMove::Kind::Split && part < 2; ++part) {
      scene.marks.push_back(
          {HeapsLayout::whole(last.heap + part), Figure::Wash, Tone::Notice, "mark.lastMove"});
    }
  }
  if (showsTable(display)) explainTable(scene, game, display);
  const HeapTurn drafted = draftedTurn(game, display.draft);
  if (display.draft) {
    for (const Cell place : display.draft->selected) {
      scene.marks.push_back(selectedMark(place));
    }
    markAmounts(scene, game, drafted);
  }
  if (!display.shows("values") || game.outcome()) return;
  if (!game.cached<bool>([&] { return game.ratesMoves(); })) {
    scene.notes.emplace_back("heaps.tooManyToRate");
    return;
  }
  Display sofar = display;
  sofar.draft = Draft{gesture(game.state(), moveOf(drafted)).places};
  markMoveValues(scene, game, sofar);
}

// Where any amount will do, dots would say nothing.
void HeapLook::markAmounts(Scene& scene, const Game& game, const HeapTurn& drafted) const {
  if (terms().take.isAny()) return;
  const auto& layout = std::get<HeapsLayout>(scene.layout);
  for (int heap = 0; heap < layout.heaps.size(); ++heap) {
    if (std::ranges::contains(drafted, heap, &HeapMove::heap)) continue;
    for (int amount = 1; amount <= layout.thingsDrawn(heap); ++amount) {
      const bool isAllowed = terms().allows({HeapMove::Kind::Take, amount}, game.state().numbers[heap]);
      if (isAllowed) scene.marks.push_back(legalMark(HeapsLayout::taking(heap, amount)));
    }
  }
}

void HeapLook::explainTable(Scene& scene, const Game& game, const Display& display) const {
  const Numbers& heaps = game.state().numbers;
  const Number largest = std::ranges::max(heaps);
  if (terms().split != Splitting::None && numbers_->reach(lastTabulated(), {})) {
    drawGrundyNumbers(scene, "", [numbers = numbers_](Cell size) { return numbers->numberOf(size); });
  }
  for (const Number size : heaps) {
    if (size > lastTabulated()) continue;
    scene.marks.push_back({static_cast<Cell>(size), Figure::Frame, Tone::Focus, "heaps.mark.thisSize"});
  }
  if (heaps.size() > 1) {
    const bool isSum = terms().perTurn == HeapsPerTurn::One && !terms().misere;
    explainTableOfPart(scene, display, "legend.oneHeap", isSum);
    if (isSum && display.shows("grundy") &&
        numbers_->reach(largest, {Deadline::after(kSecondsToFillTable)})) {
      Numbers numbers = heaps;
      std::ranges::transform(heaps, numbers.begin(), [&](Number size) { return numbers_->numberOf(size); });
      workOutXor(scene, numbers);
    }
  }
  // While the table fills, the period is still the student's to find.
  const Message period = display.shows("fill") ? Message() : periodWords(*numbers_, terms(), largest);
  if (!period.empty()) scene.notes.emplace_back(period);
}

void HeapLook::drawMove(Scene& scene, const Game& game, const Move& move, Tone tone) const {
  auto& layout = std::get<HeapsLayout>(scene.layout);
  for (const HeapMove& part : turnOf(move)) {
    // A tree's card shows the position after the move.
    const bool isBefore =
        part.heap < layout.heaps.size() && layout.heaps[part.heap].size == game.state().numbers[part.heap];
    if (!isBefore) continue;
    scene.marks.push_back(
        {placeOf(part, layout.heaps[part.heap].size), Figure::Frame, tone, "mark.shownMove"});
    if (part.kind == HeapMove::Kind::Take) layout.heaps[part.heap].going = part.amount;
  }
}

Cell HeapLook::placeOf(const HeapMove& move, Number size) const {
  const HeapsLayout alone = layoutOf({size});
  const Cell place = move.kind == HeapMove::Kind::Take ? alone.placeToTake(0, move.amount)
                                                       : alone.placeToSplit(0, move.amount);
  if (place == HeapsLayout::whole(0)) return HeapsLayout::whole(move.heap);
  const auto amount = static_cast<int>(move.amount);
  return move.kind == HeapMove::Kind::Take ? HeapsLayout::taking(move.heap, amount)
                                           : HeapsLayout::gapAfter(move.heap, amount);
}

// Legal or not. On the strip, a lone heap can be moved like a piece.
std::optional<HeapMove> HeapLook::moveAt(const Game& game, Cell place) const {
  const Numbers& heaps = game.state().numbers;
  const std::optional<HeapsLayout::Spot> spot = HeapsLayout::spotOf(place);
  if (!spot)
    return heaps.size() == 1 ? std::optional(HeapMove{HeapMove::Kind::Take, heaps.front() - place})
                             : std::nullopt;
  if (spot->kind == HeapsLayout::Spot::Kind::Whole || spot->heap >= heaps.size()) return std::nullopt;
  if (spot->kind == HeapsLayout::Spot::Kind::Thing)
    return HeapMove{HeapMove::Kind::Take, spot->amount, spot->heap};
  return HeapMove{HeapMove::Kind::Split, std::min<Number>(spot->amount, heaps[spot->heap] - spot->amount),
                  spot->heap};
}

bool HeapLook::needsNumber(Number size) const {
  const auto hasNoPlace = [&](HeapMove::Kind kind, Number most) {
    return most > 0 && placeOf({kind, most}, size) == HeapsLayout::whole(0);
  };
  return hasNoPlace(HeapMove::Kind::Take, terms().take.upTo(size).largest()) ||
         hasNoPlace(HeapMove::Kind::Split, terms().mostSplitOff(size));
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

HeapTurn HeapLook::draftedTurn(const Game& game, const std::optional<Draft>& draft) const {
  if (!draft || draft->steps.empty()) return {};
  return readTurn(draft->move(), game.state().numbers, terms()).value_or(HeapTurn{});
}

// In a long turn, a second choice in a heap replaces the first, and the same choice takes it back.
Result<Draft> HeapLook::withPart(const Game& game, const Draft& draft, const HeapMove& part) const {
  if (!terms().allows(part, game.state().numbers[part.heap])) {
    if (part.kind == HeapMove::Kind::Take) return failure("heaps.touch.badAmount");
    return failure(terms().split == Splitting::Unequal ? "heaps.touch.equalParts" : "heaps.touch.badSplit");
  }
  HeapTurn turn = draftedTurn(game, draft);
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
  const auto offer = [&](HeapMove::Kind kind, const Amounts& amounts, const char* question) {
    if (amounts.count() > kMostButtons) {
      const auto pick = [this, game = game, draft, kind, heap, size](Number amount) {
        const bool namesLargerPart = kind == HeapMove::Kind::Split && amount > size / 2 && amount < size;
        return withPart(game, draft, {kind, namesLargerPart ? size - amount : amount, heap});
      };
      all.amounts.push_back(
          {question, amounts.at(0), kind == HeapMove::Kind::Split ? size - 1 : amounts.largest(), pick});
      return;
    }
    for (Number index = 0; index < amounts.count(); ++index) {
      const HeapMove part{kind, amounts.at(index), heap};
      const Message label = kind == HeapMove::Kind::Take ? Message("heaps.choice.take").with("n", part.amount)
                                                         : labelOf(game.state(), moveOf({part}));
      if (const Result<Draft> next = withPart(game, draft, part)) all.options.push_back({label, *next});
    }
  };
  offer(HeapMove::Kind::Take, terms().take.upTo(size), "heaps.choice.howMany");
  offer(HeapMove::Kind::Split, Amounts::any().upTo(terms().mostSplitOff(size)), "heaps.choice.splitOff");
  return all;
}

Message HeapLook::title(const Game& /*game*/) const {
  const bool isNim = terms().take.isAny() && terms().split == Splitting::None &&
                     terms().perTurn == HeapsPerTurn::One && start_.heaps.size() > 1;
  if (isNim) return "title.nim";
  return start_.thing.empty() && !terms().take.empty() ? "title.matches" : "title.heaps";
}

Message HeapLook::howToTake() const {
  const bool matches = start_.thing.empty();
  if (terms().take.isAny()) return matches ? "heaps.rules.takeAnyMatches" : "heaps.rules.takeAny";
  return Message(matches ? "heaps.rules.takeMatches" : "heaps.rules.take")
      .with("amounts", amountsInWords(terms().take))
      .with("n", terms().take.largest());
}

Message HeapLook::rules(const Game& /*game*/) const {
  const bool takes = !terms().take.empty();
  const bool isUnequal = terms().split == Splitting::Unequal;
  std::vector<Message> parts;
  if (!start_.thing.empty()) parts.push_back(Message("heaps.rules.thing").with("thing", start_.thing));
  if (takes) parts.push_back(howToTake());
  if (takes && (start_.heaps.size() > 1 || terms().split != Splitting::None)) {
    parts.emplace_back(terms().perTurn == HeapsPerTurn::One ? "heaps.rules.one" : "heaps.rules.any");
  }
  if (terms().split != Splitting::None) {
    const Message halves = isUnequal ? "heaps.rules.unequalParts" : "heaps.rules.twoParts";
    parts.push_back(Message(takes ? "heaps.rules.orSplit" : "heaps.rules.split").with("parts", halves));
  }
  parts.emplace_back(terms().misere ? "rules.stuckWins" : "rules.stuckLoses");
  return Message::sentences(parts);
}

Message HeapLook::twist(const Game& /*game*/) const {
  return terms().misere ? "rules.stuckWins" : Message();
}

std::string HeapLook::nameOf(const State& /*state*/, const Move& move) const {
  return writeTurn(turnOf(move));
}

Result<Move> HeapLook::parse(const Game& game, std::string_view text) const {
  return readTurn(text, game.state().numbers, terms()).transform(moveOf);
}

Message HeapLook::labelOf(const State& state, const Move& move) const {
  constexpr size_t kMostShown = 4;
  std::vector<std::string> parts;
  for (const HeapMove& part : turnOf(move)) {
    if (parts.size() == kMostShown) return Message::literal(join(parts, "; ") + "; …");
    const Number size = state.numbers[part.heap];
    const std::string splitOff =
        part.kind == HeapMove::Kind::Split ? std::to_string(part.amount) + "\u00A0+\u00A0" : "";
    parts.push_back(std::to_string(size) + "\u00A0→\u00A0" + splitOff + std::to_string(size - part.amount));
  }
  return Message::literal(join(parts, "; "));
}

Message HeapLook::prompt(const Game& game, const Draft& draft) const {
  if (game.outcome()) return "prompt.stuck";
  if (!choices(game, draft).empty()) return "prompt.choice";
  if (!draft.steps.empty()) return "heaps.prompt.more";
  if (needsNumber(std::ranges::max(game.state().numbers))) return "heaps.prompt.heap";
  if (terms().take.empty()) return "heaps.prompt.gap";
  const Message take = start_.thing.empty() ? "heaps.prompt.match" : "heaps.prompt.thing";
  return terms().split == Splitting::None ? take : Message::sentences({take, "heaps.prompt.orGap"});
}

Message HeapLook::idea(const Game& game, const Solution& solution) const {
  const auto live =
      std::ranges::count_if(game.state().numbers, [&](Number size) { return terms().canMove(size); });
  const bool splits = terms().split != Splitting::None;
  const bool isAlone = live == 1 && !splits;
  if (solution.verdict.value != Value::Win) return Look::idea(game, solution);
  if (isAlone) return "heaps.idea.one";
  const bool isNim = terms().take.isAny() && !splits && terms().perTurn == HeapsPerTurn::One;
  if (terms().misere) return isNim ? "heaps.idea.misereNim" : Look::idea(game, solution);
  if (terms().perTurn == HeapsPerTurn::Any) return "heaps.idea.all";
  return isNim ? "heaps.idea.binary" : "pieces.idea.xor";
}

}  // namespace vidlicka::heaps

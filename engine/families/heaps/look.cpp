#include "families/heaps/look.hpp"

#include <algorithm>

#include "game/move_marks.hpp"
#include "game/table_overlays.hpp"
#include "families/heaps/rules.hpp"
#include "families/heaps/solver.hpp"

namespace vidlicka::heaps {
namespace {

constexpr double kPartOfAFrame = 0.008;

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
  for (const HeapMove& part : game.arrival() ? turnOf(game.arrival()->move) : Turn{}) {
    if (part.kind == HeapMove::Kind::Take) layout.heaps[part.heap].gone = part.amount;
  }
  Turn going = draftedTurn(game, display.draft);
  const std::optional<HeapMove> pointed =
      display.draft && display.pointer ? moveAt(game, *display.pointer) : std::nullopt;
  if (pointed && terms().allows(*pointed, game.state().numbers[pointed->heap])) going.push_back(*pointed);
  for (const HeapMove& part : going) {
    if (part.kind == HeapMove::Kind::Take) layout.heaps[part.heap].going = part.amount;
  }
  if (showsTable(display)) {
    numbers_->reach(HeapNumbers::kAlwaysCounted, {Deadline::after(kPartOfAFrame)});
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
  const Turn drafted = draftedTurn(game, display.draft);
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
void HeapLook::markAmounts(Scene& scene, const Game& game, const Turn& drafted) const {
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
    if (isSum && display.shows("grundy") && numbers_->reach(largest, {Deadline::after(kPartOfAFrame)})) {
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

}  // namespace vidlicka::heaps

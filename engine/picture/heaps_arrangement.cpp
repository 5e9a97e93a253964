#include "picture/heaps_arrangement.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

namespace vidlicka {
namespace {

// Under each thing, since its dot or its badge stands on its foot.
constexpr float kPinRoom = 9;

void paintMatch(Pen& pen, const Box& box, float opacity, bool isBurnt) {
  const float thickness = std::min(box.height * 0.13F, box.width * 0.34F);
  const float x = box.centre().x;
  pen.fill({x - thickness / 2, box.y + thickness * 1.9F, thickness, box.height - thickness * 1.9F},
           pen.palette().matchStick.faded(opacity), thickness * 0.2F);
  const Colour head = isBurnt ? pen.palette().strong(Tone::Black) : pen.palette().matchHead;
  if (isBurnt) pen.fill({x - thickness / 2, box.y, thickness, box.height * 0.62F}, head.faded(opacity));
  pen.fill({x - thickness * 0.8F, box.y, thickness * 1.6F, thickness * 2.2F}, head.faded(opacity),
           thickness * 0.8F);
}

void paintCounter(Pen& pen, const Box& box, Tone tone, float opacity) {
  const Palette& palette = pen.palette();
  const Colour rim = palette.strong(tone == Tone::Plain ? Tone::Kind3 : tone);
  const float diameter = box.width * 0.74F;
  const Colour face = isPaint(tone) ? palette.soft(tone) : rim.over(palette.cell, 0.45F);
  pen.add(Rectangle{Box::around(box.centre(), diameter), face.faded(opacity), diameter / 2,
                    rim.faded(opacity), diameter > 12 ? 1.5F : 0.7F});
}

// "1 000 000"
std::string groupedDigits(std::int64_t number) {
  std::string text = std::to_string(number);
  const int sign = number < 0 ? 1 : 0;
  if (std::ssize(text) - sign <= 4) return text;
  for (auto at = std::ssize(text) - 3; at > sign; at -= 3) {
    text.insert(at, " ");
  }
  return text;
}

// How many things a tap at the pointer would take from this heap.
int aboutToGo(const Scene& scene, std::optional<Cell> pointer, int heap) {
  const std::optional<HeapsLayout::Spot> spot = pointer.and_then(HeapsLayout::spotOf);
  if (!spot || spot->heap != heap || spot->kind != HeapsLayout::Spot::Kind::Thing) return 0;
  const auto invites = [](const Mark& mark) { return mark.purpose == Purpose::Invite; };
  const bool isLegal = std::ranges::any_of(
      scene.marks, [&](const Mark& mark) { return mark.cell == pointer && invites(mark); });
  // A game in which every amount is legal need not mark them all.
  return isLegal || std::ranges::none_of(scene.marks, invites) ? spot->amount : 0;
}

}  // namespace

HeapsArrangement::HeapsArrangement(HeapsLayout layout, const Framing& framing)
    : Arrangement(framing), layout_(std::move(layout)) {
  if (isThumbnail()) layout_.strip.reset();
  // A thing and a gap side by side each need a fingertip.
  const float tappable = layout_.splits ? (layout_.takes ? 34 : 27) : (layout_.takes ? 22 : 14);
  Sizing sizing{.largest = isThumbnail() ? 16.F : 52.F,
                .tappable = tappable,
                .smallest = 12,
                .smallestOpening = 12,
                .closeUp = tappable + 4,
                .wraps = true};
  if (layout_.onStairs) {
    sizing.largest = std::min(sizing.largest, std::max(tappable, 32.F));
  } else if (!isThumbnail()) {
    // Smaller things in fewer rows read better, for as long as they can be tapped.
    measure(tappable, windowSize(sizing).x, true);
    sizing.largest = std::clamp(std::floor((windowSize(sizing).x - numberWidth_ - 2 * padding_) / perRow_),
                                tappable, sizing.largest);
  }
  bool keepsRoom = !isThumbnail();
  const Extent extent = [&](float size, Point window) { return measure(size, window.x, keepsRoom); };
  const bool wouldLookEmpty = !layout_.onStairs && trays_.size() > 1 && trays_.front().height > 2 * slot_.y;
  if (keepsRoom && (wouldLookEmpty || wholeSize(extent, windowSize(sizing), sizing.largest) < tappable)) {
    // Each tray is only as tall as it must be. The things hardly grow as the trays shrink.
    keepsRoom = false;
    sizing.largest = std::min(sizing.largest, tappable * 1.5F);
  }
  fit(sizing, extent);
  strip_.moveTo(content().topLeft() + stripCorner_);
}

int HeapsArrangement::slotsOf(int heap) const {
  const int drawn = layout_.thingsDrawn(heap);
  const HeapsLayout::Heap& data = layout_.heaps[heap];
  const int spare = HeapsLayout::kMostThings - drawn;
  if (isLarge(heap) || data.gone > spare) return drawn;
  const std::int64_t gone = std::max<std::int64_t>(data.gone, 0);
  return drawn + static_cast<int>(data.goneEarlier > spare - gone ? gone : gone + data.goneEarlier);
}

Point HeapsArrangement::measure(float cellSize, float width, bool keepsRoom) {
  const int heaps = static_cast<int>(layout_.heaps.size());
  int mostSlots = layout_.largest <= HeapsLayout::kMostThings ? static_cast<int>(layout_.largest) : 0;
  size_t mostDigits = 0;
  if (!keepsRoom && layout_.onStairs) mostSlots = 0;
  bool labelled = false;
  for (int heap = 0; heap < heaps; ++heap) {
    mostSlots = std::max(mostSlots, slotsOf(heap));
    if (isLarge(heap)) mostDigits = std::max(mostDigits, std::to_string(layout_.heaps[heap].size).size());
    labelled |= !layout_.heaps[heap].label.empty();
  }

  const bool isMatch = layout_.thing == HeapsLayout::Thing::Match;
  // On a phone, a few tall matches would leave the controls no room.
  const float tallest = std::clamp(width / 6.5F, 54.F, 80.F);
  const float thingHeight = isMatch ? std::min(cellSize * (isThumbnail() ? 2.6F : 1.55F), tallest) : cellSize;
  slot_ = {cellSize, std::round(thingHeight + (isThumbnail() ? 0 : kPinRoom))};
  padding_ = isThumbnail() ? 0.5F : 4;
  numberWidth_ = isThumbnail() ? 0 : (labelled ? 60 : 44);
  numberLine_ = isThumbnail() ? cellSize * 2 : std::clamp(cellSize * 1.7F, 44.F, 76.F);
  if (layout_.onStairs) return measureStairs(mostSlots, width);
  const int fitting = std::max(1, static_cast<int>((width - numberWidth_ - 2 * padding_) / cellSize));
  // Rows of five or ten can be counted at a glance, but are not worth another row.
  const int mostRows = ceilingOf(std::max(mostSlots, 1), fitting);
  perRow_ = ceilingOf(std::max(mostSlots, 1), mostRows);
  if (const int round = ceilingOf(perRow_, 5) * 5; mostRows > 1 && round <= fitting) perRow_ = round;
  const float digitsWidth = mostDigits == 0 ? 0 : numberLine_ * (0.4F * mostDigits + 1.2F);
  const float trayWidth =
      std::max(numberWidth_ + perRow_ * cellSize + 2 * padding_, std::min(digitsWidth, width));

  constexpr int kMostInOneColumn = 5;
  const float gap = isThumbnail() ? cellSize * 0.3F : 6;
  const int count = std::max(heaps, layout_.trays);
  const int columns = count > kMostInOneColumn
                          ? std::clamp(static_cast<int>((width + gap) / (trayWidth + gap)), 1, count)
                          : 1;
  std::vector<std::optional<int>> holders(count);
  for (int heap = 0; heap < heaps; ++heap) {
    holders[layout_.heaps[heap].tray.value_or(heap)] = heap;
  }
  trays_.assign(heaps, {});
  emptyTrays_.clear();
  float top = 0;
  float bottom = 0;
  for (int tray = 0; tray < count; ++tray) {
    if (tray > 0 && tray % columns == 0) top = bottom + gap;
    const std::optional<int> heap = holders[tray];
    const bool hasNumberLine = heap && isLarge(*heap);
    const int slots = keepsRoom && !hasNumberLine ? mostSlots : (heap ? slotsOf(*heap) : 0);
    const int rows = std::max(ceilingOf(slots, perRow_), hasNumberLine ? 0 : 1);
    const float height = (hasNumberLine ? numberLine_ : 0) + rows * slot_.y + 2 * padding_;
    Box& box = heap ? trays_[*heap] : emptyTrays_.emplace_back();
    box = {tray % columns * (trayWidth + gap), top, trayWidth,
           std::max(height, labelled && !isThumbnail() ? 44.F : 0)};
    bottom = std::max(bottom, box.bottom());
  }
  const Point size{columns * (trayWidth + gap) - gap, bottom};
  if (!layout_.strip) return size;

  const float square =
      std::min(StripLines::largestSquare(*layout_.strip, width), std::round(cellSize * 1.25F));
  strip_ = StripLines(*layout_.strip, std::max(square, 1.F), width, true);
  const float wider = std::max(size.x, strip_.size().x);
  for (Box& tray : trays_) {
    tray.x += std::floor((wider - size.x) / 2);
  }
  stripCorner_ = {std::floor((wider - strip_.size().x) / 2), bottom + 14};
  return {wider, stripCorner_.y + strip_.size().y};
}

// Each tray is a stair with its number on its face, and the room above it.
Point HeapsArrangement::measureStairs(int slots, float width) {
  const auto stairs = static_cast<float>(std::max<size_t>(layout_.heaps.size(), 1));
  perRow_ = std::clamp(static_cast<int>((width / stairs - 2) / slot_.x), 1, 4);
  numberLine_ = isThumbnail() ? slot_.x : 46;
  const float rise = slot_.x * 0.75F;
  const Point tray{std::max(perRow_ * slot_.x + 2, isThumbnail() ? 0 : slot_.x * 1.3F),
                   ceilingOf(slots, perRow_) * slot_.y + numberLine_};
  trays_.clear();
  for (size_t heap = 0; heap < layout_.heaps.size(); ++heap) {
    trays_.push_back({heap * tray.x, (stairs - 1 - heap) * rise, tray.x, tray.y});
  }
  return {stairs * tray.x, tray.y + (stairs - 1) * rise};
}

Box HeapsArrangement::trayOf(int heap) const {
  const Box& tray = trays_[heap];
  return {content().x + tray.x, content().y + tray.y, tray.width, tray.height};
}

Box HeapsArrangement::numberOf(int heap) const {
  const Box tray = trayOf(heap);
  if (layout_.onStairs) return {tray.x, tray.bottom() - numberLine_, tray.width, numberLine_};
  if (isLarge(heap)) return {tray.x, tray.y, tray.width, numberLine_ + 2 * padding_};
  return {tray.x, tray.y, numberWidth_, std::min(tray.height, std::max(slot_.y + 2 * padding_, 44.F))};
}

Box HeapsArrangement::slotOf(int heap, int slot) const {
  const Box tray = trayOf(heap);
  const int row = slot / perRow_;
  if (layout_.onStairs) {
    const float left = tray.centre().x - perRow_ * slot_.x / 2;
    return {left + slot % perRow_ * slot_.x, tray.bottom() - numberLine_ - (row + 1) * slot_.y, slot_.x,
            slot_.y};
  }
  return {tray.x + numberWidth_ + padding_ + slot % perRow_ * slot_.x,
          tray.y + padding_ + (isLarge(heap) ? numberLine_ : 0) + row * slot_.y, slot_.x, slot_.y};
}

Site HeapsArrangement::siteOf(Cell cell) const {
  const std::optional<HeapsLayout::Spot> spot = HeapsLayout::spotOf(cell);
  if (!spot) return {layout_.strip ? strip_.boxOf(cell) : Box{}};
  const float rounding = isThumbnail() ? 1 : 7;
  if (spot->kind == HeapsLayout::Spot::Kind::Whole) {
    const bool hasParts = (layout_.takes || layout_.splits) && layout_.thingsDrawn(spot->heap) > 0;
    const Box box = hasParts ? numberOf(spot->heap) : trayOf(spot->heap);
    return {box, rounding, Point{box.x + 12, box.bottom() - 9}};
  }
  const bool isThing = spot->kind == HeapsLayout::Spot::Kind::Thing;
  const Box slot =
      slotOf(spot->heap, isThing ? layout_.thingsDrawn(spot->heap) - spot->amount : spot->amount - 1);
  const float width = slot.width * (layout_.takes && layout_.splits ? 0.5F : 1);
  const float x = isThing ? slot.centre().x : slot.right();
  if (isThing && layout_.onStairs) return {slot, rounding, Point{x, slot.bottom() - 7}};
  Site site{{x - width / 2, slot.y, width, slot.height},
            std::min(rounding, width / 2),
            Point{x, slot.bottom() - kPinRoom - 3}};
  if (isThing) return site;
  site.line = {{x, slot.y + 4}, {x, slot.bottom() - kPinRoom}};
  // Beside a thing's own pin there is no room.
  if (layout_.takes) site.pin = {x, slot.centre().y - 3};
  return site;
}

std::vector<int> HeapsArrangement::heapsInView() const {
  std::vector<int> heaps;
  for (int heap = 0; heap < std::ssize(trays_); ++heap) {
    if (!trayOf(heap).within(window()).empty()) heaps.push_back(heap);
  }
  return heaps;
}

std::vector<Cell> HeapsArrangement::placesInView() const {
  std::vector<Cell> cells = layout_.strip ? strip_.squaresIn(window()) : std::vector<Cell>{};
  for (const int heap : heapsInView()) {
    const Cell whole = HeapsLayout::whole(heap);
    cells.push_back(whole);
    for (int amount = 1; amount <= layout_.thingsDrawn(heap); ++amount) {
      for (const Cell part : {layout_.placeToTake(heap, amount), layout_.placeToSplit(heap, amount)}) {
        if (part != whole) cells.push_back(part);
      }
    }
  }
  return cells;
}

ArrangementPtr arrangeAs(const HeapsLayout& layout, const Framing& framing) {
  return std::make_shared<HeapsArrangement>(layout, framing);
}

void HeapsArrangement::paintStair(Pen& pen, int heap) const {
  const Box face = numberOf(heap);
  pen.fill({face.x, face.y, face.width + 0.5F, content().bottom() - face.y},
           pen.palette().darkSquare.over(pen.palette().paper, 0.5F));
  const Point foot{face.x, heap > 0 ? numberOf(heap - 1).y : content().bottom()};
  pen.add(Polyline{
      {foot, face.topLeft(), {face.right(), face.y}}, pen.palette().faintInk, isThumbnail() ? 1 : 2.5F});
}

void HeapsArrangement::paintGround(Pen& pen, const Scene& scene, std::optional<Cell> pointer) const {
  for (const Box& tray : emptyTrays_) {
    if (isThumbnail()) break;
    pen.fill({content().x + tray.x, content().y + tray.y, tray.width, tray.height},
             pen.palette().soft(Tone::Muted).faded(0.45F), 8);
  }
  for (const int heap : heapsInView()) {
    const Box tray = trayOf(heap);
    if (layout_.onStairs) {
      paintStair(pen, heap);
    } else if (!isThumbnail()) {
      pen.fill(tray, pen.palette().soft(Tone::Muted), 8);
    }
    const int drawn = layout_.thingsDrawn(heap);
    for (int slot = drawn - aboutToGo(scene, pointer, heap); slot < drawn; ++slot) {
      pen.fill(slotOf(heap, slot), pen.palette().soft(Tone::Focus));
    }
  }
  if (layout_.strip) strip_.paintSquares(pen, scene, window());
}

void HeapsArrangement::paintNumber(Pen& pen, int heap) const {
  const HeapsLayout::Heap& data = layout_.heaps[heap];
  const Palette& palette = pen.palette();
  if (isThumbnail() && !isLarge(heap)) {
    const Box slot = slotOf(heap, 0);
    if (slotsOf(heap) == 0) pen.fittedText(slot.inset(-4), slot.height * 0.6F, palette.faintInk, "0");
    return;
  }
  Box box = numberOf(heap).inset(padding_);
  if (isLarge(heap)) box = {box.x + padding_, box.y, box.width - 2 * padding_, box.height};
  if (!data.label.empty() && !isThumbnail()) {
    constexpr float kLabelLine = 13;
    pen.fittedText({box.x, box.y, box.width, kLabelLine}, kLabelLine, palette.faintInk, pen.say(data.label));
    box = {box.x, box.y + kLabelLine, box.width, box.height - kLabelLine - 4};
  }
  std::string number = groupedDigits(data.size);
  if (isLarge(heap) && data.going > 0) number += " − " + groupedDigits(data.going);
  if (data.coming > 0) number += "+" + groupedDigits(data.coming);
  if (isLarge(heap) && isPaint(data.tone) && !layout_.onStairs) {
    const float side = numberLine_ * 0.6F;
    paintCounter(pen, Box::around({box.x + side / 2, box.centre().y}, side), data.tone, 1);
    box = {box.x + side, box.y, box.width - side, box.height};
  }
  if (isLarge(heap) && !isThumbnail()) {
    std::string taken;
    for (const std::int64_t amount : {data.goneEarlier, data.gone}) {
      if (amount > 0) taken += "  −" + groupedDigits(amount);
    }
    const Box tray = numberOf(heap);
    if (widthOf(taken) * 13 < tray.width / 2)
      pen.text({tray.right() - 8, tray.y + 11}, 13, palette.faintInk, taken, Align::Right);
  }
  pen.fittedText(box, isLarge(heap) ? numberLine_ * 0.56F : 22, palette.ink, number);
  if (isLarge(heap) && slotsOf(heap) > 0 && !isThumbnail()) {
    pen.text({box.x + numberWidth_ / 2, slotOf(heap, 0).centre().y - 6}, 22, palette.faintInk, "…");
  }
}

void HeapsArrangement::paintDetail(Pen& pen, const Scene& /*scene*/) const {
  for (const int heap : heapsInView()) {
    paintNumber(pen, heap);
    const HeapsLayout::Heap& data = layout_.heaps[heap];
    const int drawn = layout_.thingsDrawn(heap);
    for (int slot = 0; slot < slotsOf(heap) && cellSize() >= 1; ++slot) {
      Box box = slotOf(heap, slot);
      box = isThumbnail() ? Box{box.x, box.y + box.height * 0.06F, box.width, box.height * 0.88F}
                          : Box{box.x, box.y + (layout_.onStairs ? 10 : 2), box.width, box.height - 12};
      float opacity = drawn - slot <= data.going ? 0.36F : 1;
      if (slot >= drawn) opacity = slot - drawn < data.gone ? 0.16F : 0.07F;
      if (layout_.thing == HeapsLayout::Thing::Match) {
        paintMatch(pen, box, opacity, layout_.lastIsBurnt && slot == 0 && !isLarge(heap));
      } else {
        paintCounter(pen, box, data.tone, opacity);
      }
    }
  }
  if (layout_.strip) strip_.paintLines(pen, window());
}

}  // namespace vidlicka

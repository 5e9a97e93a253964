#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "picture/arrangement.hpp"
#include "picture/painters.hpp"
#include "picture/typeface.hpp"

namespace vidlicka {
namespace {

constexpr float kCardTextShare = 0.5F;
constexpr float kCardLabelSize = 12;
constexpr float kPileTitleSize = 14;

// An expression set in lines. The unit is the width of a card with a short text.
class Typesetting {
 public:
  static constexpr float kTextShare = 0.6F;

  struct SetGlyph {
    const CardsLayout::Glyph* glyph;
    Box box;
  };

  Typesetting(const CardsLayout& layout, float cardWidth, float lineWidth) : cardWidth_(cardWidth) {
    std::span<const CardsLayout::Term> rest = layout.expression;
    std::vector<std::pair<std::span<const CardsLayout::Term>, float>> lines;
    while (!rest.empty()) {
      float width = widthOfTerm(rest.front());
      size_t count = 1;
      for (; count < rest.size() && width + kSpace + widthOfTerm(rest[count]) <= lineWidth; ++count) {
        width += kSpace + widthOfTerm(rest[count]);
      }
      lines.emplace_back(rest.first(count), width);
      rest = rest.subspan(count);
      size.x = std::max(size.x, width);
    }
    for (const auto& [terms, width] : lines) {
      setLine(terms, (size.x - width) / 2);
    }
  }

  std::vector<SetGlyph> glyphs;
  std::vector<Segment> bars;
  Point size;

 private:
  static constexpr float kSpace = 0.16F;
  static constexpr float kKerning = 0.08F;
  static constexpr float kHeight = 1.2F;

  [[nodiscard]] float widthOfGlyph(const CardsLayout::Glyph& glyph) const {
    return (glyph.card || glyph.text.empty() ? cardWidth_ : widthOf(glyph.text) * kTextShare) + kKerning;
  }

  [[nodiscard]] float widthOfRun(const std::vector<CardsLayout::Glyph>& run) const {
    float width = 0;
    for (const CardsLayout::Glyph& glyph : run) {
      width += widthOfGlyph(glyph);
    }
    return width;
  }

  [[nodiscard]] float widthOfTerm(const CardsLayout::Term& term) const {
    return std::max(widthOfRun(term.over), widthOfRun(term.under));
  }

  void setRun(const std::vector<CardsLayout::Glyph>& run, Point centre) {
    float left = centre.x - widthOfRun(run) / 2;
    for (const CardsLayout::Glyph& glyph : run) {
      glyphs.push_back(
          {&glyph, {left + kKerning / 2, centre.y - kHeight / 2, widthOfGlyph(glyph) - kKerning, kHeight}});
      left += widthOfGlyph(glyph);
    }
  }

  void setLine(std::span<const CardsLayout::Term> terms, float left) {
    const auto isFraction = [](const CardsLayout::Term& term) { return !term.under.empty(); };
    const Point lift{0, kHeight / 2 + kSpace};
    const float half = kHeight / 2 + kKerning + (std::ranges::any_of(terms, isFraction) ? lift.y : 0);
    for (const CardsLayout::Term& term : terms) {
      const float width = widthOfTerm(term);
      const Point centre{left + width / 2, size.y + half};
      setRun(term.over, isFraction(term) ? centre - lift : centre);
      setRun(term.under, centre + lift);
      if (isFraction(term)) bars.push_back({{left, centre.y}, {left + width, centre.y}});
      left += width + kSpace;
    }
    size.y += 2 * half;
  }

  float cardWidth_;
};

// Cards in rows or in an expression, or round ones in a ring or in one row. A cell is the width of a card
// with a short text.
class CardsArrangement : public Arrangement {
 public:
  CardsArrangement(CardsLayout layout, const Framing& framing)
      : Arrangement(framing),
        layout_(std::move(layout)),
        count_(static_cast<int>(layout_.cards.size())),
        boxes_(count_),
        gaps_(layout_.gaps.size()) {
    const auto makeRoomFor = [this](const std::string& text) {
      if (!layout_.inRing)
        stretch_ = std::clamp(widthOf(text) * kCardTextShare * 0.8F + 0.2F, stretch_, 2.4F);
    };
    for (const CardsLayout::Card& card : layout_.cards) {
      const bool showsLabels = !isThumbnail() && layout_.expression.empty() && layout_.piles.empty();
      if (!card.label.empty() && showsLabels) labelRoom_ = 18;
      makeRoomFor(card.text);
    }
    std::ranges::for_each(layout_.gaps, makeRoomFor, &CardsLayout::Gap::text);

    Sizing sizing{
        .largest = 68, .tappable = 30, .smallest = 18, .smallestOpening = 30, .closeUp = 36, .wraps = true};
    if (isRound()) sizing = {.largest = 60, .tappable = 24, .smallestOpening = 14};
    if (!layout_.expression.empty()) {
      // It stays on one line for as long as its blanks can be tapped.
      const float line = Typesetting(layout_, stretch_, std::numeric_limits<float>::max()).size.x;
      sizing.largest = std::clamp(std::floor(windowSize(sizing).x / line), isThumbnail() ? 14.F : 30.F, 64.F);
    }
    fit(sizing, [this](float size, Point window) {
      if (!layout_.expression.empty()) return measureExpression(size, window.x);
      return layout_.inRing ? measureRing(size) : measureRows(size, window.x);
    });
  }

  [[nodiscard]] Site siteOf(Cell cell) const override {
    const Box box = placed(boxes_[cell]);
    if (layout_.inRing) return {box, rounding(), box.centre() - outwardsAt(box) * (cellSize() * 0.52F)};
    const bool hasRoomInside = !layout_.inRow && layout_.expression.empty();
    return {box, rounding(),
            Point{box.centre().x, box.bottom() - (hasRoomInside ? std::max(8.F, box.height * 0.13F) : 3)}};
  }

  [[nodiscard]] std::vector<Cell> placesInView() const override {
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < count_; ++cell) {
      if (!boxOf(cell).inset(-labelRoom_).within(window()).empty()) cells.push_back(cell);
    }
    return cells;
  }

  void paintGround(Pen& pen, const Scene& scene, std::optional<Cell> /*pointer*/) const override {
    const Palette& palette = pen.palette();
    const float rim = cellSize() < 20 ? 0.7F : 1.5F;
    for (size_t slot = 0; layout_.inRing && slot < slots_.size(); ++slot) {
      pen.line(placed(slots_[slot]).centre(), placed(slots_[(slot + 1) % slots_.size()]).centre(),
               palette.gridLine, rim);
    }
    paintGaps(pen);
    for (const Cell cell : placesInView()) {
      const CardsLayout::Card& card = layout_.cards[cell];
      const Tone tone = card.tone == Tone::Plain ? layerToneOf(scene, cell) : card.tone;
      const bool isQuiet = tone == Tone::Plain || tone == Tone::Muted;
      const bool isDashed = card.isBlank && !isRound();
      const float opacity = card.isGoing ? 0.35F : 1;
      pen.add(Rectangle{boxOf(cell), palette.soft(tone).faded(opacity), isDashed ? 0 : rounding(),
                        (isQuiet ? palette.gridLine : palette.strong(tone)).faded(opacity),
                        isDashed ? 0 : rim});
      if (isDashed) pen.dashedOutline(boxOf(cell), palette.faintInk);
    }
  }

  void paintDetail(Pen& pen, const Scene& /*scene*/) const override {
    const Palette& palette = pen.palette();
    paintExpression(pen);
    for (size_t pile = 0; pile < titles_.size(); ++pile) {
      pen.fittedText(placed(titles_[pile]), kPileTitleSize, palette.faintInk, layout_.piles[pile].title);
    }
    for (const Cell cell : placesInView()) {
      const CardsLayout::Card& card = layout_.cards[cell];
      const Box box = boxOf(cell);
      Colour ink = card.tone == Tone::Muted ? palette.strong(Tone::Muted) : palette.inkOn(card.tone);
      if (!card.next.empty()) ink = palette.strong(Tone::Focus);
      paintFace(pen, box, ink.faded(card.isGoing ? 0.35F : 1), card.next.empty() ? card.text : card.next);
      if (labelRoom_ == 0) continue;
      const Point at = layout_.inRing ? box.centre() + outwardsAt(box) * (cellSize() / 2 + 10)
                                      : Point{box.centre().x, box.bottom() + 9};
      pen.fittedText(Box::around(at, std::max(box.width, 18.F)), kCardLabelSize, palette.faintInk,
                     card.label);
    }
  }

 private:
  [[nodiscard]] bool isRound() const { return layout_.inRing || layout_.inRow; }
  [[nodiscard]] float rounding() const { return cellSize() * (isRound() ? 0.5F : 0.13F); }
  [[nodiscard]] int slotCount() const { return count_ + static_cast<int>(gaps_.size()); }

  [[nodiscard]] Box placed(const Box& box) const {
    return {content().x + box.x, content().y + box.y, box.width, box.height};
  }

  [[nodiscard]] Point outwardsAt(const Box& inRing) const {
    return radius_ < 1 ? Point{0, -1} : (inRing.centre() - content().centre()) * (1 / radius_);
  }

  void paintFace(Pen& pen, const Box& box, Colour ink, const std::string& text) const {
    const float share = layout_.expression.empty() ? kCardTextShare : Typesetting::kTextShare;
    pen.fittedText(box.inset(cellSize() * 0.09F), cellSize() * share, ink, text);
  }

  void paintGaps(Pen& pen) const {
    const Palette& palette = pen.palette();
    for (size_t index = 0; index < gaps_.size(); ++index) {
      const CardsLayout::Gap& gap = layout_.gaps[index];
      const Box box = placed(gaps_[index]);
      const bool isOld = gap.recency == Recency::Old;
      const Colour tint = palette.soft(isOld ? Tone::Muted : Tone::Notice);
      pen.fill(box, tint.over(palette.paper, gap.recency == Recency::BeforeLast ? 0.3F : 0.7F), rounding());
      if (isThumbnail()) continue;
      paintFace(pen, box, palette.faintInk.faded(0.45F), gap.text);
      const Point slant{cellSize() * 0.26F, cellSize() * -0.26F};
      pen.line(box.centre() - slant, box.centre() + slant, palette.faintInk.faded(0.45F), 1.5F);
    }
  }

  void paintExpression(Pen& pen) const {
    const Palette& palette = pen.palette();
    for (const auto& [text, box] : texts_) {
      if (text.empty()) pen.dashedOutline(placed(box), palette.faintInk);
      pen.text(placed(box).centre(), cellSize() * Typesetting::kTextShare, palette.ink, text);
    }
    for (const Segment& bar : bars_) {
      pen.line(content().topLeft() + bar.from, content().topLeft() + bar.to, palette.ink,
               std::max(cellSize() * 0.05F, 1.F));
    }
  }

  [[nodiscard]] std::vector<CardsLayout::Pile> pilesOrWhole() const {
    return layout_.piles.empty() ? std::vector{CardsLayout::Pile{"", count_, static_cast<int>(gaps_.size())}}
                                 : layout_.piles;
  }

  // Gives each card and each gap its slot.
  void deal() {
    int gap = 0;
    int card = 0;
    for (const CardsLayout::Pile& pile : pilesOrWhole()) {
      const int cardsEnd = card + pile.cards;
      const int gapsEnd = gap + pile.gaps;
      while (card < cardsEnd || gap < gapsEnd) {
        const Box& slot = slots_[card + gap];
        const bool isGap = gap < gapsEnd && (layout_.gaps[gap].before <= card || card == cardsEnd);
        (isGap ? gaps_[gap++] : boxes_[card++]) = slot;
      }
    }
  }

  Point measureRing(float size) {
    radius_ = size * circleRadius(slotCount(), 1.14F);
    const float side = 2 * (radius_ + labelRoom_) + size + 2;
    slots_.clear();
    for (int slot = 0; slot < slotCount(); ++slot) {
      slots_.push_back(Box::around(Point{side, side} * 0.5F + onCircle(slot, slotCount()) * radius_, size));
    }
    deal();
    return {side, side};
  }

  Point measureRows(float size, float width) {
    if (slotCount() == 0 && layout_.piles.empty()) return {1, 1};
    const float gap = size * (layout_.inRow ? 0.08F : 0.13F);
    const Point card{std::min(size * stretch_, width), layout_.inRow ? size : size * 1.32F};
    const Point pitch = card + Point{gap, gap + labelRoom_};
    const int fitting = std::max(1, static_cast<int>((width + gap) / pitch.x));
    const std::vector<CardsLayout::Pile> piles = pilesOrWhole();
    int longest = 1;
    for (const CardsLayout::Pile& pile : piles) {
      longest = std::max(longest, pile.cards + pile.gaps);
    }
    // The rows are as even as they can be.
    const int perRow = ceilingOf(longest, layout_.inRow ? 1 : ceilingOf(longest, fitting));
    const float across = perRow * pitch.x - gap;
    const float titleRoom = layout_.piles.empty() || isThumbnail() ? 0 : kPileTitleSize + 6;
    slots_.clear();
    titles_.clear();
    float top = 0;
    for (const CardsLayout::Pile& pile : piles) {
      if (titleRoom > 0)
        titles_.push_back({0, top, std::min(across, widthOf(pile.title) * kPileTitleSize), titleRoom});
      top += titleRoom;
      const int slots = pile.cards + pile.gaps;
      for (int slot = 0; slot < slots; ++slot) {
        const int row = slot / perRow;
        slots_.push_back({slot % perRow * pitch.x, top + row * pitch.y, card.x, card.y});
      }
      // An empty pile has its row already, so that the first card moves nothing.
      top += std::max(1, ceilingOf(slots, perRow)) * pitch.y;
    }
    deal();
    // A dot or a badge hangs under a round card.
    return {across, top - gap + (layout_.inRow && !isThumbnail() ? 8 : 0)};
  }

  Point measureExpression(float size, float width) {
    const Typesetting set(layout_, stretch_, width / size);
    texts_.clear();
    for (const auto& [glyph, box] : set.glyphs) {
      const Box scaled{box.x * size, box.y * size, box.width * size, box.height * size};
      if (glyph->card) {
        boxes_[*glyph->card] = scaled;
      } else {
        texts_.emplace_back(glyph->text, scaled);
      }
    }
    bars_.clear();
    for (const Segment& bar : set.bars) {
      bars_.push_back({bar.from * size, bar.to * size});
    }
    return set.size * size + Point{0, isThumbnail() ? 0.F : 4.F};
  }

  CardsLayout layout_;
  int count_;
  float labelRoom_ = 0;
  // How much wider the cards are for their longest text.
  float stretch_ = 1;
  float radius_ = 0;
  // All from the corner of the content.
  std::vector<Box> slots_;
  std::vector<Box> boxes_;
  std::vector<Box> gaps_;
  std::vector<Box> titles_;
  std::vector<std::pair<std::string, Box>> texts_;
  std::vector<Segment> bars_;
};

}  // namespace

ArrangementPtr arrangeAs(const CardsLayout& layout, const Framing& framing) {
  return std::make_shared<CardsArrangement>(layout, framing);
}

}  // namespace vidlicka

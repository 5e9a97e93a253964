#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "picture/arrangement.hpp"
#include "picture/board_painter.hpp"
#include "picture/graph_arrangement.hpp"
#include "picture/typeface.hpp"

namespace vidlicka {
namespace {

constexpr float kCardTextShare = 0.5F;
constexpr float kCardLabelSize = 12;

// Cards in rows, or round ones in a ring. A cell is the width of a card with a short text.
class CardsArrangement : public Arrangement {
 public:
  CardsArrangement(CardsLayout layout, const Framing& framing)
      : Arrangement(framing), layout_(std::move(layout)), count_(static_cast<int>(layout_.cards.size())) {
    for (const CardsLayout::Card& card : layout_.cards) {
      if (!card.label.empty() && !isThumbnail()) labelRoom_ = 18;
      if (!layout_.inRing)
        stretch_ = std::clamp(widthOf(card.text) * kCardTextShare * 0.8F + 0.2F, stretch_, 2.4F);
    }
    if (layout_.inRing) {
      fit({.largest = 60, .tappable = 24, .smallestOpening = 14},
          [this](float size, Point /*window*/) { return measureRing(size); });
    } else {
      fit({.largest = 68,
           .tappable = 30,
           .smallest = 18,
           .smallestOpening = 30,
           .closeUp = 36,
           .wraps = true},
          [this](float size, Point window) { return measureRows(size, window.x); });
    }
  }

  [[nodiscard]] Site siteOf(Cell cell) const override {
    if (layout_.inRing) {
      const Point outwards = onCircle(cell, count_);
      const Point centre = content().centre() + outwards * radius_;
      return {Box::around(centre, cellSize()), cellSize() / 2, centre - outwards * (cellSize() * 0.52F)};
    }
    const int row = cell / perRow_;
    const Box box{content().x + cell % perRow_ * pitch_.x, content().y + row * pitch_.y, card_.x, card_.y};
    return {box, cellSize() * 0.13F, Point{box.centre().x, box.bottom() - std::max(8.F, box.height * 0.13F)}};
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
    for (Cell cell = 0; layout_.inRing && cell < count_; ++cell) {
      pen.line(boxOf(cell).centre(), boxOf((cell + 1) % count_).centre(), palette.gridLine, rim);
    }
    for (const Cell cell : placesInView()) {
      const Tone own = layout_.cards[cell].tone;
      const Tone tone = own == Tone::Plain ? layerToneOf(scene, cell) : own;
      const bool isQuiet = tone == Tone::Plain || tone == Tone::Muted;
      const Site site = siteOf(cell);
      pen.add(Rectangle{site.box, palette.soft(tone), site.rounding,
                        isQuiet ? palette.gridLine : palette.strong(tone), rim});
    }
  }

  void paintDetail(Pen& pen, const Scene& /*scene*/) const override {
    const Palette& palette = pen.palette();
    for (const Cell cell : placesInView()) {
      const CardsLayout::Card& card = layout_.cards[cell];
      const Box box = boxOf(cell);
      pen.fittedText(box.inset(cellSize() * 0.09F), cellSize() * kCardTextShare,
                     card.tone == Tone::Muted ? palette.strong(Tone::Muted) : palette.ink, card.text);
      if (labelRoom_ == 0) continue;
      const Point at = layout_.inRing ? box.centre() + onCircle(cell, count_) * (cellSize() / 2 + 10)
                                      : Point{box.centre().x, box.bottom() + 9};
      pen.fittedText(Box::around(at, std::max(box.width, 18.F)), kCardLabelSize, palette.faintInk,
                     card.label);
    }
  }

 private:
  Point measureRing(float size) {
    radius_ = size * circleRadius(count_, 1.14F);
    const float side = 2 * (radius_ + labelRoom_) + size + 2;
    return {side, side};
  }

  Point measureRows(float size, float width) {
    const float gap = size * 0.13F;
    card_ = {std::min(size * stretch_, width), size * 1.32F};
    pitch_ = card_ + Point{gap, gap + labelRoom_};
    const int fitting = std::max(1, static_cast<int>((width + gap) / pitch_.x));
    // The rows are as even as they can be.
    const int rows = ceilingOf(std::max(count_, 1), fitting);
    perRow_ = ceilingOf(std::max(count_, 1), rows);
    return {perRow_ * pitch_.x - gap, rows * pitch_.y - gap};
  }

  CardsLayout layout_;
  int count_;
  float labelRoom_ = 0;
  // How much wider the cards are for their longest text.
  float stretch_ = 1;
  Point card_;
  Point pitch_;
  int perRow_ = 1;
  float radius_ = 0;
};

}  // namespace

ArrangementPtr arrangeAs(const CardsLayout& layout, const Framing& framing) {
  return std::make_shared<CardsArrangement>(layout, framing);
}

}  // namespace vidlicka

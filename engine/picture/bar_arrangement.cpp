#include <algorithm>
#include <cmath>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "picture/arrangement.hpp"

namespace vidlicka {
namespace {

// Bars in wrapping rows. A cell is one square of chocolate. Each line has a handle outside the bar, since
// inside it the lines cross.
class BarArrangement : public Arrangement {
 public:
  BarArrangement(BarLayout layout, const Framing& framing)
      : Arrangement(framing), layout_(std::move(layout)) {
    if (isThumbnail()) margin_ = 0;
    fit({.largest = 60, .tappable = 22, .smallest = 6, .smallestOpening = 14},
        [this](float size, Point window) { return measure(size, window.x); });
  }

  [[nodiscard]] Site siteOf(Cell cell) const override {
    const auto [kind, index, squares] = BarLayout::spotOf(cell);
    const Box bar = barOf(index);
    const float side = cellSize();
    if (kind == BarLayout::Spot::Kind::Whole) {
      const Box box = layout_.hasLines(index) ? captionOf(index) : bar;
      return {box, 5, Point{box.right(), box.y + margin_ / 2}};
    }
    if (kind == BarLayout::Spot::Kind::AboveRow) {
      const float y = bar.bottom() - squares * side;
      const Box handle{bar.x - margin_, y - side / 2, margin_, side};
      // A dot touches its own bar, since another may lie beside it.
      return {handle, 5, Point{bar.x - margin_ / 6, y},
              Segment{{bar.x - margin_ / 2, y}, {bar.right() + 2, y}}};
    }
    const float x = bar.x + squares * side;
    const Box handle{x - side / 2, bar.bottom(), side, margin_};
    return {handle, 5, Point{x, bar.bottom() + margin_ / 6},
            Segment{{x, bar.y - 2}, {x, bar.bottom() + margin_ / 2}}};
  }

  [[nodiscard]] std::vector<Cell> placesInView() const override {
    std::vector<Cell> cells;
    for (int bar = 0; bar < std::ssize(bars_); ++bar) {
      if (!isInView(bar)) continue;
      cells.push_back(BarLayout::whole(bar));
      if (!layout_.hasLines(bar)) continue;
      for (int rows = 1; rows < layout_.bars[bar].rows; ++rows) {
        cells.push_back(BarLayout::aboveRow(bar, rows));
      }
      for (int columns = 1; columns < layout_.bars[bar].columns; ++columns) {
        cells.push_back(BarLayout::afterColumn(bar, columns));
      }
    }
    return cells;
  }

  void paintGround(Pen& pen, const Scene& /*scene*/, std::optional<Cell> /*pointer*/) const override {
    const float side = cellSize();
    for (int index = 0; index < std::ssize(bars_); ++index) {
      if (!isInView(index)) continue;
      const Box bar = barOf(index);
      const BarLayout::Bar& data = layout_.bars[index];
      const auto boxOf = [&](BarLayout::Size size) {
        return Box{bar.x, bar.bottom() - size.rows * side, size.columns * side, size.rows * side};
      };
      for (const BarLayout::Size earlier : {data.beforeLast, data.last}) {
        if (earlier.rows > 0) pen.fill(boxOf(earlier), pen.palette().chocolate.faded(0.13F), side * 0.1F);
      }
      pen.fill(bar, pen.palette().chocolateGroove, side * 0.1F);
      if (!layout_.hasLines(index) || side < 3) continue;
      for (int row = 0; row < layout_.bars[index].rows; ++row) {
        for (int column = 0; column < layout_.bars[index].columns; ++column) {
          const Box square{bar.x + column * side, bar.y + row * side, side, side};
          if (!square.within(window()).empty())
            pen.fill(square.inset(side * 0.07F), pen.palette().chocolate, side * 0.08F);
        }
      }
      if (!data.next) continue;
      const Box left = boxOf(*data.next);
      const Colour veil = pen.palette().paper.faded(0.6F);
      pen.fill({bar.x, bar.y, bar.width, left.y - bar.y}, veil);
      pen.fill({left.right(), left.y, bar.right() - left.right(), left.height}, veil);
    }
  }

  void paintDetail(Pen& pen, const Scene& /*scene*/) const override {
    for (int index = 0; index < std::ssize(bars_); ++index) {
      if (!isInView(index)) continue;
      const BarLayout::Bar& bar = layout_.bars[index];
      const std::string size = std::to_string(bar.rows) + "×" + std::to_string(bar.columns);
      if (!layout_.hasLines(index)) {
        pen.fittedText(barOf(index).inset(4), cellSize() * 0.7F, paletteFor(false).paper, size);
      } else if (!isThumbnail()) {
        pen.fittedText(captionOf(index), 13, pen.palette().faintInk, size);
      }
    }
  }

 private:
  // The gaps between pieces hold their handles and their sizes.
  Point measurePieces(float side, BarLayout::Size unbroken, float gap) {
    std::set<int> rows;
    std::set<int> columns;
    for (const BarLayout::Size corner : layout_.breaks) {
      rows.insert(corner.rows);
      columns.insert(corner.columns);
    }
    const auto offsetOf = [&](const std::set<int>& breaks, int squares, float apart) {
      return squares * side + std::distance(breaks.begin(), breaks.lower_bound(squares)) * apart;
    };
    const Point apart{margin_ + gap, isThumbnail() ? gap : 2 * margin_};
    const Point size =
        Point{offsetOf(columns, unbroken.columns, apart.x), offsetOf(rows, unbroken.rows, apart.y)} - apart;
    for (const BarLayout::Bar& bar : layout_.bars) {
      const float top = size.y - offsetOf(rows, bar.corner.rows, apart.y) - bar.rows * side;
      bars_.push_back({margin_ + offsetOf(columns, bar.corner.columns, apart.x), margin_ + top,
                       bar.columns * side, bar.rows * side});
    }
    return size + Point{margin_, 2 * margin_};
  }

  Point measure(float side, float width) {
    const float gap = isThumbnail() ? side * 0.4F : 8;
    bars_.clear();
    if (layout_.unbroken) return measurePieces(side, *layout_.unbroken, gap);
    Point size;
    Point next;
    for (int index = 0; index < std::ssize(layout_.bars); ++index) {
      const BarLayout::Bar& bar = layout_.bars[index];
      const Point squares = layout_.hasLines(index)
                                ? Point{static_cast<float>(bar.columns), static_cast<float>(bar.rows)}
                                : Point{5, 3};
      Point room = squares;
      for (const BarLayout::Size size : {bar.room, bar.last, bar.beforeLast}) {
        room = {std::max<float>(room.x, size.columns), std::max<float>(room.y, size.rows)};
      }
      if (next.x > 0 && next.x + margin_ + room.x * side > width)
        next = {0, size.y + (isThumbnail() ? gap : 0)};
      bars_.push_back({next.x + margin_, next.y + margin_ + (room.y - squares.y) * side, squares.x * side,
                       squares.y * side});
      const float right = bars_.back().x + room.x * side;
      size = {std::max(size.x, right), std::max(size.y, bars_.back().bottom() + margin_)};
      next.x = right + gap;
    }
    return size;
  }

  [[nodiscard]] Box barOf(int index) const {
    const Box& bar = bars_[index];
    return {content().x + bar.x, content().y + bar.y, bar.width, bar.height};
  }

  [[nodiscard]] Box captionOf(int index) const {
    constexpr float kWidth = 44;
    return {barOf(index).centre().x - kWidth / 2, barOf(index).y - margin_, kWidth, margin_ - 2};
  }

  [[nodiscard]] bool isInView(int index) const {
    return !barOf(index).inset(-margin_).within(window()).empty();
  }

  BarLayout layout_;
  // Left of a bar and under it for the handles, and above it for its size.
  float margin_ = 22;
  // From the corner of the content.
  std::vector<Box> bars_;
};

}  // namespace

ArrangementPtr arrangeAs(const BarLayout& layout, const Framing& framing) {
  return std::make_shared<BarArrangement>(layout, framing);
}

}  // namespace vidlicka

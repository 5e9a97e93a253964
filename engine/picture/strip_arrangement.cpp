#include "picture/strip_arrangement.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "core/text.hpp"
#include "picture/painters.hpp"
#include "picture/typeface.hpp"

namespace vidlicka {
namespace {

constexpr float kLargestSquare = 56;
constexpr float kSmallestSquare = 16;
constexpr float kNumberSize = 12;

class StripArrangement : public Arrangement {
 public:
  StripArrangement(const StripLayout& strip, const Framing& framing) : Arrangement(framing) {
    Sizing sizing{.smallest = kSmallestSquare, .wraps = true};
    sizing.largest = StripLines::largestSquare(strip, windowSize(sizing).x);
    sizing.closeUp = std::min(sizing.largest, 32.F);
    fit(sizing, [&](float size, Point window) {
      lines_ = StripLines(strip, size, window.x, !isThumbnail());
      return lines_.size();
    });
    lines_.moveTo(content().topLeft());
  }

  [[nodiscard]] Site siteOf(Cell cell) const override { return {lines_.boxOf(cell)}; }
  [[nodiscard]] std::vector<Cell> placesInView() const override { return lines_.squaresIn(window()); }

  [[nodiscard]] Cell neighbour(const Scene& scene, Cell cell, int towardsX, int towardsY) const override {
    const Cell next = cell + towardsX + towardsY * lines_.perLine();
    return scene.hasPlace(next) ? next : cell;
  }

  void paintGround(Pen& pen, const Scene& scene, std::optional<Cell> /*pointer*/) const override {
    lines_.paintSquares(pen, scene, window());
  }

  void paintDetail(Pen& pen, const Scene& /*scene*/) const override { lines_.paintLines(pen, window()); }

 private:
  StripLines lines_;
};

}  // namespace

StripLines::StripLines(const StripLayout& strip, float cellSize, float width, bool labelled)
    : strip_(strip), side_(cellSize), labelHeight_(labelled ? 17 : 0) {
  pitch_ = side_ + labelHeight_ + std::round(side_ * 0.15F);
  const int fitting = std::max(1, static_cast<int>(width / side_));
  // Without a period, lines of tens or fives are the easiest to count along.
  int unit = fitting >= 10 ? 10 : 5;
  if (strip.period > 0 && strip.period <= fitting) unit = strip.period;
  perLine_ = unit <= fitting ? fitting - fitting % unit : fitting;
  if (strip.count <= fitting) perLine_ = std::max(strip.count, 1);
}

float StripLines::largestSquare(const StripLayout& strip, float width) {
  constexpr int kShortestLine = 10;
  const int line = std::max(std::min(strip.count, kShortestLine), 1);
  const int periods = strip.period > 0 ? std::max(1, (line + 2) / strip.period) * strip.period : line;
  const float fitting = std::floor(width / periods);
  return std::min(kLargestSquare,
                  fitting >= kSmallestSquare ? fitting : std::max(std::floor(width / line), 1.F));
}

Point StripLines::size() const {
  return {perLine_ * side_,
          (ceilingOf(std::max(strip_.count, 1), perLine_) - 1) * pitch_ + side_ + labelHeight_};
}

Box StripLines::boxOf(Cell cell) const {
  const int line = cell / perLine_;
  return {corner_.x + (cell % perLine_) * side_, corner_.y + line * pitch_, side_, side_};
}

std::vector<Cell> StripLines::squaresIn(const Box& window) const {
  // A thumbnail of a very long strip has squares too small to see.
  if (side_ < 1.5F) return {};
  const int firstLine = std::max(0, static_cast<int>((window.y - corner_.y) / pitch_));
  const int endLine = static_cast<int>(std::ceil((window.bottom() - corner_.y) / pitch_));
  std::vector<Cell> cells;
  for (Cell cell = firstLine * perLine_; cell < std::min(endLine * perLine_, strip_.count); ++cell) {
    cells.push_back(cell);
  }
  return cells;
}

void StripLines::paintSquares(Pen& pen, const Scene& scene, const Box& window) const {
  for (const Cell cell : squaresIn(window)) {
    const bool isBlocked = std::ranges::binary_search(scene.blocked, cell);
    pen.fill(boxOf(cell), isBlocked ? pen.palette().blocked : pen.palette().soft(layerToneOf(scene, cell)));
  }
}

void StripLines::paintLines(Pen& pen, const Box& window) const {
  const auto numberOf = [this](Cell cell) {
    return replaceAll(std::to_string(strip_.first + cell), "-", "−");
  };
  const std::vector<Cell> cells = squaresIn(window);
  if (cells.empty()) return;
  const float widest =
      std::max(widthOf(numberOf(cells.front())), widthOf(numberOf(cells.back()))) * kNumberSize;
  const int stride = labelStride(side_, widest + 3);
  for (const Cell cell : cells) {
    const Box box = boxOf(cell);
    const int column = cell % perLine_;
    if (column == 0) {
      const Box line{box.x, box.y, std::min(perLine_, strip_.count - cell) * side_, side_};
      pen.outline(line.inset(0.75F), pen.palette().gridLine, labelHeight_ > 0 ? 1.5F : 0.7F, 2);
    } else {
      pen.fill({box.x, box.y, labelHeight_ > 0 ? 1 : 0.5F, side_}, pen.palette().gridLine);
    }
    // A long number starts at its square, and needs the room of those that follow.
    const bool isLong = stride > 1;
    if (labelHeight_ == 0 || column % stride != 0 || (column > 0 && column + stride > perLine_)) continue;
    pen.text({isLong ? box.x + 1 : box.centre().x, box.bottom() + 9}, kNumberSize, pen.palette().faintInk,
             numberOf(cell), isLong ? Align::Left : Align::Centre);
  }
}

ArrangementPtr arrangeAs(const StripLayout& layout, const Framing& framing) {
  return std::make_shared<StripArrangement>(layout, framing);
}

}  // namespace vidlicka

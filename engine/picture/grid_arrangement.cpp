#include "picture/grid_arrangement.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace vidlicka {
namespace {

constexpr float kLargestCell = 132;
constexpr float kLabelHeight = 20;

// Where the layers go, in a grid. A 4D board is one block of layers; a 3D or 5D board is a series of blocks.
struct LayerGrid {
  int blocks = 1;
  int blockRows = 1;
  int blockColumns = 1;
  int blocksAcross = 1;
  // Extra space between blocks, in layers.
  float blockGap = 0;

  explicit LayerGrid(const Board& board) {
    const std::vector<int>& sides = board.sides();
    const int dimensions = board.dimensions();
    if (dimensions != 4) blocks = sides[0];
    if (dimensions >= 4) {
      blockRows = sides[dimensions - 4];
      blockColumns = sides[dimensions - 3];
    }
    if (dimensions == 5) blockGap = 0.25F;
  }

  [[nodiscard]] int blocksDown() const { return ceilingOf(blocks, blocksAcross); }
  [[nodiscard]] float across() const { return blocksAcross * (blockColumns + blockGap) - blockGap; }
  [[nodiscard]] float down() const { return blocksDown() * (blockRows + blockGap) - blockGap; }

  [[nodiscard]] Point placeOf(int layer) const {
    const int block = layer / (blockRows * blockColumns);
    const int blockColumn = block % blocksAcross;
    // A single column is stacked like the real thing, from the bottom.
    const int blockRow = blocksAcross == 1 ? blocks - 1 - block : block / blocksAcross;
    const int row = blockRows - 1 - layer / blockColumns % blockRows;
    const int column = layer % blockColumns;
    return {blockColumn * (blockColumns + blockGap) + column, blockRow * (blockRows + blockGap) + row};
  }
};

}  // namespace

GridArrangement::GridArrangement(const Scene& scene, const Framing& framing)
    : Arrangement(framing), board_(scene.board), hasSides_(std::get<GridLayout>(scene.layout).hasSides) {
  // A board too large to play on opens close up, unless there is a pattern to see, or layers to get lost in.
  Sizing sizing{.largest = kLargestCell,
                .smallestOpening = scene.layer || board_.dimensions() > 2 ? 0 : kSmallestDrawnCell,
                .closeUp = kCloseUpCell};
  if (!isThumbnail()) {
    const std::int64_t first = std::get<GridLayout>(scene.layout).firstRow;
    sizing.left =
        9 + 7.F * std::max(std::to_string(first).size(), std::to_string(first + board_.rows() - 1).size());
    sizing.below = kLabelHeight;
  }
  if (board_.dimensions() > 2) {
    placeLayers(sizing);
    return;
  }
  fit(sizing,
      [this](float size, Point /*window*/) { return Point{board_.columns() * size, board_.rows() * size}; });
  sheets_.push_back({content(), 0, true, true});
}

void GridArrangement::placeLayers(const Sizing& sizing) {
  const float caption = isThumbnail() ? 0 : kCaptionHeight;
  const Point gap =
      isThumbnail() ? Point{3, 3} : Point{std::clamp(room().width / 36, 8.F, 22.F), caption + 3};
  LayerGrid grid(board_);
  const auto pitchAt = [&](float size) { return Point{board_.columns() * size, board_.rows() * size} + gap; };
  const Extent extent = [&](float size, Point /*window*/) {
    return Point{grid.across() * pitchAt(size).x, grid.down() * pitchAt(size).y + caption} - gap;
  };
  const auto sizeWith = [&](int across) {
    grid.blocksAcross = across;
    return wholeSize(extent, windowSize(sizing), kLargestCell);
  };

  // In one row or one column of layers, a straight line of cells is straight on the screen too. But a phone
  // can show all of Qubic only as two layers by two.
  constexpr int kMostKeptInLine = 4;
  const bool fitsInLine = isThumbnail() || std::max(sizeWith(1), sizeWith(grid.blocks)) >= kTappableCell;
  const bool staysInLine = grid.blocks <= kMostKeptInLine && fitsInLine;
  int bestAcross = grid.blocks;
  float bestScore = -1;
  for (int across = grid.blocks; across >= 1; --across) {
    if (staysInLine && across != 1 && across != grid.blocks) continue;
    // A row reads best, so anything else has to be clearly larger to win.
    const float score = sizeWith(across) * (across == grid.blocks ? 1.2F : 1);
    if (score <= bestScore) continue;
    bestScore = score;
    bestAcross = across;
  }
  grid.blocksAcross = bestAcross;
  fit(sizing, extent);

  const Point pitch = pitchAt(cellSize());
  for (int layer = 0; layer < board_.layers(); ++layer) {
    const Point place = grid.placeOf(layer);
    const Box box{std::round(content().x + place.x * pitch.x),
                  std::round(content().y + caption + place.y * pitch.y), pitch.x - gap.x, pitch.y - gap.y};
    sheets_.push_back({box, board_.cellAt(0, 0, layer), place.x == 0 || box.x <= window().x,
                       place.y == grid.down() - 1 || box.bottom() >= window().bottom()});
  }
}

Site GridArrangement::siteOfSide(Cell side) const {
  const auto [one, other] = GridLayout::squaresBeside(board_, side);
  const float size = cellSize();
  const Point corner{content().x + other.column * size, content().bottom() - other.row * size};
  const Point end = corner + (one.row < other.row ? Point{size, 0} : Point{0, -size});
  const Point middle = (corner + end) * 0.5F;
  return {Box::around(middle, size * 0.44F), 5, middle, Segment{corner, end}};
}

Site GridArrangement::siteOf(Cell cell) const {
  if (isSide(cell)) return siteOfSide(cell);
  const Box& sheet = sheets_[board_.layerOf(cell)].box;
  const float side = cellSize();
  return {
      {sheet.x + board_.columnOf(cell) * side, sheet.bottom() - (board_.rowOf(cell) + 1) * side, side, side}};
}

GridArrangement::Span GridArrangement::visibleSpan(const Sheet& sheet) const {
  if (sheet.box.within(window()).empty()) return {};
  const auto first = [&](float pixels) { return std::max(0, static_cast<int>(pixels / cellSize())); };
  const auto end = [&](float pixels, int side) {
    return std::min(side, static_cast<int>(std::ceil(pixels / cellSize())));
  };
  return {first(sheet.box.bottom() - window().bottom()), end(sheet.box.bottom() - window().y, board_.rows()),
          first(window().x - sheet.box.x), end(window().right() - sheet.box.x, board_.columns())};
}

std::vector<Cell> GridArrangement::placesInView() const {
  std::vector<Cell> cells;
  cells.reserve(countInView());
  for (const Sheet& sheet : sheets_) {
    const Span span = visibleSpan(sheet);
    for (int row = span.firstRow; row < span.endRow; ++row) {
      for (int column = span.firstColumn; column < span.endColumn; ++column) {
        cells.push_back(sheet.first + board_.cellAt(row, column));
      }
    }
  }
  for (int side = 0; hasSides_ && side < GridLayout::sideCount(board_); ++side) {
    if (isVisible(board_.cellCount() + side)) cells.push_back(board_.cellCount() + side);
  }
  return cells;
}

int GridArrangement::countInView() const {
  int count = 0;
  for (const Sheet& sheet : sheets_) {
    const Span span = visibleSpan(sheet);
    count += (span.endRow - span.firstRow) * (span.endColumn - span.firstColumn);
  }
  return count;
}

Cell GridArrangement::cellOn(const Sheet& sheet, Point point) const {
  const auto index = [&](float pixels, int side) {
    return std::clamp(static_cast<int>(pixels / cellSize()), 0, side - 1);
  };
  return sheet.first + board_.cellAt(index(sheet.box.bottom() - point.y, board_.rows()),
                                     index(point.x - sheet.box.x, board_.columns()));
}

std::optional<Cell> GridArrangement::cellAt(Point point) const {
  std::optional<Cell> nearest;
  float least = kReach;
  for (const Sheet& sheet : sheets_) {
    const Box shown = sheet.box.within(window());
    if (shown.empty()) continue;
    const Point onSheet = shown.inset(std::min({0.01F, shown.width / 2, shown.height / 2})).nearest(point);
    if ((onSheet - point).length() >= least) continue;
    least = (onSheet - point).length();
    nearest = cellOn(sheet, onSheet);
  }
  if (!hasSides_ || !nearest) return nearest;
  // The middle of a square is the square's, and the rest belongs to its sides.
  const GridLayout::Square square{board_.rowOf(*nearest), board_.columnOf(*nearest)};
  const Point off = point - boxOf(*nearest).centre();
  if (std::max(std::abs(off.x), std::abs(off.y)) < cellSize() * 0.22F) return nearest;
  GridLayout::Square across = square;
  if (std::abs(off.x) > std::abs(off.y)) {
    across.column += off.x > 0 ? 1 : -1;
  } else {
    across.row += off.y > 0 ? -1 : 1;
  }
  return GridLayout::sideBetween(board_, square, across);
}

Cell GridArrangement::neighbour(const Scene& scene, Cell cell, int towardsX, int towardsY) const {
  if (hasSides_) return Arrangement::neighbour(scene, cell, towardsX, towardsY);
  const float side = cellSize();
  const Point heading{static_cast<float>(towardsX), static_cast<float>(towardsY)};
  const Point from = boxOf(cell).centre();
  const auto ahead = [&](Point point) { return (point - from).dot(heading); };
  Cell nearest = cell;
  for (const Sheet& sheet : sheets_) {
    // The point of this sheet that is nearest to one step ahead.
    const Point point = sheet.box.inset(side / 2).nearest(from + heading * side);
    const float sideways = (point - from - heading * ahead(point)).length();
    if (ahead(point) < side / 2 || sideways > side / 2) continue;
    if (nearest == cell || ahead(point) < ahead(boxOf(nearest).centre())) nearest = cellOn(sheet, point);
  }
  return nearest;
}

}  // namespace vidlicka

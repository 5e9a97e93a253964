#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>

#include "families/place/search/domino_shapes.hpp"

namespace vidlicka::place {

std::unique_ptr<RegionSearch> makeDominoSearch(const Board& board, const Region& region) {
  const auto columnOf = [&](Cell cell) { return board.columnOf(cell); };
  const grid::Step corner{board.rowOf(region.front()), columnOf(std::ranges::min(region, {}, columnOf))};
  const int rows = board.rowOf(region.back()) - corner.rows + 1;
  const int columns = columnOf(std::ranges::max(region, {}, columnOf)) - corner.columns + 1;

  // Upright, since short rows are quicker to reflect, and the middle row is then the place to cut.
  DominoLayout layout{std::max(rows, columns), std::min(rows, columns)};
  for (const Cell cell : region) {
    int row = board.rowOf(cell) - corner.rows;
    int column = board.columnOf(cell) - corner.columns;
    if (columns > rows) std::swap(row, column);
    layout.bits.emplace_back(cell, row * (layout.columns + 1) + column);
  }
  const int bits = layout.rows * (layout.columns + 1) - 1;
  if (bits <= 64)
    return std::make_unique<NimberSearch<DominoShapes<std::uint64_t>>>(DominoShapes<std::uint64_t>(layout));
  if (bits <= 128)
    return std::make_unique<NimberSearch<DominoShapes<LongWord>>>(DominoShapes<LongWord>(layout));
  return nullptr;
}

}  // namespace vidlicka::place

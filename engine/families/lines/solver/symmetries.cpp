#include "families/lines/solver/symmetries.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace vidlicka::lines {
namespace {

std::vector<CellPermutation> symmetriesOf(const LinePosition& position) {
  std::vector<CellPermutation> kept;
  for (const CellPermutation& symmetry : position.geometry->symmetries()) {
    const auto stoneAt = [&](Cell cell) { return position.cells[cell]; };
    if (std::ranges::equal(symmetry, position.cells, {}, stoneAt)) kept.push_back(symmetry);
  }
  return kept;
}

// Of the cells that any of the symmetries moves, one that the fewest do.
Cell leastMovedCell(const std::vector<CellPermutation>& symmetries) {
  Cell chosen = 0;
  size_t fewest = SIZE_MAX;
  for (Cell cell = 0; cell < symmetries.front().size(); ++cell) {
    const size_t moving = std::ranges::count_if(
        symmetries, [&](const CellPermutation& symmetry) { return symmetry[cell] != cell; });
    if (moving == 0 || moving >= fewest) continue;
    fewest = moving;
    chosen = cell;
  }
  return chosen;
}

}  // namespace

std::vector<Stone> canonicalCells(const LinePosition& position) {
  const Board& board = position.board();
  const std::span<const CellPermutation> symmetries = position.geometry->rigidSymmetries();
  std::vector<Cell> taken;
  for (Cell cell = 0; cell < board.cellCount(); ++cell) {
    if (position.cells[cell] != Stone::None) taken.push_back(cell);
  }
  // Only the taken cells are moved, since 3^5 has 3840 symmetries and few marks. A stone takes two bits.
  using Packed = std::array<std::uint64_t, kMaxCells / 32>;
  const auto packed = [&](const CellPermutation& symmetry) {
    Packed bits{};
    for (const Cell cell : taken) {
      bits[symmetry[cell] / 32] |= static_cast<std::uint64_t>(position.cells[cell])
                                   << (symmetry[cell] % 32 * 2);
    }
    return bits;
  };
  const CellPermutation* chosen = &symmetries.front();
  Packed least = packed(*chosen);
  for (const CellPermutation& symmetry : symmetries) {
    const Packed image = packed(symmetry);
    if (image >= least) continue;
    least = image;
    chosen = &symmetry;
  }
  std::vector<Stone> cells(position.cells.size());
  for (const Cell cell : taken) {
    cells[(*chosen)[cell]] = position.cells[cell];
  }
  return cells;
}

std::vector<CellPermutation> searchSymmetries(const LinePosition& root) {
  constexpr size_t kMost = 192;
  std::vector<CellPermutation> symmetries = symmetriesOf(root);
  // Not just the first few: those that leave a cell in its place are still a group.
  while (symmetries.size() > kMost) {
    const Cell pivot = leastMovedCell(symmetries);
    std::erase_if(symmetries, [&](const CellPermutation& symmetry) { return symmetry[pivot] != pivot; });
  }
  return symmetries;
}

std::vector<std::vector<Cell>> moveClasses(const LinePosition& position) {
  const std::vector<CellPermutation> symmetries = symmetriesOf(position);
  std::vector<std::vector<Cell>> classes;
  std::array<bool, kMaxCells> seen{};
  for (const Cell cell : position.freeCells()) {
    if (seen[cell]) continue;
    std::vector<Cell>& members = classes.emplace_back();
    for (const CellPermutation& symmetry : symmetries) {
      if (!std::exchange(seen[symmetry[cell]], true)) members.push_back(symmetry[cell]);
    }
  }
  return classes;
}

}  // namespace vidlicka::lines

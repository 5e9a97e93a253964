#include "families/lines/symmetry.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace vidlicka::lines {
namespace {

// Axis `axis` of the image is axis `order[axis]` of the original, reversed if its bit of `flips` is set.
CellPermutation rigidSymmetry(const Board& board, const std::vector<Coordinates>& cells,
                              const std::vector<int>& order, unsigned flips) {
  CellPermutation symmetry;
  symmetry.reserve(cells.size());
  for (const Coordinates& coordinates : cells) {
    Cell image = 0;
    for (int axis = 0; axis < board.dimensions(); ++axis) {
      const int side = board.sides()[axis];
      const int coordinate = coordinates[order[axis]];
      image = image * side + ((flips >> axis & 1U) != 0 ? side - 1 - coordinate : coordinate);
    }
    symmetry.push_back(static_cast<std::uint8_t>(image));
  }
  return symmetry;
}

}  // namespace

std::vector<CellPermutation> rigidSymmetries(const Board& board) {
  std::vector<Coordinates> cells(board.cellCount());
  for (Cell cell = 0; cell < board.cellCount(); ++cell) {
    cells[cell] = board.coordinatesOf(cell);
  }
  std::vector<int> order(board.dimensions());
  std::iota(order.begin(), order.end(), 0);
  const auto sideOf = [&](int axis) { return board.sides()[axis]; };

  std::vector<CellPermutation> symmetries;
  do {
    if (!std::ranges::equal(order, board.sides(), {}, sideOf)) continue;
    for (unsigned flips = 0; flips < 1U << board.dimensions(); ++flips) {
      symmetries.push_back(rigidSymmetry(board, cells, order, flips));
    }
  } while (std::ranges::next_permutation(order).found);

  // Flipping a side of length 1 changes nothing. The identity sorts first.
  std::ranges::sort(symmetries);
  symmetries.erase(std::ranges::unique(symmetries).begin(), symmetries.end());
  return symmetries;
}

std::vector<Stone> canonicalCells(const LinePosition& position) {
  static Board board;
  static std::vector<CellPermutation> symmetries = rigidSymmetries(board);
  if (board != position.board()) {
    board = position.board();
    symmetries = rigidSymmetries(board);
  }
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

}  // namespace vidlicka::lines

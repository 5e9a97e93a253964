#include "families/lines/solver/symmetries.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace vidlicka::lines {
namespace {

constexpr int kQubicSide = 4;

// Where a line spans the board, each of its coordinates is constant, rises or falls. Renumbering all
// coordinates alike keeps that so, if opposite numbers stay opposite.
void addRenumberings(const Board& board, std::vector<CellPermutation>& symmetries) {
  constexpr std::array<std::array<int, kQubicSide>, 3> kRenumberings{
      {{0, 2, 1, 3}, {1, 0, 3, 2}, {1, 3, 0, 2}}};
  const size_t rigidCount = symmetries.size();
  for (const auto& renumbering : kRenumberings) {
    CellPermutation renumbered;
    for (Cell cell = 0; cell < board.cellCount(); ++cell) {
      Coordinates coordinates = board.coordinatesOf(cell);
      for (int& coordinate : coordinates) {
        coordinate = renumbering[coordinate];
      }
      renumbered.push_back(static_cast<std::uint8_t>(board.cellAt(coordinates)));
    }
    for (size_t index = 0; index < rigidCount; ++index) {
      CellPermutation composed = symmetries[index];
      for (std::uint8_t& image : composed) {
        image = renumbered[image];
      }
      symmetries.push_back(std::move(composed));
    }
  }
}

std::vector<CellPermutation> symmetriesOf(const LinePosition& position) {
  std::vector<CellPermutation> kept;
  for (const CellPermutation& symmetry : lineSymmetries(*position.geometry)) {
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

const std::vector<CellPermutation>& lineSymmetries(const Geometry& geometry) {
  static Board board;
  static int k = 0;
  static std::vector<CellPermutation> symmetries;
  if (board == geometry.board() && k == geometry.k()) return symmetries;
  board = geometry.board();
  k = geometry.k();
  symmetries = rigidSymmetries(board);
  if (k == kQubicSide && std::ranges::count(board.sides(), kQubicSide) == board.dimensions()) {
    addRenumberings(board, symmetries);
  }
  return symmetries;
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

#include "rules/symmetry.hpp"

#include <algorithm>
#include <utility>

namespace vidlicka::grid {

std::optional<Symmetry> Symmetry::of(Mirror mirror, const Board& board) {
  const bool flipsBoth = mirror == Mirror::Centre || mirror == Mirror::Antidiagonal;
  const Symmetry symmetry{.transposes = mirror == Mirror::Diagonal || mirror == Mirror::Antidiagonal,
                          .flipsRows = flipsBoth || mirror == Mirror::Rows,
                          .flipsColumns = flipsBoth || mirror == Mirror::Columns};
  return symmetry.fits(board) ? std::optional(symmetry) : std::nullopt;
}

Step Symmetry::imageOf(Step step) const {
  if (transposes) std::swap(step.rows, step.columns);
  return {flipsRows ? -step.rows : step.rows, flipsColumns ? -step.columns : step.columns};
}

Cell Symmetry::imageOf(const Board& board, Cell cell) const {
  const Step image = imageOf(Step{board.rowOf(cell), board.columnOf(cell)});
  return board.cellAt(image.rows + (flipsRows ? board.rows() - 1 : 0),
                      image.columns + (flipsColumns ? board.columns() - 1 : 0));
}

CellSet Symmetry::imageOf(const Board& board, const CellSet& cells) const {
  CellSet image = CellSet::none(board.cellCount());
  cells.forEach([&](Cell cell) {
    image.add(imageOf(board, cell));
    return true;
  });
  return image;
}

bool Symmetry::keeps(const Board& board, const std::vector<Cell>& cells) const {
  return std::ranges::all_of(
      cells, [&](Cell cell) { return std::ranges::binary_search(cells, imageOf(board, cell)); });
}

}  // namespace vidlicka::grid

#include "families/pieces/movement.hpp"

#include <algorithm>
#include <array>

namespace vidlicka::pieces {

const PieceKind& kindNamed(std::string_view name) {
  static const std::array<PieceKind, 5> kinds{{
      {"knight", "♞", {{1, -2}, {-1, -2}, {-2, 1}, {-2, -1}}, false},
      {"king", "♚", {{0, -1}, {-1, 0}, {-1, -1}}, false},
      {"rook", "♜", {{0, -1}, {-1, 0}}, true},
      {"queen", "♛", {{0, -1}, {-1, 0}, {-1, -1}}, true},
      {"leaper", "♟", {}, false},
  }};
  return *std::ranges::find(kinds, name, &PieceKind::name);
}

bool Movement::isBlocked(Cell cell) const {
  return std::ranges::binary_search(blocked, cell);
}

std::optional<Cell> Movement::shifted(Cell from, grid::Step step) const {
  const int row = board.rowOf(from) + step.rows;
  const int column = board.columnOf(from) + step.columns;
  if (row < 0 || row >= board.rows() || column < 0 || column >= board.columns()) return std::nullopt;
  return board.cellAt(row, column);
}

std::vector<Cell> Movement::targets(Cell from) const {
  std::vector<Cell> found;
  for (const grid::Step step : steps) {
    for (auto cell = shifted(from, step); cell && !isBlocked(*cell); cell = shifted(*cell, step)) {
      found.push_back(*cell);
      if (!kind->slides) break;
    }
  }
  return found;
}

bool Movement::canMove(Cell from) const {
  return std::ranges::any_of(steps, [&](grid::Step step) {
    const std::optional<Cell> cell = shifted(from, step);
    return cell && !isBlocked(*cell);
  });
}

bool Movement::isSymmetric() const {
  const auto hasMirrorStep = [&](grid::Step step) {
    return std::ranges::contains(steps, grid::Step{step.columns, step.rows});
  };
  const auto hasMirrorBlock = [&](Cell cell) { return isBlocked(transposed(cell)); };
  return board.rows() == board.columns() && std::ranges::all_of(steps, hasMirrorStep) &&
         std::ranges::all_of(blocked, hasMirrorBlock);
}

}  // namespace vidlicka::pieces

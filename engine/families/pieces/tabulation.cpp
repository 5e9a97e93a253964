#include "families/pieces/tabulation.hpp"

#include <algorithm>

namespace vidlicka::pieces {

std::optional<Cell> BoardTabulation::cellOf(const State& state) const {
  if (state.numbers.size() != 1) return std::nullopt;
  return static_cast<Cell>(state.numbers.front());
}

bool BoardTabulation::hasFewMoves() const {
  constexpr int kMostDiagonals = 100;
  return !movement().kind->slides || stageCount() <= kMostDiagonals;
}

std::vector<Cell> BoardTabulation::cellsOfStage(int stage) const {
  std::vector<Cell> cells;
  for (int row = std::max(0, stage + 1 - board().columns()); row <= std::min(stage, board().rows() - 1);
       ++row) {
    const Cell cell = board().cellAt(row, stage - row);
    if (has(cell)) cells.push_back(cell);
  }
  return cells;
}

Scene RowTabulation::scene() const {
  Scene scene{board(), Surface::Grid, movement().blocked, StripLayout{0, board().columns()}};
  // The squares keep the names that moves give them.
  scene.naming = [board = board()](Cell cell) { return cell < board.cellCount() ? board.nameOf(cell) : ""; };
  return scene;
}

}  // namespace vidlicka::pieces

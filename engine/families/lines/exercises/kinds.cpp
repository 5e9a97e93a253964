#include "families/lines/exercises/kinds.hpp"
#include "families/exercises.hpp"
#include "families/lines/family.hpp"

namespace vidlicka::lines::exercises {

void addTasks() {
  for (const TaskKind* kind : {&kFork, &kForced, &kFindLines}) {
    addTaskKind(*kind);
  }
}

Message needsLineGame(const Game& game) {
  return lines::positionOf(game) != nullptr ? Message() : "unsuitable.needsLines";
}

Message needsOpenLineGame(const Game& game) {
  const Message obstacle = needsLineGame(game);
  return obstacle.empty() ? needsMoves(game) : obstacle;
}

Message needsAttack(const Game& game) {
  if (Message obstacle = needsOpenLineGame(game); !obstacle.empty()) return obstacle;
  const lines::LinePosition& position = positionIn(game);
  if (position.misere) return "unsuitable.misere";
  return position.completingCells(position.turn).empty() ? Message() : "unsuitable.winsAtOnce";
}

const lines::LinePosition& positionIn(const Game& game) {
  return *lines::positionOf(game);
}

std::vector<Cell> cellsOf(const Board& board, const std::vector<std::string>& moves) {
  std::vector<Cell> cells;
  cells.reserve(moves.size());
  for (const std::string& move : moves) {
    cells.push_back(board.parseCell(move).value());
  }
  return cells;
}

}  // namespace vidlicka::lines::exercises

#include "families/lines/position.hpp"

#include <algorithm>
#include <cassert>

#include "families/lines/bits.hpp"

namespace vidlicka::lines {
namespace {

// The free cells of a line in which the player lacks exactly `missing` marks and nothing is in the way.
std::vector<Cell> gapsIn(const Position& position, const Line& line, Stone player, int missing) {
  int free = 0;
  for (const Cell cell : line) {
    const Stone stone = position.cells[cell];
    if (stone == player) continue;
    if (stone != Stone::None || ++free > missing) return {};
  }
  if (free != missing) return {};
  std::vector<Cell> gaps = line;
  std::erase_if(gaps, [&](Cell cell) { return position.cells[cell] == player; });
  return gaps;
}

CellSet completingSet(const Position& position, Stone player) {
  CellSet completing;
  for (const Line& line : position.geometry->lines()) {
    for (const Cell gap : gapsIn(position, line, player, 1)) {
      completing.add(gap);
    }
  }
  return completing;
}

}  // namespace

Position Position::empty(const Board& board, int k, bool misere) {
  return {Geometry::of(board, k), std::vector<Stone>(board.cellCount()), Stone::O, misere};
}

std::vector<Cell> Position::cellsWith(Stone stone) const {
  std::vector<Cell> found;
  for (Cell cell = 0; cell < board().cellCount(); ++cell) {
    if (cells[cell] == stone) found.push_back(cell);
  }
  return found;
}

Position Position::after(Cell move) const {
  assert(cells[move] == Stone::None);
  Position next = *this;
  next.cells[move] = turn;
  next.turn = opponentOf(turn);
  return next;
}

std::vector<Line> Position::completedLines(Stone player) const {
  std::vector<Line> completed;
  for (const Line& line : geometry->lines()) {
    if (std::ranges::all_of(line, [&](Cell cell) { return cells[cell] == player; }))
      completed.push_back(line);
  }
  return completed;
}

std::optional<Value> Position::outcome() const {
  if (!completedLines(opponentOf(turn)).empty()) return misere ? Value::Win : Value::Loss;
  if (!std::ranges::contains(cells, Stone::None)) return Value::Draw;
  return std::nullopt;
}

std::vector<Cell> Position::completingCells(Stone player) const {
  const CellSet completing = completingSet(*this, player);
  std::vector<Cell> found = freeCells();
  std::erase_if(found, [&](Cell cell) { return !completing.has(cell); });
  return found;
}

std::vector<Cell> Position::forkingCells(Stone player) const {
  std::vector<CellSet> completingAfter(cells.size(), completingSet(*this, player));
  for (const Line& line : geometry->lines()) {
    const std::vector<Cell> gaps = gapsIn(*this, line, player, 2);
    if (gaps.empty()) continue;
    completingAfter[gaps[0]].add(gaps[1]);
    completingAfter[gaps[1]].add(gaps[0]);
  }
  std::vector<Cell> found = freeCells();
  std::erase_if(found, [&](Cell cell) { return !(completingAfter[cell] - CellSet::of(cell)).several(); });
  return found;
}

}  // namespace vidlicka::lines

#include "families/lines/position.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "families/lines/solver/symmetries.hpp"
#include "rules/bits.hpp"

namespace vidlicka::lines {
namespace {

// The free cells of a line in which the player lacks exactly `missing` marks and nothing is in the way.
std::vector<Cell> gapsIn(const LinePosition& position, const Line& line, Stone player, int missing) {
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

CellBits completingSet(const LinePosition& position, Stone player) {
  CellBits completing;
  for (const Line& line : position.geometry->lines()) {
    for (const Cell gap : gapsIn(position, line, player, 1)) {
      completing.add(gap);
    }
  }
  return completing;
}

}  // namespace

LinePosition LinePosition::empty(const Board& board, int k, bool misere) {
  return {Geometry::of(board, k), std::vector<Stone>(board.cellCount()), Stone::O, misere};
}

std::vector<Cell> LinePosition::cellsWith(Stone stone) const {
  std::vector<Cell> found;
  for (Cell cell = 0; cell < board().cellCount(); ++cell) {
    if (cells[cell] == stone) found.push_back(cell);
  }
  return found;
}

LinePosition LinePosition::after(Cell move) const {
  assert(cells[move] == Stone::None);
  LinePosition next = *this;
  next.cells[move] = turn;
  next.turn = opponentOf(turn);
  return next;
}

std::vector<Line> LinePosition::completedLines(Stone player) const {
  std::vector<Line> completed;
  for (const Line& line : geometry->lines()) {
    if (std::ranges::all_of(line, [&](Cell cell) { return cells[cell] == player; }))
      completed.push_back(line);
  }
  return completed;
}

std::optional<Value> LinePosition::outcome() const {
  if (!completedLines(opponentOf(turn)).empty()) return misere ? Value::Win : Value::Loss;
  if (!std::ranges::contains(cells, Stone::None)) return Value::Draw;
  return std::nullopt;
}

std::vector<Cell> LinePosition::completingCells(Stone player) const {
  const CellBits completing = completingSet(*this, player);
  std::vector<Cell> found = freeCells();
  std::erase_if(found, [&](Cell cell) { return !completing.has(cell); });
  return found;
}

std::vector<Cell> LinePosition::forkingCells(Stone player) const {
  std::vector<CellBits> completingAfter(cells.size(), completingSet(*this, player));
  for (const Line& line : geometry->lines()) {
    const std::vector<Cell> gaps = gapsIn(*this, line, player, 2);
    if (gaps.empty()) continue;
    completingAfter[gaps[0]].add(gaps[1]);
    completingAfter[gaps[1]].add(gaps[0]);
  }
  std::vector<Cell> found = freeCells();
  std::erase_if(found, [&](Cell cell) { return !(completingAfter[cell] - CellBits::of(cell)).several(); });
  return found;
}

LineRules::LineRules(LinePosition start)
    : Rules({.alternates = true, .finite = true, .quick = true}), start_(std::move(start)) {}

LinePosition LineRules::positionOf(const State& state) const {
  LinePosition position = start_;
  for (size_t cell = 0; cell < position.cells.size(); ++cell) {
    position.cells[cell] = static_cast<Stone>(state.numbers[cell]);
  }
  position.turn = static_cast<Stone>(state.numbers.back());
  return position;
}

State LineRules::stateOf(const LinePosition& position) {
  State state;
  for (const Stone stone : position.cells) {
    state.numbers.push_back(std::to_underlying(stone));
  }
  state.numbers.push_back(std::to_underlying(position.turn));
  return state;
}

Result<void> LineRules::moves(const State& state, const MoveSink& sink) const {
  for (const Cell cell : positionOf(state).freeCells()) {
    if (!sink({{cell}})) break;
  }
  return {};
}

State LineRules::after(const State& state, const Move& move) const {
  return {stateOf(positionOf(state).after(cellOf(move))).numbers, vidlicka::opponentOf(state.toMove)};
}

Result<Outcome> LineRules::outcome(const State& state) const {
  return positionOf(state).outcome();
}

void LineRules::canonicalize(State& state) const {
  LinePosition position = positionOf(state);
  position.cells = canonicalCells(position);
  state.numbers = stateOf(position).numbers;
}

}  // namespace vidlicka::lines

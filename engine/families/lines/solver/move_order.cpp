#include "families/lines/solver/move_order.hpp"

#include <algorithm>
#include <array>

#include "families/lines/solver/move_list.hpp"
#include "families/lines/solver/position_solver.hpp"

namespace vidlicka::lines {
namespace {

// What a line is worth to a player who lacks so many marks in it. Threats and blocks are left to the search;
// a threat made for no reason only wastes the line.
int worthOf(int missing) {
  constexpr std::array<int, 6> kWorth{0, 24, 24, 24, 7, 2};
  return missing < kWorth.size() ? kWorth[missing] : 1;
}

std::vector<int> scoreCells(const Position& position) {
  std::vector<int> scores(position.cells.size());
  for (const Line& line : position.geometry->lines()) {
    const auto count = [&](Stone stone) {
      return static_cast<int>(
          std::ranges::count(line, stone, [&](Cell cell) { return position.cells[cell]; }));
    };
    const int missing = count(Stone::None);
    int worth = 0;
    if (missing + count(position.turn) == line.size()) worth += 5 * worthOf(missing);
    if (missing + count(opponentOf(position.turn)) == line.size()) worth += 4 * worthOf(missing);
    for (const Cell cell : line) {
      scores[cell] += worth;
    }
  }
  return scores;
}

}  // namespace

std::vector<Cell> orderedMoves(const Position& position, Random& random, int noisePercent) {
  constexpr int kTies = 8;
  const std::vector<int> scores = scoreCells(position);
  MoveList list;
  for (const Cell cell : position.freeCells()) {
    const int looks = scores[cell] * (100 + random.below(noisePercent + 1)) / 100;
    list.add(cell, (position.misere ? -looks : looks) * kTies + random.below(kTies));
  }
  std::vector<Cell> moves;
  while (!list.empty()) {
    moves.push_back(list.takeBest());
  }
  return moves;
}

std::vector<Cell> defencesFirst(const Position& position, std::vector<Cell> moves) {
  if (position.misere) return moves;
  const Stone opponent = opponentOf(position.turn);
  std::vector<Cell> urgent = position.completingCells(opponent);
  if (urgent.empty()) urgent = position.forkingCells(opponent);
  std::ranges::stable_partition(moves, [&](Cell move) { return std::ranges::contains(urgent, move); });
  return moves;
}

Cell chooseWithinHorizon(const Position& position, const std::vector<Cell>& moves, int horizon) {
  constexpr Work kGlance = 20'000;
  SearchContext context(position, {.useBook = false});
  PositionSolver here(position, context);
  here.deepen(kGlance, horizon);
  if (here.verdict().value == Value::Loss) return here.firstKeepingLength(defencesFirst(position, moves));
  if (here.hasValue() && here.verdict().value != Value::Draw)
    return here.solution().best.value_or(moves.front());
  for (const Cell move : moves) {
    PositionSolver next(position.after(move), context);
    next.deepen(kGlance / 4, horizon - 1);
    if (next.verdict().value != Value::Win) return move;
  }
  return moves.front();
}

}  // namespace vidlicka::lines

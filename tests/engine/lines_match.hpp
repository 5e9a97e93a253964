#pragma once

#include <functional>

#include "families/lines/solver/solver.hpp"

namespace vidlicka::lines::testing {

using Contestant = std::function<Cell(const LinePosition&)>;

inline Contestant computer(Level level, Random& random, const std::function<SearchLimits()>& limits) {
  return [=, &random](const LinePosition& position) { return chooseMove(position, level, random, limits()); };
}

// Completes a line, or else blocks one, or else plays anywhere.
inline Contestant oneMoveLookahead(Random& random) {
  return [&random](const LinePosition& position) {
    for (const Stone player : {position.turn, opponentOf(position.turn)}) {
      const std::vector<Cell> completing = position.completingCells(player);
      if (!completing.empty()) return random.pick(completing);
    }
    return random.pick(position.freeCells());
  };
}

struct Score {
  int wins = 0;
  int losses = 0;
};

// The score of `player`, who starts every other game.
inline Score playMatch(const LinePosition& start, const Contestant& player, const Contestant& opponent,
                       int games) {
  Score score;
  for (int game = 0; game < games; ++game) {
    const Stone own = game % 2 == 0 ? Stone::O : Stone::X;
    LinePosition position = start;
    while (!position.outcome()) {
      position = position.after((position.turn == own ? player : opponent)(position));
    }
    if (position.outcome() != Value::Draw)
      ++(position.completedLines(own).empty() ? score.losses : score.wins);
  }
  return score;
}

}  // namespace vidlicka::lines::testing

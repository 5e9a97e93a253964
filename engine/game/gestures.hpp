#pragma once

#include <map>
#include <vector>

#include "game/game.hpp"

namespace vidlicka {

// A legal move that agrees with the taps so far.
struct MatchingMove {
  const Move* move;
  // The places that could be tapped next for it. None if its gesture is whole.
  std::vector<Cell> next;
};

// They point into the game's own list of moves.
std::vector<MatchingMove> candidatesAfter(const Game& game, const std::vector<Cell>& taps);

// The pieces of Look::annotate, for a look that replaces it.

void markLastMove(Scene& scene, const Game& game);
// The places that have been tapped in this turn, and those that can be tapped next.
void markNextTaps(Scene& scene, const Game& game, const Draft& draft);
// On each place that can be tapped next, the value of the best move that goes through it.
void markMoveValues(Scene& scene, const Game& game, const Display& display);
// A badge for each of these, explained.
void markValues(Scene& scene, std::map<Cell, Verdict> values, const Display& display);
// The legend for these values of moves, and the tooltip of the one pointed at.
void explainValues(Scene& scene, const std::map<Cell, Verdict>& values, const Display& display);

}  // namespace vidlicka

#pragma once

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

}  // namespace vidlicka

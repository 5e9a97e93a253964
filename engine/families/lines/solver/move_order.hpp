#pragma once

#include <vector>

#include "core/random.hpp"
#include "families/lines/position.hpp"

namespace vidlicka::lines {

// The legal moves, from the one that looks best. Each move's looks are scaled by a random factor of up to
// 1 + `noisePercent` / 100, and ties fall at random.
std::vector<Cell> orderedMoves(const Position& position, Random& random, int noisePercent);

// The same moves, but first those that block a threat, or else those that take the cell of a fork.
std::vector<Cell> defencesFirst(const Position& position, std::vector<Cell> moves);

// The move of a player who sees `horizon` plies ahead: the quickest win in sight, or else the first of
// `moves` that is not seen to lose. It takes a few milliseconds.
Cell chooseWithinHorizon(const Position& position, const std::vector<Cell>& moves, int horizon);

}  // namespace vidlicka::lines

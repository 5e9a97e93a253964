#pragma once

#include "core/level.hpp"
#include "families/pieces/position.hpp"

namespace vidlicka::pieces {

// Linear in the number of pieces, once the table is filled.
Verdict verdictOf(const Position& position);
// The XOR of the pieces' Grundy numbers.
int grundySum(const Position& position);
// For a position in which a turn is one hop.
Verdict verdictOf(const Position& position, const Hop& hop);
// The squares that a best move of a lone piece reaches.
std::vector<Cell> bestTargets(const Table& table, Cell from);

// These are for an unfinished game. `random` chooses among equal turns.
int pickMovablePiece(const Position& position, Random& random);
Turn bestTurn(const Position& position, Random& random);
Turn chooseTurn(const Position& position, Level level, Random& random);

}  // namespace vidlicka::pieces

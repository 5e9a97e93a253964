#pragma once

#include <cstdint>
#include <vector>

#include "families/lines/position.hpp"

// The first player's wins in Qubic and in five in a row on 15×15: a move for each position on their way in
// which a search would take too long.
//
// A file is a tree, written depth first, one byte a move. A branch is the winner's move, then any number of
// replies, each with the branch that answers it, and then `kEndOfBranch`. A position that arises twice,
// perhaps turned, is written once.
namespace vidlicka::lines::book {

constexpr std::uint8_t kEndOfBranch = 0xFF;
// Where a reply leaves the book of five in a row, the prover wins in so many steps.
constexpr std::int64_t kStepsBeyondFiveBook = 500'000;

LinePosition emptyQubic();
LinePosition emptyFive();

// Whether this is five in a row on 15×15, and `winner` began in the centre or is about to begin.
bool beganAsFiveBook(const LinePosition& position, Stone winner);
// The moves by which a book wins for the player to move: one, and its symmetric twins.
std::vector<Cell> winningMoves(const LinePosition& position);
// Whether a move of a book has just led here.
bool isLost(const LinePosition& position);

}  // namespace vidlicka::lines::book

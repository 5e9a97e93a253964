#pragma once

#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "core/level.hpp"
#include "core/search.hpp"
#include "families/lines/position.hpp"

namespace vidlicka::lines {

struct LineSolution {
  Verdict verdict;
  // Keeps the value, and the length where that is known. In a lost game it is the most natural such defence,
  // and where the value is unknown, the move that looks best. Empty only in a finished game.
  std::optional<Cell> best;
  StopReason stopped = StopReason::None;
};

LineSolution solve(const LinePosition& position, const SearchLimits& limits);

// Reports each legal move of this share as soon as it is proved, the easy ones first. A move may be reported
// again once its length is known; one that is never reported stays unknown.
void solveMoves(const LinePosition& position, const SearchLimits& limits, Shard shard,
                const std::function<void(Cell, Verdict)>& report);

// Whether the game is so small from here on that every search of it ends soon.
bool isAlwaysSolved(const LinePosition& position);

// The computer's move in an unfinished game: by the deadline, unless the game is always solved.
Cell chooseMove(const LinePosition& position, Level level, Random& random, const SearchLimits& limits);

// A win for the player to move by threats alone: both sides' moves in turn, up to the completed line.
// Empty if none is found. Quick enough for a frame.
std::vector<Cell> forcingSequence(const LinePosition& position);

// The same where a move may also be a three, which only threatens a win by threats. The win is proved against
// every defence, and the sequence shows one of the longest. Empty too where k is below 5.
std::vector<Cell> sequenceOfThrees(const LinePosition& position);

// Disjoint pairs of free cells, one inside each line that `attacker` could still complete, so that answering
// within the pair stops them all. Empty if none was found. Quick enough for a frame.
std::optional<std::vector<std::pair<Cell, Cell>>> findPairing(const LinePosition& position, Stone attacker);

}  // namespace vidlicka::lines

#pragma once

#include "families/lines/solver/grid.hpp"

// The Erdős–Selfridge potential of a side: the sum of 2^-missing over its lines. A completed line alone
// has 1. If the defender always takes the cell that lowers the attacker's potential most, the attacker's next
// move cannot raise it by more, so it never reaches 1. That holds as well for any part of the lines, such as
// those that lack at most `mostMissing` marks.
namespace vidlicka::lines {

// Rounding cannot take a sum of 1 or ½ below that: the same steps rounded down to whole numbers reach it too.
template <int Width>
float potentialOf(const Grid<Width>& grid, Side side, int mostMissing = kMaxCells) {
  float potential = 0;
  for (int missing = std::min(mostMissing, grid.k()); missing >= 1; --missing) {
    potential = (potential + static_cast<float>(grid.countLines(side, missing))) / 2;
  }
  return potential;
}

// An attacker who moves first at most doubles the potential.
template <int Width>
bool potentialHolds(const Grid<Width>& grid, Side turn, int mostMissing = kMaxCells) {
  return potentialOf(grid, Attacker, mostMissing) < (turn == Defender ? 1.0F : 0.5F);
}

// The defender's move in that strategy.
template <int Width>
Cell strongestBlock(const Grid<Width>& grid, int mostMissing) {
  Cell best = kNoCell;
  double most = -1;
  for (const Cell cell : grid.free()) {
    double potential = 0;
    for (int missing = std::min(mostMissing, grid.k()); missing >= 1; --missing) {
      potential = (potential + grid.countLinesThrough(cell, Attacker, missing)) / 2;
    }
    if (potential <= most) continue;
    most = potential;
    best = cell;
  }
  return best;
}

}  // namespace vidlicka::lines

#pragma once

#include <vector>

#include "families/lines/position.hpp"

namespace vidlicka::lines {

// The same for two positions exactly when a rotation or a reflection takes one to the other.
std::vector<Stone> canonicalCells(const LinePosition& position);

// The symmetries that are worth their time at every node of a search: a symmetry that the root lacks seldom
// appears below it. They form a group.
std::vector<CellPermutation> searchSymmetries(const LinePosition& root);

// The legal moves, in classes of moves that a symmetry of the position takes to one another.
std::vector<std::vector<Cell>> moveClasses(const LinePosition& position);

}  // namespace vidlicka::lines

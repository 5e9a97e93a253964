#pragma once

#include <vector>

#include "families/lines/symmetry.hpp"

namespace vidlicka::lines {

// The rotations and reflections, and on a board like Qubic's also the maps that turn it inside out.
// The identity is first.
const std::vector<CellPermutation>& lineSymmetries(const Geometry& geometry);

// Those worth their time at every node of a search: a symmetry that the root lacks seldom appears below it.
// They form a group.
std::vector<CellPermutation> searchSymmetries(const LinePosition& root);

// The legal moves, in classes of moves that a symmetry of the position takes to one another.
std::vector<std::vector<Cell>> moveClasses(const LinePosition& position);

}  // namespace vidlicka::lines

#pragma once

#include <vector>

#include "lines/symmetry.hpp"

namespace vidlicka::lines {

// The rotations and reflections, and on a board like Qubic's also the maps that turn it inside out.
// The identity is first.
const std::vector<Symmetry>& lineSymmetries(const Geometry& geometry);

// Those of them that leave the position as it is.
std::vector<Symmetry> symmetriesOf(const Position& position);

// The legal moves, in classes of moves that a symmetry of the position takes to one another.
std::vector<std::vector<Cell>> moveClasses(const Position& position);

}  // namespace vidlicka::lines

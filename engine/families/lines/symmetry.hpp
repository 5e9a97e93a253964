#pragma once

#include <cstdint>
#include <vector>

#include "families/lines/position.hpp"

namespace vidlicka::lines {

// Where each cell goes. Every symmetry takes lines to lines.
using CellPermutation = std::vector<std::uint8_t>;

// The rotations and reflections of a board, the identity first.
std::vector<CellPermutation> rigidSymmetries(const Board& board);

// The same for two positions exactly when a rotation or a reflection takes one to the other.
std::vector<Stone> canonicalCells(const LinePosition& position);

}  // namespace vidlicka::lines

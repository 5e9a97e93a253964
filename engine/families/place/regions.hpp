#pragma once

#include <vector>

#include "families/place/rules.hpp"

namespace vidlicka::place {

// Free squares that belong together: no move elsewhere takes any of them. In rising order.
using FreeRegion = std::vector<Cell>;

// For a game in which both players have the same moves. A square that no move can cover is in no region. The
// regions are in the order of their first squares.
std::vector<FreeRegion> regionsOf(const PlaceRules& rules, const grid::CellSet& free);

}  // namespace vidlicka::place

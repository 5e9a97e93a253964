#pragma once

#include "families/lines/strategy/rule.hpp"
#include "families/lines/strategy/search_board.hpp"

namespace vidlicka::lines::checking {

// What a rule that only recipes use offers the player to move, on that recipe's board.
CellSet cellsByRecipeStep(Rule step, const SearchBoard& board);

}  // namespace vidlicka::lines::checking

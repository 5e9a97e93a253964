#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "families/lines/position.hpp"
#include "families/lines/strategy/rule.hpp"
#include "families/lines/strategy/search_board.hpp"

namespace vidlicka::lines {

// A strategy from Michal Musílek's paper on the 3×…×3 boards, as published or mended.
struct Recipe {
  // Stable, for links: "cube-published".
  std::string_view name;
  int dimensions;
  Stone side;
  Goal goal;
  std::vector<Rule> steps;

  [[nodiscard]] Message title() const;
  // Where the hole is, or what was mended. It gives the checker's answer away.
  [[nodiscard]] Message note() const;
  // The empty board that it is for.
  [[nodiscard]] LinePosition start() const;
};

// By board, each published one before its mended one.
std::span<const Recipe> recipes();
// Null if there is none of that name.
const Recipe* findRecipe(std::string_view name);

}  // namespace vidlicka::lines

namespace vidlicka::lines::checking {

// What a rule that only recipes use offers the player to move, on that recipe's board.
CellBits cellsByRecipeStep(Rule step, const SearchBoard& board);

}  // namespace vidlicka::lines::checking

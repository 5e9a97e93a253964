#pragma once

#include <optional>

#include "core/search.hpp"
#include "rules/rules.hpp"

namespace vidlicka::teach::reply {

// What all the games from one position have in common.
struct GameLength {
  bool isOdd = false;
  // Set if they are all equally long.
  std::optional<Number> plies;
};

// For rules with Grundy numbers, it looks at one part of the position at a time. Empty if some games are odd
// and some even, if one can go on for ever, or if the limits do not suffice.
std::optional<GameLength> lengthByParts(const Rules& rules, const State& state, const SearchLimits& limits);

}  // namespace vidlicka::teach::reply

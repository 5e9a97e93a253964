#pragma once

#include <string>
#include <string_view>

#include "link/link.hpp"
#include "families/trail/rules.hpp"

namespace vidlicka::trail {

constexpr int kMostSteps = 64;
constexpr int kMostCards = 1000;

Result<Setup> readSetup(const Link& link);

// A square "2.3", or the number on a card.
Result<Cell> parsePlace(const Setup& setup, std::string_view text);
std::string nameOf(const Setup& setup, Cell place);
// As in a sentence.
std::string labelOf(const Setup& setup, Cell place);

}  // namespace vidlicka::trail

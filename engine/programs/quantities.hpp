#pragma once

#include <optional>
#include <string>
#include <vector>

#include "link/numbers.hpp"
#include "programs/format.hpp"

namespace vidlicka::programs {

// A number or a list of a game that differs from case to case.
struct Varying {
  std::string name;
  // For a list of squares there are two: their rows, and their columns.
  std::vector<Interval> items;
  // Only a list has them.
  std::optional<Interval> lengths;
  // Its items rise, as the amounts that may be taken do.
  bool isSet = false;
  // A start value that has to be its length.
  std::string lengthName;
};

// Those that the program's input tells, with their ranges from `vary`. There are none in a rule text whose
// positions can only be reached by play.
Result<std::vector<Varying>> quantitiesOf(const Link& exercise, const Game& game,
                                          const ProgramFormat& format);

// The keys that give the game these values. They may make an impossible position.
Link keysWith(const Game& game, const std::vector<Varying>& quantities, const std::vector<Numbers>& values);

}  // namespace vidlicka::programs

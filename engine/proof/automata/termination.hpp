#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proof/automata/game_model.hpp"

namespace vidlicka::automata {

// A sum of some of a position's numbers that cannot fall, or rise, for ever.
struct Quantity {
  // "row + column"
  std::string name;
  bool rises = false;
  // What falls: the sum, or its negative.
  Term term;
};

// Why every game ends: each move brings one of these nearer to its bound, and leaves the earlier ones as they
// are. It relies on the model being closed. Empty if no such list was found.
std::optional<std::vector<Quantity>> whyItEnds(Arithmetic& math, GameModel& model);

}  // namespace vidlicka::automata

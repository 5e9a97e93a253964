#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "game/game.hpp"

namespace vidlicka::authoring {

// A number of a game that a sweep can vary.
struct Parameter {
  enum class Kind : std::uint8_t {
    // Of a rule text.
    StartValue,
    // One that `Editor::withNumbers` takes: a heap, or the row or the column of a piece.
    Variable,
    // The rows or the columns among `Editor::settings`.
    Side,
    // Any other number among them.
    Setting,
  };

  // In lower case.
  std::string name;
  Number value = 0;
  Kind kind = Kind::StartValue;
};

// Those of the game's start.
std::vector<Parameter> parametersOf(const Game& game);

// `position` is a link that opens `game`. The result may be an impossible position; opening it says why.
Result<Link> withParameters(Link position, const Game& game, const std::vector<Parameter>& changed);

// Drops the entries of `set` whose names, in lower case, pass the test.
Link withoutStartValues(Link link, const std::function<bool(const std::string&)>& isDropped);

}  // namespace vidlicka::authoring

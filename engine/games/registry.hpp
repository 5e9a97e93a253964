#pragma once

#include "core/game.hpp"

namespace vidlicka {

// The start position of a link, before its `play`. Any key that is neither the game's nor a view key is a
// fault.
Result<GamePtr> openStart(const Link& link);
// Refuses every key but the view keys, for a link that names no game.
Result<void> checkViewKeysOnly(const Link& link);
// Every key that some link may have.
std::vector<std::string_view> knownKeys();

}  // namespace vidlicka

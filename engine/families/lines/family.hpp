#pragma once

#include "game/game.hpp"
#include "families/lines/position.hpp"

namespace vidlicka::lines {

extern const Family kFamily;

// Null in a game of another family. It lasts as long as the game does.
const Position* positionOf(const Game& game);
Message nameOf(Stone player);

}  // namespace vidlicka::lines

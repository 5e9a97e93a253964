#pragma once

#include "game/game.hpp"
#include "families/pieces/position.hpp"

namespace vidlicka::pieces {

extern const Family kFamily;

// Null in a game of another family. It lasts as long as the game does.
const Position* positionOf(const Game& game);

}  // namespace vidlicka::pieces

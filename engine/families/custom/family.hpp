#pragma once

#include "families/custom/rules.hpp"
#include "game/game.hpp"

namespace vidlicka::custom {

extern const Family kFamily;

// Null in a game of another family. They last as long as the game does.
const CustomRules* rulesOf(const Game& game);

}  // namespace vidlicka::custom

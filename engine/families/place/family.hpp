#pragma once

#include "families/place/rules.hpp"
#include "game/family.hpp"

namespace vidlicka::place {

constexpr Key kTile{"tile"};
constexpr Key kOther{"other"};
constexpr Key kTurning{"turning", KeyType::Choice, KeyRole::Position, "1,0"};

extern const Family kFamily;

// Null for a game of another family.
const PlaceRules* rulesOf(const Game& game);

}  // namespace vidlicka::place

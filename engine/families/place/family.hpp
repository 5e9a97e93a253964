#pragma once

#include "families/place/rules.hpp"
#include "game/family.hpp"

namespace vidlicka::place {

constexpr Key kTile{"tile"};
constexpr Key kOther{"other"};
constexpr Key kTurning{"turning", KeyType::Choice, KeyRole::Position, "1,0"};

// Besides "block". They draw a tile on the board, square by square.
constexpr std::string_view kTileBrush = "tile";
constexpr std::string_view kOtherBrush = "other";

extern const Family kFamily;
std::shared_ptr<const Editor> editorOf(std::shared_ptr<const PlaceRules> rules);

// Null for a game of another family.
const PlaceRules* rulesOf(const Game& game);

}  // namespace vidlicka::place

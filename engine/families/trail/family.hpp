#pragma once

#include "game/family.hpp"
#include "families/trail/rules.hpp"

namespace vidlicka::trail {

constexpr Key kSteps{"steps"};
constexpr Key kCards{"cards", KeyType::Numbers};
constexpr Key kNext{"next", KeyType::Formula};
constexpr Key kAt{"at", KeyType::Cells};

extern const Family kFamily;

// Null for a game of another family.
const TrailRules* rulesOf(const Game& game);

}  // namespace vidlicka::trail

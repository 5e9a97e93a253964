#pragma once

#include <string>
#include <string_view>

#include "families/trail/rules.hpp"
#include "game/family.hpp"
#include "link/link.hpp"

namespace vidlicka::trail {

constexpr int kMostCards = 1000;

Result<TrailSetup> readSetup(const Link& link);

// A square "2.3", or the number on a card.
Result<Cell> parsePlace(const TrailSetup& setup, std::string_view text);
std::string nameOf(const TrailSetup& setup, Cell place);
// As in a sentence.
std::string labelOf(const TrailSetup& setup, Cell place);

constexpr Key kSteps{"steps"};
constexpr Key kCards{"cards", KeyType::Numbers};
constexpr Key kNext{"next", KeyType::Formula};
constexpr Key kAt{"at", KeyType::Cells};

extern const Family kFamily;
std::shared_ptr<const Editor> editorOf(std::shared_ptr<const TrailRules> rules);

// Null for a game of another family.
const TrailRules* rulesOf(const Game& game);

}  // namespace vidlicka::trail

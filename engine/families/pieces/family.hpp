#pragma once

#include "families/pieces/rules.hpp"
#include "game/game.hpp"
#include "link/link.hpp"

namespace vidlicka::pieces {

constexpr std::string_view kGames = "knight,king,rook,queen,leaper";
constexpr Key kAt{"at", KeyType::Cells};
constexpr Key kSteps{"steps", KeyType::Notation};
constexpr Key kMove{"move", KeyType::Choice, KeyRole::Position, "any,one"};

Result<PiecePosition> readPosition(const Link& link);
Link writePosition(const PiecePosition& position);

extern const Family kFamily;
std::shared_ptr<const Editor> editorOf(std::shared_ptr<const PieceRules> rules);

// Null in a game of another family. It lasts as long as the game does.
const PiecePosition* positionOf(const Game& game);

}  // namespace vidlicka::pieces

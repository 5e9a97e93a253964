#pragma once

#include "link/link.hpp"
#include "families/pieces/position.hpp"

namespace vidlicka::pieces {

constexpr std::string_view kGames = "knight,king,rook,queen,leaper";
constexpr Key kAt{"at", KeyType::Cells};
constexpr Key kSteps{"steps", KeyType::Notation};
constexpr Key kMove{"move", KeyType::Choice, KeyRole::Position, "any,one"};

Result<Position> readPosition(const Link& link);
Link writePosition(const Position& position);
std::string writeSteps(const std::vector<Step>& steps);

}  // namespace vidlicka::pieces

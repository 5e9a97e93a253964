#pragma once

#include <string>
#include <vector>

#include "exercises/task_kind.hpp"
#include "families/lines/position.hpp"

// The kinds of task, which have a file each, and what they share.
namespace vidlicka::lines::exercises {

extern const TaskKind kFork;
extern const TaskKind kForced;
extern const TaskKind kFindLines;

// Obstacles.
Message needsLineGame(const Game& game);
Message needsOpenLineGame(const Game& game);
// Threats have to matter: it is not misère, and nothing wins at once.
Message needsAttack(const Game& game);

// Of a game that passes `needsLineGame`.
const lines::LinePosition& positionIn(const Game& game);
// The cells of its legal moves.
std::vector<Cell> cellsOf(const Board& board, const std::vector<std::string>& moves);

}  // namespace vidlicka::lines::exercises

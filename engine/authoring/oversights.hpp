#pragma once

#include <optional>
#include <vector>

#include "families/custom/rules.hpp"
#include "search/game_graph.hpp"

// Signs that a text which reads well does not say what its author meant.
namespace vidlicka::authoring {

// A warning if `first wins if stuck and …` leaves other stuck positions to the final `win if stuck`. It is
// empty where the whole game, if given, has no such position.
Message missingOtherwise(const custom::CustomRules& rules, const StateTable* wholeGame = nullptr);

// Warnings of lines that seldom mean what they say: a `k` that hides a `K`, an `if` after the colon that
// makes a move a pass, and a `player` in `win if` that is taken for the one who has just moved.
std::vector<Message> likelySlips(const custom::CustomRules& rules);

// A warning if a game from the furthest of these positions goes on and on, while one of its numbers leaves
// behind all that the text names.
Message runawayNumber(const custom::CustomRules& rules, const StateTable& states);

struct EndlessPlay {
  std::vector<Move> opening;
  // They lead back to the position after the opening.
  std::vector<Move> cycle;
};

std::optional<EndlessPlay> findEndlessPlay(const custom::CustomRules& rules, const GameGraph& graph,
                                           const Deadline& deadline);

}  // namespace vidlicka::authoring

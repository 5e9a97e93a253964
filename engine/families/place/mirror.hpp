#pragma once

#include <optional>

#include "families/place/rules.hpp"

// docs/solvers.md says why a look at single moves settles the whole game.
namespace vidlicka::place {

// Whether the player who is not to move can answer every move with its image, until the end of the game.
// Under the normal ending that player then wins. For a mirror with an opening move, ask about the state after
// it.
bool mirrorAnswers(const PlaceRules& rules, const State& state, Mirror mirror);

// A legal move whose image cannot be played straight after it.
std::optional<Placement> unansweredMove(const PlaceRules& rules, const State& state, Mirror mirror);

struct MirrorPlan {
  Mirror mirror = Mirror::Centre;
  // With it, the player to move opens so and then mirrors. Without it, the other player mirrors.
  std::optional<Placement> opening;
};

// A mirror that wins for one of the players. The work is bounded, so a rare opening of a large tile may be
// missed.
std::optional<MirrorPlan> findMirror(const PlaceRules& rules, const State& state);

// For the position after a move that a mirror answers: that mirror, with the move's image as its opening.
// `findMirror` knows no last move, so it may open with another that serves as well.
std::optional<MirrorPlan> mirrorAfter(const PlaceRules& rules, const State& before, Placement move);

}  // namespace vidlicka::place

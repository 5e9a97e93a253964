#pragma once

#include "exercises/reply/places.hpp"

namespace vidlicka::line_exercises {

// Registers `fork`, `forced`, `lines` and `strategy`.
void addTasks();
// Registers what a lesson may claim of a line game.
void addMeasures();

}  // namespace vidlicka::line_exercises

namespace vidlicka::piece_exercises {

// Registers what a lesson may claim of a piece game.
void addMeasures();

}  // namespace vidlicka::piece_exercises

// The places and the local proofs that each family gives to "I answer so". docs/replies.md has the proofs.
namespace vidlicka::reply_games {

using reply::kNoPartner;
using reply::LocalProof;
using reply::Partners;
using reply::partnersOf;
using reply::Places;
using reply::PlacesPtr;
using reply::ReplyClaim;

PlacesPtr placesOfPlacing(const GamePtr& start);
PlacesPtr placesOfTrail(const GamePtr& start);
PlacesPtr placesOfLines(const GamePtr& start);
PlacesPtr placesOfHeaps(const GamePtr& start);
PlacesPtr placesOfOwnGame(const GamePtr& start);

}  // namespace vidlicka::reply_games

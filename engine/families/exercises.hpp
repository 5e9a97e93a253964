#pragma once

#include "proof/reply/places.hpp"

// What each family adds to the exercises. `findPlaces` gives "I answer so" its places and its local proofs,
// or null for another family's game. `addMeasures` registers what a lesson may claim of its games.

namespace vidlicka {
// strategies.cpp
void addStrategyTask();
}  // namespace vidlicka

namespace vidlicka::lines::exercises {
// Registers `fork`, `forced` and `lines`.
void addTasks();
void addMeasures();
reply::PlacesPtr findPlaces(const GamePtr& start);
}  // namespace vidlicka::lines::exercises

namespace vidlicka::pieces::exercises {
void addMeasures();
}  // namespace vidlicka::pieces::exercises

namespace vidlicka::place::exercises {
reply::PlacesPtr findPlaces(const GamePtr& start);
}  // namespace vidlicka::place::exercises

namespace vidlicka::trail::exercises {
reply::PlacesPtr findPlaces(const GamePtr& start);
}  // namespace vidlicka::trail::exercises

namespace vidlicka::heaps::exercises {
reply::PlacesPtr findPlaces(const GamePtr& start);
}  // namespace vidlicka::heaps::exercises

namespace vidlicka::custom::exercises {
reply::PlacesPtr findPlaces(const GamePtr& start);
}  // namespace vidlicka::custom::exercises

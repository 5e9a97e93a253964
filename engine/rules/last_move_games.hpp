#pragma once

#include <algorithm>

#include "core/search.hpp"
#include "rules/rules.hpp"

// What the rules and the solvers of placing games and trails have in common.
namespace vidlicka::grid {

// For a game that uses up its places, and that the last move decides.
inline Traits lastMoveTraits(bool impartial, bool misere) {
  return {.alternates = true,
          .impartial = impartial,
          .endsWhenStuck = true,
          .normalPlay = !misere,
          .finite = true,
          .quick = true,
          .decisive = true};
}

// For a search that may prove nothing, after which a move has still to be chosen.
inline SearchLimits leavingTimeToGuess(const SearchLimits& limits) {
  constexpr double kSecondsToGuess = 0.1;
  const double seconds = limits.deadline.secondsLeft();
  return limits.within(seconds - std::clamp(seconds / 4, 0.0, kSecondsToGuess));
}

}  // namespace vidlicka::grid

#pragma once

#include <vector>

#include "core/search.hpp"
#include "families/lines/strategy/strategy.hpp"

namespace vidlicka::lines {

// "Playing `side` from here by this strategy always reaches this goal."
struct RuleListClaim {
  LinePosition position;
  // The moves that led to `position`, if any are known. `mirror` answers the last.
  std::vector<Cell> moves;
  LineStrategy strategy;
  Stone side = Stone::O;
  Goal goal = Goal::NotLose;
};

// Plays every cell on offer against every reply. The only error is a recipe that does not suit the claim.
// A position counts each time that the search comes to it. `onProgress` is called whenever `clearedPlies`
// grows, and ten times a second in between.
Result<proof::Report> checkStrategy(const RuleListClaim& claim, const SearchLimits& limits,
                                    const proof::ProgressListener& onProgress = {});

}  // namespace vidlicka::lines

#pragma once

#include <cstdint>
#include <functional>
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

struct CheckProgress {
  // A position counts each time that the search comes to it.
  std::int64_t positions = 0;
  // No game that ends within so many more plies misses the goal.
  int clearedPlies = 0;
};

enum class RuleListFinding : std::uint8_t { Holds, Fails, OutOfTime, OutOfMemory };

struct CheckReport {
  RuleListFinding finding = RuleListFinding::OutOfTime;
  CheckProgress progress;
  // A game that misses the goal: both sides' moves from the claim's position to the end. With `Fails` it is a
  // shortest one. A check that was cut short may have found one too, without proving it shortest.
  std::vector<Cell> counterexample;
};

using ProgressListener = std::function<void(const CheckProgress&)>;

// Plays every cell on offer against every reply. The only error is a recipe that does not suit the claim.
// `onProgress` is called whenever `clearedPlies` grows, and ten times a second in between.
Result<CheckReport> checkStrategy(const RuleListClaim& claim, const SearchLimits& limits,
                                  const ProgressListener& onProgress = {});

}  // namespace vidlicka::lines

#pragma once

#include "exercises/reply/plan.hpp"
#include "exercises/strategy/strategy.hpp"

namespace vidlicka::reply {

// Holds a plan that has a method against every opponent. `start` ends in the position that it was read with.
StrategyReport checkPlan(const Plan& plan, const Record& start, const SearchLimits& limits,
                         const Strategy::Progress& onProgress);

}  // namespace vidlicka::reply

#pragma once

#include "proof/reply/plan.hpp"

namespace vidlicka::reply {

// Holds a plan that has a method against every opponent. `start` ends in the position that it was read with.
Result<proof::Report> checkPlan(const Plan& plan, const Record& start, const SearchLimits& limits,
                                const proof::ProgressListener& onProgress);

}  // namespace vidlicka::reply

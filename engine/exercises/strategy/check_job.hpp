#pragma once

#include "exercises/strategy/strategy.hpp"
#include "play/oracle.hpp"

namespace vidlicka::teach {

void addCheckJob();
// Checks a strategy against every opponent, from the setup's start.
Job checkJob(const Setup& setup, const Strategy& strategy);
// What it has said so far. One that was stopped stays `Unfinished`.
StrategyReport readCheck(const JobProgress& progress);

}  // namespace vidlicka::teach

#pragma once

#include "play/oracle.hpp"

namespace vidlicka {

// Runs a job of any kind: in a worker, or on the spot.
void runJob(const Job& job, const SearchLimits& limits, const Job::Emit& emit);

}  // namespace vidlicka

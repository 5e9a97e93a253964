#include "app/jobs.hpp"

#include "play/questions.hpp"

namespace vidlicka {

void runJob(const Job& job, const SearchLimits& limits, const Job::Emit& emit) {
  runGameJob(job, limits, emit);
}

}  // namespace vidlicka

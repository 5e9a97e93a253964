#include "app/jobs.hpp"

#include "play/questions.hpp"
#include "teach/jobs.hpp"

namespace vidlicka {

void runJob(const Job& job, const SearchLimits& limits, const Job::Emit& emit) {
  if (job.kind == "check") return teach::runCheckJob(job, limits, emit);
  if (job.kind == "another") return teach::runAnotherJob(job, limits, emit);
  runGameJob(job, limits, emit);
}

}  // namespace vidlicka

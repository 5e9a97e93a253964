#include "exercises/strategy/check_job.hpp"

#include <string>

#include "exercises/task_kind.hpp"
#include "link/keys.hpp"
#include "play/job_kind.hpp"

namespace vidlicka::teach {

JOB_FIELDS(StrategyReport, finding, positions, clearedPlies, counterexample, remark)

namespace {

Result<void> check(const std::string& exercise, const SearchLimits& limits,
                   const Reporter<StrategyReport>& report) {
  Context context;
  const Result<Setup> setup =
      Link::parse(exercise).and_then([&](const Link& link) { return Setup::read(context, link); });
  if (!setup) return failure(setup.error());
  return setup->kind->readStrategy(*setup)
      .and_then([&](const StrategyPtr& strategy) { return strategy->check(limits, report); })
      .transform(report);
}

constexpr JobKind<std::string, StrategyReport> kCheck{"check", check};

}  // namespace

void addCheckJob() {
  addJobKind(kCheck);
}

Job checkJob(const Setup& setup, const Strategy& strategy) {
  constexpr double kSeconds = 600;
  return kCheck.job(setup.start.link().set(keys::kTask, setup.kind->name).setAll(strategy.link()).text(),
                    kSeconds);
}

StrategyReport readCheck(const JobProgress& progress) {
  return kCheck.lastReport(progress).value_or(StrategyReport{});
}

}  // namespace vidlicka::teach

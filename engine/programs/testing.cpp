#include "programs/testing.hpp"

#include <algorithm>
#include <utility>

namespace vidlicka::programs {

struct JudgeRequest {
  std::string exercise;
  std::vector<ProgramCase> cases;
  std::vector<ProgramRun> runs;
};

JOB_FIELDS(ProgramRun, end, output, cause, line)
JOB_FIELDS(RunJudgement, isDecided, fault, reason, move)
JOB_FIELDS(JudgeRequest, exercise, cases, runs)

namespace {

constexpr double kSecondsForCases = 20;
constexpr double kSecondsForJudging = 60;

Result<void> runCasesJob(const std::string& exercise, const SearchLimits& limits,
                         const Reporter<CaseSet>& report) {
  return Link::parse(exercise).transform(
      [&](const Link& link) { report(makeCases(link, kUsualCaseCount, limits)); });
}

// Up to the first fault.
Result<void> runJudgeJob(const JudgeRequest& request, const SearchLimits& /*limits*/,
                         const Reporter<std::vector<RunJudgement>>& report) {
  return Link::parse(request.exercise).transform([&](const Link& exercise) {
    std::vector<RunJudgement> all;
    while (all.size() < request.runs.size() && (all.empty() || all.back().fault.empty())) {
      all.push_back(judge(exercise, request.cases[all.size()], request.runs[all.size()], kSecondsInPage));
    }
    report(all);
  });
}

Result<void> lackPython(const PythonRequest& /*request*/, const SearchLimits& /*limits*/,
                        const Reporter<PythonReport>& report) {
  report({.event = "unavailable"});
  return {};
}

const JobKind<JudgeRequest, std::vector<RunJudgement>> kJudgeJob{"program-judge", runJudgeJob};

RunEnd runEndOf(std::string_view event) {
  if (event == "finished") return RunEnd::Finished;
  if (event == "timed-out") return RunEnd::TimedOut;
  return event == "flooded" ? RunEnd::Flooded : RunEnd::Crashed;
}

}  // namespace

const JobKind<std::string, CaseSet> kCasesJob{"program-cases", runCasesJob};
const JobKind<PythonRequest, PythonReport> kPythonJob{"python", lackPython};

void addTestingJobs() {
  addJobKind(kCasesJob);
  addJobKind(kJudgeJob);
  addJobKind(kPythonJob);
}

std::optional<CaseSet> askCases(Oracle& oracle, const Link& exercise) {
  const JobProgress& progress = oracle.ask(kCasesJob.job(exercise.text(), kSecondsForCases), false);
  if (!progress.done) return std::nullopt;
  return kCasesJob.lastReport(progress).value_or(CaseSet{.fault = "program.noCases"});
}

PythonCall::PythonCall(const std::string& code, std::vector<std::string> inputs, int attempt)
    : job_(kPythonJob.job({code, std::move(inputs), kSecondsInPage, kMostOutput, attempt}, kSecondsInPage)) {}

void PythonCall::update(Oracle& oracle) {
  if (phase == Phase::Done || phase == Phase::Unavailable) return;
  const JobProgress& progress = oracle.ask(job_, false);
  for (; reportsRead_ < progress.reports.size(); ++reportsRead_) {
    auto report = parseJson(progress.reports[reportsRead_]).get<PythonReport>();
    phase = report.event == "loading" ? Phase::Loading : Phase::Running;
    percent = report.percent;
    if (report.event == "unavailable") {
      phase = Phase::Unavailable;
      return;
    }
    if (report.event == "loading" || report.event == "ready") continue;
    const Message cause =
        report.error.empty() ? "program.pythonStopped" : Message::literal(startOf(report.error, 300));
    runs.push_back({runEndOf(report.event), std::move(report.output), cause, report.line});
  }
  if (progress.done) phase = Phase::Done;
}

void TestRun::update(Oracle& oracle, const std::vector<ProgramCase>& cases) {
  while (!isOver_ && testBatch(oracle, cases)) {
    isOver_ = failed_ || call_ || judged_ == std::ssize(cases);
  }
}

bool TestRun::testBatch(Oracle& oracle, const std::vector<ProgramCase>& cases) {
  constexpr int kFirstBatch = 16;
  constexpr int kLargestBatch = 64;
  const auto first = cases.begin() + judged_;
  const auto last =
      first + std::min<std::ptrdiff_t>(std::clamp(judged_, kFirstBatch, kLargestBatch), cases.end() - first);
  if (!call_) {
    std::vector<std::string> inputs;
    for (auto each = first; each != last; ++each) {
      inputs.push_back(each->input);
    }
    call_.emplace(code_, std::move(inputs), attempt_);
  }
  call_->update(oracle);
  if (call_->phase != PythonCall::Phase::Done) return call_->phase == PythonCall::Phase::Unavailable;
  if (!judging_) judging_ = kJudgeJob.job({exercise_.text(), {first, last}, call_->runs}, kSecondsForJudging);
  // Comparing two texts takes no search.
  const JobProgress& progress = oracle.ask(*judging_, exercise_.choice<Asked>(kAsk) == Asked::Value);
  if (!progress.done) return false;
  const std::vector<RunJudgement> all = kJudgeJob.lastReport(progress).value_or(std::vector<RunJudgement>());
  if (all.empty()) return true;
  for (const RunJudgement& judgement : all) {
    if (!judgement.fault.empty()) failed_ = {judged_, call_->runs[all.size() - 1], judgement};
    if (judgement.fault.empty() && judgement.isDecided) ++passed_;
    ++judged_;
  }
  call_.reset();
  judging_.reset();
  return true;
}

}  // namespace vidlicka::programs

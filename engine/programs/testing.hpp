#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/job_kind.hpp"
#include "programs/cases.hpp"

// Testing in the page, where making the cases, running Python and judging are each a job.
namespace vidlicka::programs {

struct PythonRequest {
  std::string code;
  // It runs on each in turn, until a run does not finish. With none, Python is only started.
  std::vector<std::string> inputs;
  double seconds = 0;
  int mostOutput = 0;
  // The same program is run anew whenever the student asks.
  int attempt = 0;
};
JOB_FIELDS(PythonRequest, code, inputs, seconds, mostOutput, attempt)

// web/src/python/messages.ts is the other side, and says what each event means.
struct PythonReport {
  std::string event;
  int percent = 0;
  std::string output;
  std::string error;
  int line = 0;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(PythonReport, event, percent, output, error, line)

// The shell does this job itself. The engine's own runner only says that it has no Python.
extern const JobKind<PythonRequest, PythonReport> kPythonJob;

// Python in a page is slower than on a judge, and slower still on a phone.
constexpr double kSecondsInPage = 4;

// Python at work on some inputs.
class PythonCall {
 public:
  enum class Phase : std::uint8_t { Loading, Running, Done, Unavailable };

  PythonCall(const std::string& code, std::vector<std::string> inputs, int attempt);
  // Asks for it in this round, and takes in what has come.
  void update(Oracle& oracle);

  Phase phase = Phase::Running;
  // Of the download.
  int percent = 0;
  std::vector<ProgramRun> runs;

 private:
  Job job_;
  size_t reportsRead_ = 0;
};

// The page has no use for a case's `at`.
JOB_FIELDS(ProgramCase, keys, input, expected, verdict, best, isLarge)
JOB_FIELDS(CaseSet, cases, bounds, fault)

// Its request is the exercise's link.
extern const JobKind<std::string, CaseSet> kCasesJob;

// Empty while they are being made.
std::optional<CaseSet> askCases(Oracle& oracle, const Link& exercise);

struct FailedCase {
  int index = 0;
  ProgramRun run;
  RunJudgement judgement;
};

// One press of Test. The cases go in batches that grow, so that an early fault does not wait for a slow run.
class TestRun {
 public:
  TestRun(Link exercise, std::string code, int attempt)
      : exercise_(std::move(exercise)), code_(std::move(code)), attempt_(attempt) {}

  void update(Oracle& oracle, const std::vector<ProgramCase>& cases);

  [[nodiscard]] bool isOver() const { return isOver_; }
  [[nodiscard]] int casesRun() const { return judged_ + (call_ ? static_cast<int>(call_->runs.size()) : 0); }
  [[nodiscard]] int passed() const { return passed_; }
  [[nodiscard]] const std::optional<FailedCase>& failed() const { return failed_; }
  // It is left only where the run ends for want of Python or of a judge.
  [[nodiscard]] const std::optional<PythonCall>& call() const { return call_; }

 private:
  // False while it has to wait.
  bool testBatch(Oracle& oracle, const std::vector<ProgramCase>& cases);

  Link exercise_;
  std::string code_;
  int attempt_;
  std::optional<PythonCall> call_;
  std::optional<Job> judging_;
  int judged_ = 0;
  int passed_ = 0;
  std::optional<FailedCase> failed_;
  bool isOver_ = false;
};

void addTestingJobs();
// Registers `task=program` and those jobs.
void addProgramTask();

}  // namespace vidlicka::programs

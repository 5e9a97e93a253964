#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "app_driver.hpp"
#include "programs/testing.hpp"

namespace vidlicka {

// Stands in for the shell's Python while it lives. "say TEXT" prints that text, "crash" crashes, "slow" runs
// out of time on a long input, and any other program is right. tests/cli/program.test.ts runs real ones.
class PretendPython {
 public:
  explicit PretendPython(int caseCount) {
    runs = 0;
    count = caseCount;
    addJobKind(JobKind<std::string, programs::CaseSet>{programs::kCasesJob.name, makeCases});
    addJobKind(JobKind<programs::PythonRequest, programs::PythonReport>{programs::kPythonJob.name, run});
  }
  PretendPython(const PretendPython&) = delete;
  ~PretendPython() { programs::addTestingJobs(); }

  static inline int runs = 0;

 private:
  static Result<void> makeCases(const std::string& exercise, const SearchLimits& limits,
                                const Reporter<programs::CaseSet>& report) {
    made = programs::makeCases(Link::parse(exercise).value(), count, limits);
    report(made);
    return {};
  }

  static Result<void> run(const programs::PythonRequest& request, const SearchLimits& /*limits*/,
                          const Reporter<programs::PythonReport>& report) {
    for (const std::string& input : request.inputs) {
      ++runs;
      if (request.code == "crash" || (request.code == "slow" && input.size() > 9)) {
        report({.event = request.code == "slow" ? "timed-out" : "crashed", .error = "NameError", .line = 1});
        break;
      }
      const auto asked = std::ranges::find(made.cases, input, &programs::ProgramCase::input);
      report({.event = "finished",
              .output = request.code.starts_with("say ") ? request.code.substr(4) : asked->expected});
    }
    return {};
  }

  static inline int count = 0;
  static inline programs::CaseSet made;
};

inline void giveProgram(AppDriver& student, const std::string& code) {
  const PretendPython python(4);
  student.app.context().inSite = true;
  student.act("code", code);
  student.act("check");
}

}  // namespace vidlicka

#include <iostream>
#include <string>
#include <vector>

#include "commands.hpp"
#include "course/lint.hpp"
#include "course/reader.hpp"
#include "families/bundle.hpp"

namespace vidlicka::cli {

int lint(const Options& options) {
  registerMeasures();
  const Result<Lesson> lesson = readFileStart(options.lessonFile, kMaxLinkBytes + 1).and_then(readLesson);
  if (!lesson) return refuse(options, lesson.error());
  const LintReport report = lintLesson(*lesson, options.seconds);
  for (const Message& fault : report.faults) {
    refuse(options, fault);
  }
  if (!report.faults.empty()) return kBadInput;
  const Message summary =
      Message("lessonFile.fine").with("steps", lesson->steps.size()).with("claims", report.claimsChecked);
  std::cout << options.say(summary) << '\n';
  return kSuccess;
}

}  // namespace vidlicka::cli

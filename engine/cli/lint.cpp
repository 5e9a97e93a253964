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
  const Result<teach::Lesson> lesson =
      readFileStart(options.lessonFile, kMaxLinkBytes + 1).and_then(teach::readLesson);
  if (!lesson) return refuse(options, lesson.error());
  const teach::LintReport report = teach::lintLesson(*lesson, options.seconds);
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

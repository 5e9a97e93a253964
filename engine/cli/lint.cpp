#include <iostream>
#include <string>
#include <vector>

#include "authoring/diagnosis.hpp"
#include "commands.hpp"
#include "core/text.hpp"
#include "course/lint.hpp"
#include "course/reader.hpp"
#include "families/bundle.hpp"
#include "families/custom/look.hpp"

namespace vidlicka::cli {
namespace {

// What the author's screen says of it.
int lintRules(Options options) {
  const Result<std::string> text = readRuleFile(options.lintedFile);
  if (!text) return refuse(options, text.error());
  options.ruleText = *text;
  authoring::Diagnosis found;
  std::vector<Message> wishes;
  const Result<void> ran = positionWithRules(options, "").and_then([&](const std::string& position) {
    if (const Result<GamePtr> game = JobPosition{position}.open())
      wishes = static_cast<const custom::CustomLook&>(*(*game)->variant().look).wordsWanted(**game);
    return authoring::kDiagnosisJob.run({position}, options.limits(),
                                        [&](const authoring::Diagnosis& latest) { found = latest; });
  });
  if (!ran) return refuse(options, ran.error());
  if (!found.fault.empty()) return refuse(options, found.fault);
  for (const Message& warning : found.warnings) {
    warn(options, warning);
  }
  std::vector<Message> sentences = found.remarks;
  if (found.warnings.empty()) sentences.emplace_back("cli.fineRules");
  sentences.push_back(
      Message(found.countedAll ? "author.positions" : "author.manyPositions").with("n", found.positions));
  std::cout << options.say(Message::sentences(sentences)) << '\n';
  for (const Message& wish : wishes) {
    std::cout << options.say(wish) << '\n';
  }
  return kSuccess;
}

}  // namespace

int lint(const Options& options) {
  if (lowerCase(options.lintedFile).ends_with(".game")) return lintRules(options);
  registerMeasures();
  const Result<Lesson> lesson = readFileStart(options.lintedFile, kMaxLinkBytes + 1).and_then(readLesson);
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

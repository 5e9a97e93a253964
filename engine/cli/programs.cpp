// `check --program` and `tests`. The link's own `code` is never read here.
#include <algorithm>
#include <array>
#include <filesystem>
#include <iostream>
#include <utility>

#include "authoring/sweep.hpp"
#include "cli/machine.hpp"
#include "commands.hpp"
#include "core/text.hpp"

namespace vidlicka::cli {
namespace {

using programs::ProgramCase;

struct ProgramTests {
  Link exercise;
  programs::CaseSet set;
};

Result<ProgramTests> prepareTests(const Options& options) {
  constexpr std::array kKeys{authoring::kVary, programs::kAsk, programs::kFormat};
  Result<Link> link = Link::parse(options.position.value_or(""));
  if (!link) return failure(link.error());
  int count = programs::kUsualCaseCount;
  for (const auto& [name, value] : options.argument) {
    const auto key = std::ranges::find(kKeys, name, &Key::name);
    if (key != kKeys.end()) {
      link->set(*key, key->keepsText() ? value : lowerCase(trim(value)));
    } else if (name == "cases") {
      count = parseInteger(value).value_or(count);
    } else {
      return failure(
          Message("cli.otherArgumentsOption").with("option", name).with("task", std::string_view("program")));
    }
  }
  // `--seconds` is the program's limit, and not that of the searches.
  SearchLimits limits = options.limits();
  limits.deadline = {};
  programs::CaseSet set = programs::makeCases(*link, count, limits);
  if (!set.fault.empty()) return failure(set.fault);
  return ProgramTests{std::move(*link), std::move(set)};
}

Json valuesAt(const ProgramCase& tried) {
  Json at = Json::object();
  for (const Variable& variable : tried.at) {
    at[variable.name] = variable.isList ? Json(variable.numbers) : Json(variable.numbers.front());
  }
  return at;
}

void printPart(const Options& options, const Message& label, const std::string& text) {
  if (!text.empty()) std::cout << options.say(label) << ":\n  " << replaceAll(text, "\n", "\n  ") << '\n';
}

void printFailure(const Options& options, const ProgramTests& tests, int index,
                  const programs::ProgramRun& run, const programs::RunJudgement& judgement) {
  constexpr std::array kCauses{"answer", "crash", "time", "output"};
  constexpr size_t kLongestQuoted = 1000;
  const ProgramCase& tried = tests.set.cases[index];
  const std::string position = tried.position(tests.exercise).text();
  if (options.json) {
    const std::string got = join(programs::wordsOf(run.output.substr(0, kLongestQuoted)), " ");
    return printJsonLine({{"holds", false},
                          {"at", valuesAt(tried)},
                          {"got", got},
                          {"expected", tried.expected},
                          {"position", position},
                          {"input", tried.input},
                          {"cause", kCauses[std::to_underlying(run.end)]},
                          {"reason", options.say(Message::sentences({judgement.fault, judgement.reason}))}});
  }
  const Message failed =
      Message("program.fails").with("number", index + 1).with("n", std::ssize(tests.set.cases));
  std::cout << options.say(Message::sentences({failed, judgement.fault})) << '\n';
  printPart(options, "program.input", programs::startOf(tried.input));
  printPart(options, "program.printed", programs::startOf(run.output));
  printPart(options, "program.expected", programs::startOf(tried.expected));
  if (!judgement.reason.empty()) std::cout << options.say(judgement.reason) << '\n';
  printPart(options, "program.position", position);
}

void printBounds(const Options& options, const programs::CaseSet& set) {
  if (!set.bounds.empty())
    std::cout << options.say(Message("program.bounds").with("bounds", Message::list(set.bounds))) << '\n';
}

std::string stemOfCase(size_t index) {
  return (index < 9 ? "0" : "") + std::to_string(index + 1);
}

}  // namespace

int checkProgram(const Options& options) {
  constexpr double kUsualSeconds = 2;
  const double seconds = options.hasSeconds ? options.seconds : kUsualSeconds;
  if (trim(*options.program).empty()) return refuse(options, "program.emptyCommand");
  const Result<ProgramTests> tests = prepareTests(options);
  if (!tests) return refuse(options, tests.error());
  int passed = 0;
  for (int index = 0; index < std::ssize(tests->set.cases); ++index) {
    const ProgramCase& tried = tests->set.cases[index];
    const Result<programs::ProgramRun> run = runProgram(*options.program, tried.input, seconds);
    if (!run) return refuse(options, run.error());
    const programs::RunJudgement judgement = judge(tests->exercise, tried, *run, seconds);
    if (!judgement.fault.empty()) {
      printFailure(options, *tests, index, *run, judgement);
      return kSuccess;
    }
    if (judgement.isDecided) ++passed;
  }
  if (options.json) {
    printJsonLine({{"holds", nullptr}, {"scope", "tested"}, {"cases", passed}});
    return kSuccess;
  }
  std::cout << options.say(Message("program.passed").with("n", passed)) << '\n';
  printBounds(options, tests->set);
  return kSuccess;
}

int tests(const Options& options) {
  const Result<ProgramTests> made = prepareTests(options);
  if (!made) return refuse(options, made.error());
  const std::vector<ProgramCase>& cases = made->set.cases;
  const std::filesystem::path folder(options.output);
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  for (size_t index = 0; index < cases.size(); ++index) {
    for (const auto& [ending, text] :
         {std::pair{".in", cases[index].input}, {".out", cases[index].expected + "\n"}}) {
      const Result<void> written = writeFile(folder / (stemOfCase(index) + ending), text);
      if (!written) return refuse(options, written.error());
    }
  }
  if (const auto next = folder / (stemOfCase(cases.size()) + ".in"); std::filesystem::exists(next, ignored))
    warn(options, Message("program.olderFiles").with("file", next.string()));
  if (options.json) {
    printJsonLine({{"cases", cases.size()}});
    return kSuccess;
  }
  std::cout << options.say(
                   Message("program.written").with("n", std::ssize(cases)).with("folder", options.output))
            << '\n';
  printBounds(options, made->set);
  if (made->exercise.choice<programs::Asked>(programs::kAsk) == programs::Asked::Move)
    warn(options, "program.otherMoves");
  return kSuccess;
}

}  // namespace vidlicka::cli

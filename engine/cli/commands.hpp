#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "cli/machine.hpp"
#include "core/json.hpp"
#include "core/language.hpp"
#include "core/search.hpp"

namespace vidlicka::cli {

constexpr int kSuccess = 0;
// The machine failed: the output could not be written, or memory ran out.
constexpr int kFailure = 1;
constexpr int kBadInput = 2;

struct Options {
  // Empty if none was given.
  std::optional<std::string> position;
  // They become part of `position` before a command runs.
  std::optional<std::string> file;
  std::optional<std::string> set;
  // What `file` holds.
  std::optional<std::string> ruleText;
  std::string language = "en";
  bool json = false;
  double seconds = 60;
  // Whether the user gave them.
  bool hasSeconds = false;
  size_t megabytes = kSearchMemory >> 20;
  bool noBook = false;

  // solve
  bool moves = false;
  bool grundy = false;
  // sweep: as the value of `vary`
  std::string vary;
  // explain
  bool all = false;
  std::string markdownFolder;
  std::string host;
  // table and sweep
  bool csv = false;
  std::string values = "table";
  // tree
  int depth = 4;
  std::string strategyOf = "mover";
  // check: the checkers' own options, by name
  std::map<std::string, std::string> argument;
  // check: a shell command to test
  std::optional<std::string> program;
  // lint
  std::string lintedFile;
  // svg and tests
  std::string output;
  std::string pointed;

  [[nodiscard]] SearchLimits limits() const {
    return {Deadline::after(seconds), searchMemoryWithin(megabytes << 20), !noBook};
  }
  [[nodiscard]] std::string say(const Message& message) const {
    return vidlicka::say(message, *findLanguage(language));
  }
};

// Prints the fault as the options ask, and returns kBadInput.
int refuse(const Options& options, const Message& fault);
void warn(const Options& options, const Message& warning);
// One line. A whole number that JavaScript would round is written as a string.
void printJsonLine(Json json);

// Bytes as they are, on any system.
Result<void> writeFile(const std::filesystem::path& path, std::string_view text);

// Warns of what the text alone shows to be a likely oversight.
void warnAboutRuleFile(const Options& options);
Result<std::string> readRuleFile(const std::string& path);
// The position with the rule text of `--file` and the start values of `--set` in it.
Result<std::string> positionWithRules(const Options& options, const std::string& position);

// Each returns the exit status.
int solve(const Options& options);
int table(const Options& options);
int sweep(const Options& options);
int explain(const Options& options);
int tree(const Options& options);
int check(const Options& options);
int checkProgram(const Options& options);
int tests(const Options& options);
int lint(const Options& options);
int svg(const Options& options);

}  // namespace vidlicka::cli

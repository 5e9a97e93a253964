#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "programs/format.hpp"

// The tests of a program, and the judging of what it did. The page and the command line only run it.
namespace vidlicka::programs {

constexpr int kUsualCaseCount = 200;
// In bytes. A program that prints more is stopped.
constexpr int kMostOutput = 100'000;

struct ProgramCase {
  // The keys in which its position differs from the exercise's.
  std::string keys;
  // The values that were chosen for it.
  std::vector<Variable> at;
  std::string input;
  std::string expected;
  Verdict verdict;
  std::string best;
  bool isLarge = false;

  [[nodiscard]] Link position(const Link& exercise) const;
};

struct CaseSet {
  // The smallest first.
  std::vector<ProgramCase> cases;
  // How far each value goes in them.
  std::vector<Message> bounds;
  // Why there are none.
  Message fault;
};

// At most so many, from a link with a position and perhaps `format`, `ask` and `vary`. The searches are
// bounded by their steps, so the cases are the same each time, unless the deadline passes.
CaseSet makeCases(const Link& exercise, int count, const SearchLimits& limits);

enum class RunEnd : std::uint8_t { Finished, Crashed, TimedOut, Flooded };

struct ProgramRun {
  RunEnd end = RunEnd::Finished;
  std::string output;
  // What is known of a crash, and the program's line where it was stopped. That is 0 if it is not known.
  Message cause;
  int line = 0;
};

// Why the run gave no answer. Empty if it gave one.
Message whyUnfinished(const ProgramRun& run, double seconds);
// Enough of an input or an output to show: a few lines of so many letters.
std::string startOf(std::string_view text, size_t mostLetters = 60);

struct RunJudgement {
  // False where the solver could not rate the program's move, so the case counts for nothing.
  bool isDecided = true;
  // Empty if the program has passed.
  Message fault;
  // Why the right answer is right.
  Message reason;
  // The program's move, if it made a legal one.
  std::string move;
};

RunJudgement judge(const Link& exercise, const ProgramCase& tried, const ProgramRun& run, double seconds);

}  // namespace vidlicka::programs

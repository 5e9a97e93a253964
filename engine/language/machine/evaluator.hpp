#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "language/machine/program.hpp"

namespace vidlicka::language {

// A number or a list, for callers that are in no hurry.
struct Datum {
  std::int64_t number = 0;
  bool isList = false;
  std::vector<Datum> items;

  // Reads one from the front of `numbers`, where each list is its length and then its items.
  static Datum read(std::span<const std::int64_t>& numbers, int depth);

  // All the numbers in it, in order.
  [[nodiscard]] std::vector<std::int64_t> leaves() const;
  // "7", "1, 2, 3" or "(1, 2), (3, 4)". With the table of Names::wordsAt, the words that the numbers stand
  // for.
  [[nodiscard]] std::string text(std::span<const std::string> words = {}) const;

  bool operator==(const Datum&) const = default;
};

// Runs a program in one position at a time. After a fault it answers nothing more until the next `load`.
class Evaluator {
 public:
  // What `ending` gives where none of the text's own endings holds.
  static constexpr int kGoesOn = -1;
  static constexpr int kStuck = -2;

  explicit Evaluator(std::shared_ptr<const Program> program);

  // The numbers are a position as Program describes it, and `player` is 1 or 2. Everything that is asked
  // until the next `load` shares one bound on the work.
  void load(std::span<const Word> position, int player);

  // The number of the first ending that holds.
  int ending();

  // Goes to the next legal move, and says whether there is one. Equal moves come as often as they are given.
  bool nextMove();
  [[nodiscard]] const Program::MoveSite& site() const { return program_->sites[site_]; }
  // Appends the values of its `for` names as a move's text has them.
  bool appendWritten(std::vector<Word>& numbers);
  bool positionAfter(std::vector<Word>& position);
  [[nodiscard]] int playerAfter() const { return static_cast<int>(machine_[program_->after]); }
  [[nodiscard]] Word gain() const { return machine_[program_->gain]; }

  // For a query whose value is a number or a condition.
  Word number(int query);
  Datum datum(int query);
  Datum read(Slot slot);

  [[nodiscard]] bool failed() const { return static_cast<bool>(fault_); }
  [[nodiscard]] bool overflowed() const { return overflowed_; }
  [[nodiscard]] std::unexpected<Message> failure() const { return fault_.failure(); }
  [[nodiscard]] std::int64_t workDone() const;

 private:
  // Gives the Halt or Yield that it stopped at, or null.
  const Instruction* run(int from);
  bool flatten(Slot slot, std::vector<Word>& numbers);
  void appendLeaves(Word value, int depth, std::vector<Word>& numbers);

  std::shared_ptr<const Program> program_;
  Machine machine_;
  // The instruction at which the machine last stopped.
  int stop_ = 0;
  int site_ = 0;
  int movesMade_ = 0;
  int nextMoveAt_ = 0;
  std::vector<Word> scratch_;
  FirstFault fault_;
  bool overflowed_ = false;
};

}  // namespace vidlicka::language

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"
#include "language/machine/evaluator.hpp"
#include "language/syntax.hpp"

// Testing a contest program, which reads one position and prints one answer.
namespace vidlicka::programs {

// `input` and `output` statements, on lines or between semicolons. They replace those of a rule text.
constexpr Key kFormat{"format", KeyType::Formula, KeyRole::Task};
constexpr Key kAsk{"ask", KeyType::Choice, KeyRole::Task, "value,move"};

// In the order of the choices of `ask`.
enum class Asked : std::uint8_t { Value, Move };

// What an `input` may name.
struct NamedValue {
  // In lower case.
  std::string name;
  language::Datum value;
};

// The start values of a rule text as they are now, or the heaps, or the pieces and their board. Empty in any
// other game.
std::vector<NamedValue> namedValuesOf(const Game& game);

// As a reader is told of one of those.
Message nameInWords(const Game& game, const std::string& name);

// How a program reads the positions of one game, and what it prints.
class ProgramFormat {
 public:
  static Result<ProgramFormat> read(const Link& exercise, const Game& game);

  [[nodiscard]] Asked asked() const { return asked_; }
  // Whether the author has given no `input`.
  [[nodiscard]] bool isUsual() const { return isUsual_; }
  [[nodiscard]] const std::vector<std::vector<language::Expression>>& lines() const {
    return exchange_.input;
  }

  // Each line ends in a line feed.
  [[nodiscard]] Result<std::string> inputOf(const Game& position) const;
  // For a proved solution. Where a move is asked for, it is one of the right answers.
  [[nodiscard]] Result<std::string> answerOf(const Game& position, const Solution& solution) const;

  // An answer as a reader is shown it: a move without what may be left out.
  [[nodiscard]] std::string shortened(const Game& position, const std::string& answer) const;

  // One for each line.
  [[nodiscard]] std::vector<Message> inputWords(const Game& game) const;
  [[nodiscard]] Message outputWords(const Game& game) const;
  // Python that reads the input.
  [[nodiscard]] std::string starter(const Game& game) const;

 private:
  language::Exchange exchange_;
  Asked asked_ = Asked::Value;
  bool isUsual_ = false;
};

// The parts of a text between any of the `marks`, none of them empty.
std::vector<std::string> wordsOf(std::string_view text, std::string_view marks = " \t\r\n\f\v");

// The legal move that a program has printed, in clean notation. Spaces may stand for its dots, and what could
// not be otherwise may be left out, such as the label of the only kind of move.
Result<std::string> readPrintedMove(const Game& position, std::string_view printed);

}  // namespace vidlicka::programs

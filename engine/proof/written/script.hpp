#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proof/formula/any_count.hpp"

// A strategy as a student writes it: "open add(5)", "answer add(k) with add(6 - k)", "keep 6 | target -
// total".
namespace vidlicka::written {

// How one kind of move is written: "put(r, c)".
struct MoveForm {
  // In lower case.
  std::string label;
  std::vector<std::string> parameters;
};

// A move in those terms.
struct MoveCall {
  static constexpr int kNoForm = -1;

  int form = kNoForm;
  Numbers numbers;

  auto operator<=>(const MoveCall&) const = default;
};

// How the numbers of a move follow from a move of the game's rule text, which the prover reads.
enum class CallShape : std::uint8_t {
  None,
  // They are the values of its `for` names.
  Clauses,
  // They are the position after it.
  Target,
  // The text has a move for each heap. They are the heap, if there are several, and what it loses.
  Taken,
};

// The words in which a strategy speaks of one game. The game must outlive it.
struct Dialect {
  // None where a turn has several parts.
  std::vector<MoveForm> forms;
  std::function<MoveCall(const State& state, const Move& move)> callOf;
  // The legal moves with this call. Without it, they are looked for among all.
  std::function<std::vector<Move>(const State& state, const MoveCall& call)> movesOf;
  proof::NameScope scope;
  // A position as the inputs of that scope.
  std::function<Numbers(const State& state)> inputsOf;
  CallShape shape = CallShape::None;
  proof::PartKind parts = proof::PartKind::None;

  // "put(2, 3)"
  [[nodiscard]] std::string textOf(const MoveCall& call) const;
};

// The ready families supply theirs through this. That of a rule text needs none.
using DialectFinder = Dialect (*)(const Game& game);
void setDialectFinder(DialectFinder finder);
Dialect dialectOf(const Game& game);

// "put(r, c)", or a bare label.
std::string callText(std::string_view label, const std::vector<std::string>& arguments);

// A line that gives moves.
struct ScriptLine {
  enum class Kind : std::uint8_t { Open, Answer, Play };

  Kind kind = Kind::Play;
  // In the text, from 1.
  int number = 1;
  // That of the move which it answers.
  int theirForm = MoveCall::kNoForm;
  int form = 0;
  // A comprehension with a list for each move: 0, and then the move's numbers. It reads those of the answered
  // move by `nameOfAnswered`.
  language::Expression moves;
};

// No text can have such a name.
std::string nameOfAnswered(size_t index);

struct Script {
  std::vector<ScriptLine> lines;
  // All the `keep`s together.
  std::optional<language::Expression> keep;
  std::vector<language::Expression> falls;
  std::vector<language::Helper> helpers;
  // The most numbers that an answered move has.
  size_t answeredNumbers = 0;

  // Reads the form of the text, and its moves' labels. A fault has its line and column.
  static Result<Script> parse(std::string_view text, const std::vector<MoveForm>& forms);

  // Gives each word in quotes its number among those of the game.
  void numberWords(std::vector<std::string> words);

  [[nodiscard]] bool opens() const;
  [[nodiscard]] bool answers(int form) const;
  // The same names with the script's helpers, and before them the numbers of the answered move.
  [[nodiscard]] proof::NameScope within(const proof::NameScope& game) const;
};

}  // namespace vidlicka::written

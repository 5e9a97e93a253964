#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "families/custom/rules.hpp"
#include "game/game.hpp"
#include "language/formula.hpp"
#include "proof/automata/proof.hpp"

namespace vidlicka::proof {

using automata::FormulaMeaning;

// A formula about the positions of one game.
class FormulaClaim {
 public:
  static Result<FormulaClaim> read(const Game& game, std::string_view text);
  static Result<FormulaClaim> read(const Game& game, language::Expression tree);
  // The rules must outlive it.
  static Result<FormulaClaim> about(const custom::CustomRules& rules, language::Expression tree);

  // A fault names the position.
  [[nodiscard]] Result<bool> isTrueIn(const State& state) const;
  [[nodiscard]] const language::Expression& tree() const { return formula_.tree(); }
  [[nodiscard]] bool readsPlayer() const { return readsPlayer_; }
  [[nodiscard]] const Rules& rules() const { return *rules_; }

 private:
  FormulaClaim(const Rules& rules, language::Formula formula, const language::RuleText* ownText);

  const Rules* rules_;
  language::Formula formula_;
  // An author's formulas read a state as it is, and all others its variables.
  bool readsState_;
  bool readsPlayer_;
};

// School lets `mod` reach further than the language does: over a whole sum, and over both sides of `=`.
struct TwoReadings {
  // "a = (b mod 3)"
  std::string asWritten;
  // "a mod 3 = b mod 3"
  std::string atSchool;
};

// Empty if the two agree, or if it is no formula.
std::optional<TwoReadings> twoReadingsOf(std::string_view formula);
// With brackets round each remainder that is a part of a sum or the right side of a comparison.
std::string printGrouped(const language::Expression& expression);
bool isRemainder(const language::Expression& expression);
// "row + column", with those names in the reader's language.
Message signsInWords(std::string_view signs);

// The variables of a position, without a list that only repeats the others.
std::vector<Variable> numbersOf(const Rules& rules, const State& state);
// It stops at the ends of a Number.
Number sumOf(const std::vector<Variable>& numbers);
// "a = 1, b = 2"
Message wordsOf(const std::vector<Variable>& numbers);
// "(1, 2)", or "7"
Message shortWordsOf(const std::vector<Variable>& numbers);
// A fault, with the numbers for which it happens.
std::unexpected<Message> faultAt(const std::vector<Variable>& numbers, Message fault);

// Whether it is a game of one piece, whose formulas are about every square of the board.
bool isOnePiece(const Game& game);

}  // namespace vidlicka::proof

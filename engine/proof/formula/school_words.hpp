#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/lexer.hpp"
#include "rules/rules.hpp"

// The words and signs of school, and the runs of them that are values. school.cpp puts them together.
namespace vidlicka::proof {

using Tokens = std::vector<language::Token>;

// Each has several wordings in each language.
enum class Phrase : std::uint8_t {
  And,
  Or,
  Nor,
  Not,
  Is,
  IsNot,
  // Those of the last two that need several subjects.
  Plural,
  Even,
  Odd,
  Prime,
  // "number", as after one of the last three.
  Noun,
  Multiple,
  Power,
  Less,
  Greater,
  AtLeast,
  AtMost,
  From,
  To,
  Equal,
  Remainder,
  DividedBy,
  Divides,
  DividesNot,
  In,
  NotIn,
  EndsIn,
  // "equal" and "different", said of several subjects.
  Same,
  Different,
  // "both heaps", for all the numbers of a position.
  All,
  // "when", before a condition.
  Lead,
  // "loses" or "wins". Whose loss a condition should describe is the question's to say.
  Result,
};

// As `language::tokenize`, with the signs that only school has. "≡" and "≢" stay as they are.
Result<Tokens> tokenizeSchool(std::string_view text);
// Text that the language reads as these tokens.
std::string textOf(const Tokens& tokens);
// The last token outside all brackets that is one of these.
std::optional<size_t> lastOutside(const Tokens& tokens, std::string_view ids);
Tokens sliceOf(const Tokens& tokens, size_t first, size_t end);
// A number, perhaps with a sign.
std::optional<Number> literalOf(const Tokens& tokens);

// "4k + 1" or "3 * 2^k - 1"
struct NumberForm {
  // What k multiplies, or the base of the power.
  Number factor = 1;
  bool isPower = false;
  // What multiplies the power.
  Number scale = 1;
  // Empty for 0.
  Tokens rest;
};

// Empty unless `side` has such a form in that letter.
std::optional<NumberForm> formOf(const Tokens& side, std::string_view letterId);

// A place among the tokens, which can be gone back to. After a fault it sees only the end.
class SchoolCursor {
 public:
  SchoolCursor(Tokens tokens, const std::vector<std::string>& names);

  [[nodiscard]] const language::Token& peek(size_t ahead = 0) const;
  [[nodiscard]] bool seesEnd() const { return peek().kind == language::TokenKind::EndOfStatement; }
  [[nodiscard]] bool seesNewLine() const;
  [[nodiscard]] bool sees(std::string_view id) const { return peek().id == id; }
  [[nodiscard]] bool sees(Phrase phrase) const { return lengthOf(phrase) > 0; }
  // Where a value could stand too, so that a name or a call comes first.
  [[nodiscard]] bool seesForValue(Phrase phrase) const;
  bool accept(std::string_view id);
  bool accept(Phrase phrase);
  bool acceptForValue(Phrase phrase) { return seesForValue(phrase) && accept(phrase); }
  [[nodiscard]] bool isName(std::string_view id) const;

  // The longest run from here that has no comparison or conjunction outside brackets, in the plain language.
  // Empty if there is none, or if it stops short.
  Tokens value();

  // Reports that something else should stand where the next token does.
  void missing(Message wanted);

  size_t next = 0;
  language::FirstFault fault;

 private:
  // Of the longest that stands here, among wordings with "|" between them.
  [[nodiscard]] size_t lengthOf(std::string_view wordings) const;
  [[nodiscard]] size_t lengthOf(Phrase phrase) const;
  [[nodiscard]] bool seesCoefficient() const;
  [[nodiscard]] bool seesArguments() const;
  language::Token takeOperand();
  language::Token takeOperator(bool isInBrackets);

  Tokens tokens_;
  // For each token, without capitals and accents.
  std::vector<std::string> words_;
  std::vector<std::string> names_;
};

}  // namespace vidlicka::proof

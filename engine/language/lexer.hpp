#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "language/location.hpp"
#include "language/syntax.hpp"

namespace vidlicka::language {

bool isLetter(char32_t character);
// The form in which names are compared. It knows the Latin, Greek, Cyrillic and Armenian capitals.
std::string foldCase(std::string_view name);
// The known name that is the fewest slips of the finger away. Empty only if none is known.
std::string_view nearestName(std::string_view name, std::span<const std::string_view> known);
// Whether the two differ in no more than about a third of the letters.
bool couldBeSlip(std::string_view typed, std::string_view meant);

enum class TokenKind : std::uint8_t { Number, Name, Reserved, Sign, Text, Comment, EndOfStatement };

struct Token {
  TokenKind kind = TokenKind::EndOfStatement;
  // One form for all the ways to type it: "≤" is "<=", "%" is "mod", and a name is in lower case.
  std::string id;
  // As typed. For a Text, what stands between the quotes.
  std::string spelling;
  std::int64_t number = 0;
  Location at;
  // Whether it follows the token before it with no space, as the k of 2k does.
  bool touches = false;
  // The characters before it, and those up to its end.
  int from = 0;
  int to = 0;

  // 1 for a bracket that opens, -1 for one that closes, and otherwise 0.
  [[nodiscard]] int depthChange() const { return (id == "(" || id == "[") - (id == ")" || id == "]"); }
};

enum class Lines : std::uint8_t { AreStatements, AreOneFormula };

// Every statement is followed by an EndOfStatement, and there is at least one.
Result<std::vector<Token>> tokenize(std::string_view text, Lines lines, Location start = {});

// For an editor: the same with the comments, and nothing is a fault.
std::vector<Token> scan(std::u32string_view text);

// A parser's place among the tokens. After a fault it sees only the end, so that every loop stops.
class TokenCursor {
 public:
  explicit TokenCursor(std::vector<Token> tokens) : tokens_(std::move(tokens)) {}

  [[nodiscard]] const Token& peek(size_t ahead = 0) const;
  const Token& take();
  [[nodiscard]] bool sees(std::string_view id) const { return peek().id == id; }
  [[nodiscard]] bool seesEnd() const { return peek().kind == TokenKind::EndOfStatement; }
  bool accept(std::string_view id);
  void expect(std::string_view id);
  void expectEnd();
  [[nodiscard]] bool finished() const { return fault_ || next_ >= tokens_.size(); }

  Name name();
  // One or more, with commas between, and perhaps in round brackets.
  std::vector<Name> names();

  void fail(Location at, Message cause) { fault_.report(at, std::move(cause)); }
  // Takes over a fault that is already located.
  void adopt(Message fault) { fault_.adopt(std::move(fault)); }
  // Reports that something else should stand where the next token does.
  void missing(Message wanted);
  [[nodiscard]] const FirstFault& fault() const { return fault_; }

 private:
  std::vector<Token> tokens_;
  size_t next_ = 0;
  FirstFault fault_;
};

}  // namespace vidlicka::language

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "language/location.hpp"

namespace vidlicka::formula {

enum class TokenKind : std::uint8_t { Number, Name, Reserved, Sign, Text, EndOfStatement };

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
};

enum class Lines : std::uint8_t { AreStatements, AreOneFormula };

// Every statement is followed by an EndOfStatement, and there is at least one.
Result<std::vector<Token>> tokenize(std::string_view text, Lines lines, Location start = {});

}  // namespace vidlicka::formula

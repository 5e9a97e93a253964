#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"
#include "language/syntax.hpp"

// Conditions as a student writes them on paper, in any of our languages: "n je párne", "n ≡ 1 (mod 4)".
namespace vidlicka::proof {

// What a condition may speak of.
struct FormulaNames {
  // Numbers, lists and helpers. Each hides a word that is spelt the same.
  std::vector<std::string> names;
  // What a bare "(8, 8)" gives values to.
  std::vector<std::string> place;
  // If none can be, "n = 4k + 1" need not add that n is at least 1.
  bool mayBeNegative = true;
  // Whether this is a condition about them, and if not, why.
  std::function<Result<void>(const language::Expression&)> accepts;

  // For a formula about the positions of a game.
  static FormulaNames of(const GamePtr& game);
};

struct Readings {
  struct Choice {
    Message label;
    std::string plain;
  };

  // What to save. It is the text itself if the language reads that, or if only a choice can make it plain.
  std::string plain;
  // Empty unless the student has to say which they mean.
  std::vector<Choice> choices;
};

// An error has its place in the typed text.
Result<Readings> readAsStudent(std::string_view typed, const FormulaNames& names);

}  // namespace vidlicka::proof

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/language.hpp"

// What an editor shows of a rule text while it is being typed, and so is mostly wrong or unfinished.
namespace vidlicka::language {

// The resource that explains each word of the language.
constexpr std::string_view kGlossary = "library/glossary";

enum class Category : std::uint8_t { Statement, Keyword, Function, Picture, Name, Number, Text, Comment };

// It is the glossary's section, and a class of the style sheet.
std::string_view nameOf(Category category);

// Places are counted from 0 in UTF-16 units, as a browser counts them.
struct Stretch {
  int from = 0;
  int to = 0;
  Category category = Category::Name;
};

struct Term {
  std::string word;
  Category category = Category::Name;
  // An example, or the author's own definition.
  std::string code;
  std::string meaning;
};

struct Advice {
  std::vector<Stretch> colours;
  // The word at the caret. It is empty where one could be begun.
  Stretch word;
  std::optional<Term> help;
  // What may stand there, and starts as that word does.
  std::vector<Term> completions;
};

// Until the glossary has been downloaded, the language's own words have no help.
Advice adviceOn(std::string_view text, int caret, const Language& language);

}  // namespace vidlicka::language

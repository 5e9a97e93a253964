#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/language.hpp"
#include "families/custom/rules.hpp"

// What an author's text says to those who play it.
namespace vidlicka::custom {

// A value in an author's sentence.
struct SpokenValue {
  std::string text;
  // It chooses among the forms of a word.
  Number count = 0;
};

using Speaker = std::function<SpokenValue(const language::Expression& value, const Language& language)>;

// The author's words, for each reader in the language that suits them. Empty if there are none.
Message spoken(const language::LocalTexts& translations);
Message spoken(const language::Saying& saying, const Speaker& speaker);
// With a capital letter, for the start of a sentence. The app's own words begin with a letter of ASCII.
Message capitalised(const Message& words);
SpokenValue spokenValue(const language::Datum& value, std::span<const std::string> words);

// The `you` of `{you: take, takes}`, unless the text has that name for something else.
bool standsForReader(const language::Expression& value, const language::MoveRule& move,
                     const language::Names& names);

// The text with only those words that a reader of this language gets.
language::RuleText inOneLanguage(language::RuleText text, const Language& language);

// Works out the values in each `tell` and `button`. They may use a move's own `for` and `let` names, so they
// become further `for`s in a copy of the rules, whose moves are then written with them.
class ToldValues {
 public:
  // Fails with the first fault of such a value that does not depend on the position.
  static Result<ToldValues> read(const Source& source);

  // For the values of this move's words. Empty if one of them fails here.
  [[nodiscard]] std::optional<Speaker> speakerFor(const State& state, const Move& move) const;

 private:
  // Made when a move is first told, since a solver tells none. Null if the copy is too large to compile.
  [[nodiscard]] const CustomRules* rules() const;

  // For each `move`, its different values as they are printed.
  std::vector<std::vector<std::string>> values_;
  mutable std::optional<Source> source_;
  mutable std::shared_ptr<const CustomRules> rules_;
};

// The rules in sentences, for a text whose moves and endings are simple enough. Else empty.
Message plainRules(const CustomRules& rules);

}  // namespace vidlicka::custom

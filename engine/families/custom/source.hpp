#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "language/machine/program.hpp"
#include "link/key.hpp"

namespace vidlicka::custom {

constexpr Key kText{"text", KeyType::Text};
constexpr Key kSet{"set"};

// A rule text that has been read, checked and compiled.
struct Source {
  // With the values of `set` in place of the author's.
  language::RuleText text;
  language::Names names;
  // Its queries are the values in each `say`, then those after each `with`, then the invariants, then for
  // each `show` its values and those of its options, then those of each `because`, and last the value that is
  // maximised.
  std::shared_ptr<const language::Program> program;
  int firstSymbolQuery = 0;
  int firstInvariantQuery = 0;
  std::vector<int> firstShowQueries;
  std::vector<int> firstReasonQueries;

  // `set` is as in a link: "n:30,piles:[3,4]".
  static Result<Source> read(std::string_view text, std::string_view set = "");
};

// The entries of `set`, each of which may have commas of its own.
std::vector<std::string_view> entriesOfSet(std::string_view set);

// Its items, or the values in its text. If the text has clauses, each is a list with an item for each round.
std::vector<language::Expression> valuesShownBy(const language::Show& show);

}  // namespace vidlicka::custom

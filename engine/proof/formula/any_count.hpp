#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "language/formula.hpp"
#include "proof/report.hpp"

// Formulas about games that are played with several like parts. A state of theirs has a number for each part.
namespace vidlicka::proof {

enum class PartKind : std::uint8_t { None, Heaps, Pieces };

// What formulas may speak of, for `Formula::within`.
struct NameScope {
  language::RuleText text;
  language::Names names;

  // `text` has start values and helpers. Its first `inputs` start values only show the shapes of the inputs.
  static NameScope of(language::RuleText text, size_t inputs);
};

// The list `heaps` or `pieces`, with `lost` and `grundy` for one part alone.
NameScope scopeOfParts(const Game& game, PartKind kind);
// That list, as the input of a formula.
Numbers listOfParts(const Game& game, PartKind kind, const State& state);
Result<language::Formula> readAboutParts(const Game& game, PartKind kind, std::string_view formula);

// "The player to move loses exactly where it is true", in this game or with any number of parts.
Result<Report> checkParts(const GamePtr& game, PartKind kind, std::string_view formula, Scope scope,
                          const SearchLimits& limits);

}  // namespace vidlicka::proof

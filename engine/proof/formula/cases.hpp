#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proof/formula/claim.hpp"
#include "proof/report.hpp"

// The proof of a formula as a person writes it: "from a remainder of 1, I take 1; from 2, I take 2".
namespace vidlicka::proof {

// A number of the position becomes `source` + `offset`.
struct NumberChange {
  std::string name;
  // Itself, another number, a formula such as "b xor c", or empty for none.
  std::string source;
  Number offset = 0;

  // "a - 2"
  [[nodiscard]] std::string value() const;
  auto operator<=>(const NumberChange&) const = default;
};

// A move in general terms: what it does to the numbers that the formula speaks of. The others of those stay
// as they are. No change reads a number that an earlier one has changed.
using GeneralStep = std::vector<NumberChange>;

// "a = a - 2, b = 1"
std::string textOf(const GeneralStep& step);

// Every part of it has been checked, in every position of the game or for all numbers. Each condition is in
// the plain language.
struct ProofByCases {
  // Where the formula is true and `from` is, every move leads to where `to` is true.
  struct Departure {
    std::string from;
    std::string to;
  };

  struct Case {
    std::string condition;
    // For each of `steps`: where it fails in this case. At least one is empty. That step can then always be
    // made, and makes the formula true or wins.
    std::vector<Message> flaws;
  };

  // It is about all numbers, and not only about what this game can reach.
  bool isGeneral = false;
  // Its steps take things from a heap.
  bool isOneHeap = false;
  // "(8, 8)"
  Message start;
  // Where the winner's first move leads. Empty if the formula is true at the start.
  Message opening;
  // No such move wins or draws.
  std::vector<Departure> departures;
  // They cover every unfinished position that the winner can be left with.
  std::vector<Case> cases;
  // In an order that tells nothing.
  std::vector<GeneralStep> steps;
  // Why the game ends.
  std::vector<Message> ending;

  // The shortest that always works there.
  [[nodiscard]] const GeneralStep& stepFor(const Case& one) const;
};

// Empty unless the formula is right, and a few cases with one step each show it.
std::optional<ProofByCases> proveByCases(const GamePtr& game, FormulaMeaning argument,
                                         std::string_view formula, Scope scope, const SearchLimits& limits);

}  // namespace vidlicka::proof

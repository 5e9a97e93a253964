#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proof/finding/cover.hpp"
#include "proof/written/script.hpp"

namespace vidlicka::finding {

// A formula that fits some samples. Nothing more is known of it.
struct Guess {
  // About three comparisons, five, and a hundred.
  static constexpr int kVeryShort = 44;
  static constexpr int kShort = 64;
  static constexpr int kLongest = 1500;

  std::string text;
  int cost = 0;
  std::vector<Clue> clues;
  bool isProvable = true;
};

// With `negated`, it says that none of them holds.
Guess guessOf(const Alternatives& alternatives, bool negated = false);

// True in the lost samples, and in no others.
std::optional<Guess> guessLost(const Samples& samples, Repertoire repertoire, int mostCost,
                               const SearchLimits& limits);

// Short ones that are true in lost samples alone, the shortest first. Each of `favoured` has one if it can.
std::vector<Guess> guessInvariants(const Samples& samples, Picks favoured, const SearchLimits& limits);

// Texts of a few `play` lines, the plainest first. Each makes the formula true from the samples in which some
// move does.
std::vector<std::string> guessMoves(const Samples& samples, const Guess& kept,
                                    const written::Dialect& dialect, const SearchLimits& limits);

}  // namespace vidlicka::finding

#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "language/machine/program.hpp"

// A text about small numbers, such as the squares of a board, as a plain list of cases: "where these three
// squares hold 1, the game ends", or "where that one is empty, there is a move that fills it". Two ways of
// writing one game give much the same list.
namespace vidlicka::language {

// The values that one word of the position's block may have. An offset counts from the lowest.
struct WordRange {
  Word lowest = 0;
  std::uint64_t lastOffset = 0;

  bool operator==(const WordRange&) const = default;
};

struct RuleCase {
  struct Part {
    static constexpr std::uint64_t kAny = ~std::uint64_t{0};
    static constexpr Word kKept = -1;

    int word;
    // A bit for each offset with which the case applies.
    std::uint64_t allowed = kAny;
    // The offset after the move.
    Word written = kKept;

    auto operator<=>(const Part&) const = default;
  };

  // In the order of their words.
  std::vector<Part> parts;
  // The number of the ending, or what the move gains.
  Word result = 0;
  // The code fails here, or makes a move that leaves the ranges.
  bool needsMachine = false;

  auto operator<=>(const RuleCase&) const = default;
};

using RuleCases = std::vector<RuleCase>;

// For the code from one of the program's entries, where all lists keep their shape. A position has a move for
// each case that applies, in order, or the ending of the first such case. Empty if the code reads a word with
// more than 64 values, if its cases are too many, or if `effort` has gone below 0.
std::optional<RuleCases> casesOf(const Program& program, int entry, bool isStuck,
                                 std::span<const WordRange> ranges, std::int64_t& effort);

// Ways to move the words about that turn each of these lists into itself, and so change no position's value.
// Each gives the new place of every word. With the identity, which is left out, they form a group of at most
// `most`.
std::vector<std::vector<int>> symmetriesOf(std::span<const RuleCases> lists,
                                           std::span<const WordRange> ranges, size_t most);

}  // namespace vidlicka::language

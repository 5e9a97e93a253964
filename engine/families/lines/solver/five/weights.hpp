#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "families/lines/solver/five/shapes.hpp"

namespace vidlicka::lines::five {

// Whose pattern it is.
enum Role : std::uint8_t { Mover, Waiter };

// Weights are natural logarithms of odds, times this.
constexpr int kScale = 256;

constexpr int kShapePairs = kShapes * (kShapes + 1) / 2;
constexpr int kPairsInPattern = kDirections * (kDirections - 1) / 2;

// A pattern's weight is the sum of those of its six pairs of shapes. These are their numbers.
std::array<int, kPairsInPattern> pairsOf(Pattern pattern);

// Each table is indexed by `Role` first.
struct Weights {
  // Summed over the free cells, they give the odds that the mover wins.
  std::array<std::array<std::int16_t, kShapePairs>, 2> value;
  // Added to that once for each kind of threat that the side can make.
  std::array<std::array<std::int16_t, kThreats>, 2> threat;
  // The odds that a cell is the best move.
  std::array<std::array<std::int16_t, kShapePairs>, 2> policy;
};

// The weights, added up for each pattern.
struct PatternTable {
  struct Entry {
    std::array<std::int16_t, 2> value;
    std::array<std::int16_t, 2> policy;
    std::uint8_t threats;
  };

  explicit PatternTable(const Weights& from);
  // From the weights that engine/tools/tune_five.cpp has learnt.
  static const PatternTable& tuned();

  Weights weights;
  std::vector<Entry> entries;
};

}  // namespace vidlicka::lines::five

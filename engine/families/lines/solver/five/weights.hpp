#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "families/lines/geometry.hpp"

// The patterns of five in a row on a flat board. They steer searches, and prove nothing.
namespace vidlicka::lines::five {

constexpr int kLength = 5;
constexpr int kReach = kLength - 1;
constexpr int kDirections = 4;

inline bool isFiveInARow(const Geometry& geometry) {
  return geometry.k() == kLength && geometry.board().dimensions() == 2;
}

// What a mark on a cell makes in one direction. An open four has two ways to five, an open three can become
// an open four, and so on. A wide shape has more ways to grow than an open one.
enum LineShape : std::uint8_t {
  Dead,
  One,
  OpenOne,
  Two,
  OpenTwo,
  WideTwo,
  Three,
  OpenThree,
  WideThree,
  Four,
  OpenFour,
  Five,
};
constexpr int kShapes = Five + 1;

// The four cells on either side of a cell, a bit for each. The low byte has those that are closed to the
// first side, and the high byte those closed to the second. An edge or a blocked cell is closed to both.
using Surroundings = std::uint16_t;

// Each side's shape, for all surroundings.
const std::vector<std::array<LineShape, 2>>& shapeTable();

// A cell's shapes in the four directions, as the digits of a number in base `kShapes`.
using Pattern = std::uint16_t;
constexpr std::array<int, kDirections> kPlaceValues{1, kShapes, kShapes* kShapes,
                                                    kShapes * kShapes * kShapes};
constexpr int kPatterns = kPlaceValues.back() * kShapes;

std::array<LineShape, kDirections> shapesOf(Pattern pattern);

// What a mark makes in all directions together. One mark may make several of these.
enum Threat : std::uint8_t {
  MakesFive,
  // Or two fours, which is as good.
  MakesOpenFour,
  MakesFourAndThree,
  // A four, and a three of any kind in another direction, so that another four can follow.
  MakesFourAndMore,
  MakesFour,
  MakesTwoThrees,
  MakesThree,
};
constexpr int kThreats = MakesThree + 1;

// A bit for each `Threat`.
std::uint8_t threatsOf(Pattern pattern);

// Whose pattern it is.
enum PatternOwner : std::uint8_t { Mover, Waiter };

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

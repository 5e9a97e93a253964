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
enum Shape : std::uint8_t {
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
const std::vector<std::array<Shape, 2>>& shapeTable();

// A cell's shapes in the four directions, as the digits of a number in base `kShapes`.
using Pattern = std::uint16_t;
constexpr std::array<int, kDirections> kPlaceValues{1, kShapes, kShapes* kShapes,
                                                    kShapes * kShapes * kShapes};
constexpr int kPatterns = kPlaceValues.back() * kShapes;

std::array<Shape, kDirections> shapesOf(Pattern pattern);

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

}  // namespace vidlicka::lines::five

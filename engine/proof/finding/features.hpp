#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "proof/finding/explanation.hpp"
#include "proof/finding/samples.hpp"

// What a person would look at in a position: a number, a difference, a remainder, an XOR.
namespace vidlicka::finding {

// An expression of the plain language, and what it is made of.
struct FeatureText {
  // From the loosest.
  enum class Binding : std::uint8_t { Condition, Xor, Sum, Product, Whole };

  std::string text;
  Binding binding = Binding::Whole;
  // How much longer it makes a formula. A comparison costs 10.
  int cost = 0;
  // The sides of a difference, or in `left` what a remainder is taken of.
  std::string left;
  std::string right;
  Number divisor = 0;
  std::vector<Clue> clues;
  bool isCoordinate = false;
  // It is a constant of the game, or a difference that begins with one.
  bool beginsWithConstant = false;
  bool isProvable = true;

  // In brackets, if it binds more loosely than that.
  [[nodiscard]] std::string at(Binding least) const { return binding < least ? "(" + text + ")" : text; }
  // "a + 2", "a" or "a - 1"
  [[nodiscard]] std::string plus(Number offset) const;
};

// Such a text, with its value in each sample.
struct Observable : FeatureText {
  std::vector<std::int32_t> values;
};

enum class Repertoire : std::uint8_t {
  Provable,
  // Also squares, primes and the like.
  Any,
  // For the numbers of a move.
  Amounts,
};

// 2, 3, 4 and the periods with which the lost positions repeat along rows, columns and diagonals.
Numbers likelyDivisors(const Samples& samples);

void forEachObservable(const Samples& samples, const Numbers& divisors, Repertoire repertoire,
                       const std::function<void(const Observable&)>& sink);

// An observable as the search reads it. Its values are levels from 0, and all that are out of reach on one
// side share a level, which a formula cannot name.
struct Feature : FeatureText {
  Feature(const Observable& observable, Number reach);

  [[nodiscard]] bool canName(int level) const { return level >= firstNamed && level <= lastNamed; }
  [[nodiscard]] Number valueOf(int level) const { return lowest + level; }

  std::vector<std::uint16_t> levels;
  int levelCount = 0;
  int firstNamed = 0;
  int lastNamed = 0;
  Number lowest = 0;
};

// Without those that tell nothing, or only what a cheaper one does. The cheapest come first.
std::vector<Feature> featuresOf(const Samples& samples, const Numbers& divisors, Repertoire repertoire);

}  // namespace vidlicka::finding

#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "families/custom/source.hpp"
#include "rules/rules.hpp"

namespace vidlicka::custom {

// Where each word of a position's block lies in a key. The items of one list share a range, so that a board
// has learnt its range after a move or two.
class KeyLayout {
 public:
  struct Field {
    Number lowest = 0;
    // Before it is shifted.
    std::uint64_t mask = 0;
    int shift = 0;
    bool isHigh = false;

    [[nodiscard]] bool holds(Number number) const { return offsetOf(number) <= mask; }
    [[nodiscard]] std::uint64_t offsetOf(Number number) const {
      return static_cast<std::uint64_t>(number) - static_cast<std::uint64_t>(lowest);
    }
    [[nodiscard]] Number numberIn(StateKey key) const {
      return lowest + static_cast<Number>((isHigh ? key.high : key.low) >> shift & mask);
    }
    // A negative amount wraps round.
    void add(StateKey& key, std::uint64_t amount) const {
      key.low += isHigh ? 0 : amount << shift;
      key.high += isHigh ? amount << shift : 0;
    }
  };

  // For a text whose lists all keep their shape. At first every number may be 0 or 1.
  KeyLayout(const Source& source, bool holdsPlayer);

  // Word 0 is the player, who is always 1 if the key does not hold them.
  [[nodiscard]] const Field& operator[](int word) const { return fields_[word]; }
  [[nodiscard]] int words() const { return static_cast<int>(fields_.size()); }
  [[nodiscard]] int wordAtBit(bool isHigh, int bit) const { return wordAtBit_[isHigh][bit]; }
  [[nodiscard]] int bits() const { return bits_; }
  // If not, the layout is of no more use.
  [[nodiscard]] bool fitsKey() const { return bits_ <= 2 * StateKey::kBitsPerWord; }

  // Makes room for this number in this word. The range at least doubles.
  void widen(int word, Number number);

 private:
  void placeFields();

  std::vector<Field> fields_;
  // For each word, the start name that it is part of.
  std::vector<int> owners_;
  std::array<std::array<std::uint8_t, StateKey::kBitsPerWord>, 2> wordAtBit_{};
  int bits_ = 0;
};

// Null where a list changes its shape, the position is too large, or two different moves may be written
// alike.
std::unique_ptr<KeyedRules> keyedRulesOf(const Source& source, const Traits& traits);

}  // namespace vidlicka::custom

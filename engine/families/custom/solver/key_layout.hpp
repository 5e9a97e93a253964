#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "language/cases.hpp"
#include "rules/keyed_rules.hpp"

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
  KeyLayout(const language::Program& program, const language::Names& names, bool holdsPlayer);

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

// Finds the cases that apply to a key. For each value of each byte of the key, it has the set of those that
// allow it.
class CaseTable {
 public:
  CaseTable(const language::RuleCases& cases, const KeyLayout& layout);

  // `visit` gets the numbers of the cases in order, and returns false to stop.
  template <typename Visitor>
  void forEachCase(StateKey key, const Visitor& visit) const {
    const std::uint64_t* sets = sets_.data();
    for (size_t first = 0; first < cases_; first += 64, sets += setsPerWord_) {
      std::uint64_t found = sets[0];
      for (const Piece& piece : pieces_) {
        found &= sets[piece.firstSet + ((piece.isHigh ? key.high : key.low) >> piece.shift & piece.mask)];
      }
      for (; found != 0; found &= found - 1) {
        if (!visit(first + std::countr_zero(found))) return;
      }
    }
  }

 private:
  // Neighbouring fields.
  struct Piece {
    bool isHigh;
    int shift;
    std::uint32_t mask;
    std::uint32_t firstSet;
    std::vector<int> words;
  };

  size_t cases_;
  std::vector<Piece> pieces_;
  // For each 64 cases: all of them, and then the sets of each piece.
  std::vector<std::uint64_t> sets_;
  size_t setsPerWord_ = 1;
};

// Turns a key into the least of its images.
class KeySymmetries {
 public:
  KeySymmetries() = default;
  // As language::symmetriesOf gives them.
  KeySymmetries(const std::vector<std::vector<int>>& symmetries, const KeyLayout& layout);

  void canonicalize(StateKey from, std::span<KeyedMove> moves);

 private:
  // A symmetry only moves bits, so the images of a key follow from those of another, and of the bits in which
  // the two differ.
  void follow(StateKey from, StateKey to, std::vector<StateKey>& images) const;

  size_t count_ = 0;
  // For each bit of a key, its images.
  std::vector<StateKey> ofBits_;
  StateKey last_;
  std::vector<StateKey> ofLast_;
  std::vector<StateKey> ofNext_;
};

}  // namespace vidlicka::custom

#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "lines/geometry.hpp"

namespace vidlicka::lines::checking {

// Unlike std::bitset, it can list its cells quickly and show its words to a table.
class CellSet {
 public:
  static constexpr int kWordBits = 64;
  static constexpr int kWords = kMaxCells / kWordBits;

  void add(Cell cell) { words_[cell / kWordBits] |= bitOf(cell); }
  void remove(Cell cell) { words_[cell / kWordBits] &= ~bitOf(cell); }
  [[nodiscard]] bool has(Cell cell) const { return (words_[cell / kWordBits] & bitOf(cell)) != 0; }
  [[nodiscard]] bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
  [[nodiscard]] std::uint64_t word(int index) const { return words_[index]; }

  [[nodiscard]] int size() const {
    int count = 0;
    for (const std::uint64_t word : words_) {
      count += std::popcount(word);
    }
    return count;
  }

  // Removes the lowest cell of a set that has one.
  Cell pop() {
    int index = 0;
    while (words_[index] == 0) {
      ++index;
    }
    const Cell cell = index * kWordBits + std::countr_zero(words_[index]);
    words_[index] &= words_[index] - 1;
    return cell;
  }

  CellSet& operator|=(const CellSet& other) {
    for (int index = 0; index < kWords; ++index) {
      words_[index] |= other.words_[index];
    }
    return *this;
  }

  friend CellSet operator&(CellSet left, const CellSet& right) {
    for (int index = 0; index < kWords; ++index) {
      left.words_[index] &= right.words_[index];
    }
    return left;
  }

  friend CellSet operator-(CellSet left, const CellSet& right) {
    for (int index = 0; index < kWords; ++index) {
      left.words_[index] &= ~right.words_[index];
    }
    return left;
  }

 private:
  static_assert(kWords == 4, "`empty` names each word");

  static std::uint64_t bitOf(Cell cell) { return std::uint64_t{1} << (cell % kWordBits); }

  std::array<std::uint64_t, kWords> words_{};
};

}  // namespace vidlicka::lines::checking

#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>

#include "families/lines/geometry.hpp"

namespace vidlicka::lines {

using Word = std::uint64_t;
constexpr int kWordBits = 64;

// A set of cells. A range-based `for` visits its members in rising order.
template <int Words>
struct Bits {
  std::array<Word, Words> words{};

  static Bits of(int member) {
    Bits bits;
    bits.add(member);
    return bits;
  }

  void add(int member) { words[wordOf(member)] |= bitOf(member); }
  void remove(int member) { words[wordOf(member)] &= ~bitOf(member); }
  void flip(int member) { words[wordOf(member)] ^= bitOf(member); }
  [[nodiscard]] bool has(int member) const { return (words[wordOf(member)] & bitOf(member)) != 0; }

  [[nodiscard]] bool any() const {
    Word all = 0;
    for (const Word word : words) {
      all |= word;
    }
    return all != 0;
  }
  [[nodiscard]] bool none() const { return !any(); }
  [[nodiscard]] bool several() const {
    if constexpr (Words == 1) return (words[0] & (words[0] - 1)) != 0;
    return count() > 1;
  }
  [[nodiscard]] int count() const {
    int total = 0;
    for (const Word word : words) {
      total += std::popcount(word);
    }
    return total;
  }
  [[nodiscard]] int first() const {
    int index = 0;
    while (index < Words - 1 && words[index] == 0) {
      ++index;
    }
    return index * kWordBits + std::countr_zero(words[index]);
  }
  void removeFirst() {
    Word& word = words[wordOf(first())];
    word &= word - 1;
  }

  Bits& operator|=(const Bits& other) {
    for (int index = 0; index < Words; ++index) {
      words[index] |= other.words[index];
    }
    return *this;
  }
  Bits& operator&=(const Bits& other) {
    for (int index = 0; index < Words; ++index) {
      words[index] &= other.words[index];
    }
    return *this;
  }
  Bits& operator-=(const Bits& other) {
    for (int index = 0; index < Words; ++index) {
      words[index] &= ~other.words[index];
    }
    return *this;
  }
  friend Bits operator|(Bits left, const Bits& right) { return left |= right; }
  friend Bits operator&(Bits left, const Bits& right) { return left &= right; }
  friend Bits operator-(Bits left, const Bits& right) { return left -= right; }
  auto operator<=>(const Bits&) const = default;

  struct Iterator {
    Bits rest;

    int operator*() const { return rest.first(); }
    void operator++() { rest.removeFirst(); }
    bool operator!=(std::nullptr_t) const { return rest.any(); }
  };
  [[nodiscard]] Iterator begin() const { return {*this}; }
  [[nodiscard]] std::nullptr_t end() const { return nullptr; }

 private:
  static unsigned wordOf(unsigned member) { return Words == 1 ? 0 : member / kWordBits; }
  static Word bitOf(unsigned member) { return Word{1} << member % kWordBits; }
};

// Wide enough for any board.
using CellSet = Bits<kMaxCells / kWordBits>;

}  // namespace vidlicka::lines

#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>

namespace vidlicka {

using BitWord = std::uint64_t;
constexpr int kWordBits = 64;

// A small set of numbers from 0, for the inner loops of searches. A range-based `for` visits its members in
// rising order.
template <int Words>
struct Bits {
  static constexpr int kCapacity = kWordBits * Words;

  std::array<BitWord, Words> words{};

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
    BitWord all = 0;
    for (const BitWord word : words) {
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
    for (const BitWord word : words) {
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
    BitWord& word = words[wordOf(first())];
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
  // Without a branch, since tables compare keys that mostly differ.
  friend bool operator==(const Bits& left, const Bits& right) {
    BitWord difference = 0;
    for (int index = 0; index < Words; ++index) {
      difference |= left.words[index] ^ right.words[index];
    }
    return difference == 0;
  }

  // Quicker than the iterator over many words.
  template <typename Visit>
  void forEach(const Visit& visit) const {
    for (int index = 0; index < Words; ++index) {
      for (BitWord rest = words[index]; rest != 0; rest &= rest - 1) {
        visit(kWordBits * index + std::countr_zero(rest));
      }
    }
  }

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
  static BitWord bitOf(unsigned member) { return BitWord{1} << member % kWordBits; }
};

// Searches of tiles and trails are built for two widths: one that is quick, and one that is roomy.
constexpr int kNarrowWords = 2;
constexpr int kWideWords = 8;

// The members of `within` that can be reached from `start`, which is among them.
template <int kWords, typename Neighbours>
Bits<kWords> reachableIn(const Bits<kWords>& within, const Bits<kWords>& start,
                         const Neighbours& neighbours) {
  Bits<kWords> unseen = within - start;
  Bits<kWords> waiting = start;
  while (waiting.any() && unseen.any()) {
    const int member = waiting.first();
    waiting.remove(member);
    waiting = waiting | (neighbours[member] & unseen);
    unseen = unseen - neighbours[member];
  }
  return within - unseen;
}

}  // namespace vidlicka

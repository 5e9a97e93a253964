#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace vidlicka::grid {

// A small set of numbers from 0, for the inner loops of searches.
template <int kWords>
struct Bits {
  static constexpr int kCapacity = 64 * kWords;

  std::array<std::uint64_t, kWords> words{};

  static Bits single(int index) {
    Bits bits;
    bits.add(index);
    return bits;
  }

  void add(int index) { words[index / 64] |= std::uint64_t{1} << (index % 64); }
  void remove(int index) { words[index / 64] &= ~(std::uint64_t{1} << (index % 64)); }

  [[nodiscard]] bool has(int index) const { return (words[index / 64] >> (index % 64) & 1) != 0; }

  [[nodiscard]] bool empty() const {
    std::uint64_t any = 0;
    for (const std::uint64_t word : words) {
      any |= word;
    }
    return any == 0;
  }

  [[nodiscard]] int size() const {
    int count = 0;
    for (const std::uint64_t word : words) {
      count += std::popcount(word);
    }
    return count;
  }

  // Of a set that is not empty.
  [[nodiscard]] int lowest() const {
    int index = 0;
    while (words[index] == 0) {
      ++index;
    }
    return 64 * index + std::countr_zero(words[index]);
  }

  template <typename Visit>
  void forEach(const Visit& visit) const {
    for (int index = 0; index < kWords; ++index) {
      for (std::uint64_t rest = words[index]; rest != 0; rest &= rest - 1) {
        visit(64 * index + std::countr_zero(rest));
      }
    }
  }

  friend Bits operator|(Bits left, const Bits& right) {
    for (int index = 0; index < kWords; ++index) {
      left.words[index] |= right.words[index];
    }
    return left;
  }

  friend Bits operator&(Bits left, const Bits& right) {
    for (int index = 0; index < kWords; ++index) {
      left.words[index] &= right.words[index];
    }
    return left;
  }

  friend Bits operator-(Bits left, const Bits& right) {
    for (int index = 0; index < kWords; ++index) {
      left.words[index] &= ~right.words[index];
    }
    return left;
  }

  friend bool operator==(const Bits& left, const Bits& right) {
    std::uint64_t difference = 0;
    for (int index = 0; index < kWords; ++index) {
      difference |= left.words[index] ^ right.words[index];
    }
    return difference == 0;
  }
};

// Searches are built for two widths: one that is quick, and one that is roomy.
constexpr int kNarrowWords = 2;
constexpr int kWideWords = 8;

// The members of `within` that can be reached from `start`, which is among them.
template <int kWords, typename Neighbours>
Bits<kWords> reachableIn(const Bits<kWords>& within, const Bits<kWords>& start,
                         const Neighbours& neighbours) {
  Bits<kWords> unseen = within - start;
  Bits<kWords> waiting = start;
  while (!waiting.empty() && !unseen.empty()) {
    const int member = waiting.lowest();
    waiting.remove(member);
    waiting = waiting | (neighbours[member] & unseen);
    unseen = unseen - neighbours[member];
  }
  return within - unseen;
}

}  // namespace vidlicka::grid

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "rules/state.hpp"

namespace vidlicka {

// Turns states into keys of 32-bit words and back. It learns the range of each number from the states that it
// is shown, and gives the number just the bits for that. Where that cannot work, as when states differ in
// length, a number takes a byte or more.
class StatePacker {
 public:
  using Word = std::uint32_t;

  // The general form, which fits every state.
  StatePacker() = default;
  // The tight form, which so far fits only this state.
  static StatePacker around(const State& state);
  // One that fits this state as well as all that fitted before. Keys change.
  [[nodiscard]] StatePacker widenedFor(const State& state) const;

  // The key lasts until the next call. It is empty if the state does not fit.
  [[nodiscard]] std::span<const Word> pack(const State& state) const;
  void unpack(std::span<const Word> key, State& state) const;

  // 0 in the general form, where it varies.
  [[nodiscard]] size_t keyLength() const { return keyLength_; }
  // In the tight form: every key is a number of so many bits.
  [[nodiscard]] size_t bits() const { return bits_; }

 private:
  // Its arithmetic wraps round, so that any two numbers fit one field.
  struct Field {
    std::uint64_t lowest = 0;
    std::uint64_t mask = 0;
    int shift = 0;

    void widenFor(Number number);
  };

  void layOut();
  [[nodiscard]] std::span<const Word> packBytes(const State& state) const;
  static void unpackBytes(std::span<const Word> key, State& state);

  // Its bits are the lowest of the first group.
  Field player_;
  std::vector<Field> fields_;
  // The fields that share 64 bits form a group. This has the end of each.
  std::vector<std::uint32_t> groupEnds_;
  size_t keyLength_ = 0;
  size_t bits_ = 0;
  mutable std::vector<Word> key_;
};

}  // namespace vidlicka

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "rules/rules.hpp"
#include "search/chunked_vector.hpp"

namespace vidlicka {

// Turns states into keys of 32-bit words and back. It learns the range of each number from the states that it
// is shown, and gives the number just the bits for that. Where that cannot work, as when states differ in
// length, a number takes a byte or more.
class StatePacker {
 public:
  using PackedWord = std::uint32_t;

  // The general form, which fits every state.
  StatePacker() = default;
  // The tight form, which so far fits only this state.
  static StatePacker around(const State& state);
  // One that fits this state as well as all that fitted before. Keys change.
  [[nodiscard]] StatePacker widenedFor(const State& state) const;

  // The key lasts until the next call. It is empty if the state does not fit.
  [[nodiscard]] std::span<const PackedWord> pack(const State& state) const;
  void unpack(std::span<const PackedWord> key, State& state) const;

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
  [[nodiscard]] std::span<const PackedWord> packBytes(const State& state) const;
  static void unpackBytes(std::span<const PackedWord> key, State& state);

  // Its bits are the lowest of the first group.
  Field player_;
  std::vector<Field> fields_;
  // The fields that share 64 bits form a group. This has the end of each.
  std::vector<std::uint32_t> groupEnds_;
  size_t keyLength_ = 0;
  size_t bits_ = 0;
  mutable std::vector<PackedWord> key_;
};

// Numbers the states of one game from 0, and keeps each whole, packed in a few bytes. States that the rules
// call the same share a number.
class StateTable {
 public:
  using Id = std::uint32_t;

  struct Entry {
    Id id;
    bool isNew;
  };

  explicit StateTable(const Rules& rules) : rules_(&rules) {}

  Entry insert(const State& state);
  [[nodiscard]] std::optional<Id> find(const State& state) const;
  // The canonical state. In an impartial game the first player is to move in it.
  void read(Id id, State& state) const;

  [[nodiscard]] size_t size() const { return size_; }
  // With the room that its next growth will take, if that is near.
  [[nodiscard]] size_t bytes() const;

 private:
  using PackedWord = StatePacker::PackedWord;
  using PackedState = std::span<const PackedWord>;

  // Of the canonical state, which it leaves in `canonical_`.
  [[nodiscard]] PackedState pack(const State& state) const;
  [[nodiscard]] size_t startOf(Id id) const;
  // It lasts until the next call.
  [[nodiscard]] PackedState keyOf(Id id) const;
  [[nodiscard]] bool holds(Id id, PackedState key) const;

  struct Probe {
    // The slot that holds the key, or the free one where it belongs.
    size_t slot;
    std::uint32_t tag;
  };
  [[nodiscard]] Probe probe(PackedState key) const;

  void append(PackedState key);
  void makeRoomFor(const State& canonical);
  void rebuildSlots();

  const Rules* rules_;
  StatePacker packer_;
  ChunkedVector<PackedWord> keys_;
  // Only where keys differ in length.
  ChunkedVector<std::uint32_t> ends_;
  size_t size_ = 0;
  // 0 is free. The low bits hold id + 1 and the spare high ones a piece of the hash, which saves most
  // comparisons of keys.
  std::vector<std::uint32_t> slots_;
  std::uint32_t idMask_ = 0;
  // Where there are few possible keys, each is its own slot.
  bool isDirect_ = false;
  size_t capacity_ = 0;
  std::uint64_t numbersRepacked_ = 0;
  mutable State canonical_;
  mutable std::vector<PackedWord> stored_;
};

}  // namespace vidlicka

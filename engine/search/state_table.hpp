#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "rules/rules.hpp"
#include "search/chunked_vector.hpp"
#include "search/state_packer.hpp"

namespace vidlicka {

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
  using Word = StatePacker::Word;
  using PackedState = std::span<const Word>;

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
  ChunkedVector<Word> keys_;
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
  mutable std::vector<Word> stored_;
};

}  // namespace vidlicka

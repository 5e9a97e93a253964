#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "rules/keyed_rules.hpp"

namespace vidlicka {

// A small mark for each key. It is a hash table until a byte for every possible key is about as cheap.
class KeyTable {
 public:
  // Below 16, and 0 for a key that has none.
  using Mark = std::uint8_t;

  explicit KeyTable(int bits);

  [[nodiscard]] Mark operator[](StateKey key) const {
    return isDirect() ? direct_[key.low] : slots_[slotOf(key)] >> StateKey::kBitsPerWord;
  }
  // For a mark that is not 0.
  void set(StateKey key, Mark mark);

  // How many of the run's first moves lead to keys whose marks pass the test.
  template <typename Test>
  [[nodiscard]] std::uint32_t countWhile(MoveRun run, const Test& test) const {
    const std::uint32_t count = run.count;
    if (isDirect()) {
      const Mark* marks = direct_.data();
      std::uint32_t passed = 0;
      for (size_t key = run.first.low; passed < count && test(marks[key]); key += run.step.low) {
        ++passed;
      }
      return passed;
    }
    while (run.count > 0 && test(slots_[slotOf(run.first)] >> StateKey::kBitsPerWord)) {
      run.skip(1);
    }
    return count - run.count;
  }

  [[nodiscard]] size_t size() const { return size_; }
  // With the room that its next growth will take, if that is near.
  [[nodiscard]] size_t bytes() const;

 private:
  static constexpr std::uint64_t kKeyMask = (std::uint64_t{1} << StateKey::kBitsPerWord) - 1;

  [[nodiscard]] bool isDirect() const { return !direct_.empty(); }
  [[nodiscard]] bool becomesDirect() const;
  // The slot that holds the key, or the free one where it belongs.
  [[nodiscard]] size_t slotOf(StateKey key) const {
    const size_t mask = slots_.size() - 1;
    size_t slot = (key.hash() >> 32 << isWide_) & mask;
    while (slots_[slot] != 0 &&
           ((slots_[slot] & kKeyMask) != key.low || (isWide_ && slots_[slot + 1] != key.high))) {
      slot = (slot + 1 + isWide_) & mask;
    }
    return slot;
  }
  void store(StateKey key, Mark mark);
  void grow();

  int bits_;
  // A slot is the mark and the low word, followed by the high word if keys have one.
  bool isWide_;
  std::vector<std::uint64_t> slots_;
  std::vector<Mark> direct_;
  size_t size_ = 0;
  size_t capacity_ = 0;
};

}  // namespace vidlicka

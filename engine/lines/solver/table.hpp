#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "lines/solver/bits.hpp"

namespace vidlicka::lines {

// A whole position, never a hash of one, so two positions cannot share a key. A free cell is in both sets.
template <typename Cells>
struct Key {
  Cells attackers;
  Cells defenders;

  [[nodiscard]] std::uint32_t hash() const {
    Word mixed = 0;
    for (size_t index = 0; index < attackers.words.size(); ++index) {
      mixed = (mixed ^ attackers.words[index]) * 0x9E3779B97F4A7C15;
      mixed = (mixed ^ mixed >> 32 ^ defenders.words[index]) * 0xD6E8FEB86659FD93;
      mixed ^= mixed >> 32;
    }
    return static_cast<std::uint32_t>(mixed);
  }
  auto operator<=>(const Key&) const = default;
};

// A map that starts small and whose entries never move. An `Entry` has a member `key`.
template <typename Entry>
class Table {
 public:
  using EntryKey = decltype(Entry::key);

  [[nodiscard]] Entry* find(const EntryKey& key) {
    const std::uint32_t slot = slots_[slotOf(key)];
    return slot == kEmpty ? nullptr : &at(slot - 1);
  }

  Entry& findOrAdd(const EntryKey& key) {
    if (2 * size_ >= slots_.size()) reindex(2 * slots_.size());
    std::uint32_t& slot = slots_[slotOf(key)];
    if (slot == kEmpty) {
      if (size_ == chunks_.size() * kChunk) chunks_.push_back(std::make_unique<Entry[]>(kChunk));
      at(size_) = Entry{.key = key};
      slot = ++size_;
    }
    return at(slot - 1);
  }

  // With room for the index to double.
  [[nodiscard]] size_t bytes() const { return size_ * sizeof(Entry) + 3 * slots_.size() * sizeof(slots_[0]); }

  void clear() { *this = Table(); }

 private:
  static constexpr std::uint32_t kChunk = 512;
  static constexpr std::uint32_t kEmpty = 0;

  Entry& at(std::uint32_t index) { return chunks_[index / kChunk][index % kChunk]; }

  size_t slotOf(const EntryKey& key) {
    const size_t mask = slots_.size() - 1;
    size_t slot = key.hash() & mask;
    while (slots_[slot] != kEmpty && at(slots_[slot] - 1).key != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  void reindex(size_t slotCount) {
    slots_.assign(slotCount, kEmpty);
    for (std::uint32_t index = 0; index < size_; ++index) {
      slots_[slotOf(at(index).key)] = index + 1;
    }
  }

  std::vector<std::unique_ptr<Entry[]>> chunks_;
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(kChunk);
  std::uint32_t size_ = 0;
};

}  // namespace vidlicka::lines

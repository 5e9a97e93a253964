#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/keyed_rules.hpp"
#include "search/chunked_vector.hpp"

namespace vidlicka {

// Numbers keys from 0, and keeps an entry for each. An entry never moves, and its member `low` is the low
// word of its key. It is a hash table until a slot for every possible key is about as cheap.
template <typename Entry>
class KeyIndex {
 public:
  using Id = std::uint32_t;

  // For keys of so many bits, or 0 for keys that are counted up.
  explicit KeyIndex(int bits = 0)
      : bits_(bits),
        isWide_(bits > StateKey::kBitsPerWord),
        isDirect_(bits == 0),
        idMask_(isDirect_ ? UINT32_MAX : kFirstSlots - 1) {}

  [[nodiscard]] std::optional<Id> find(StateKey key) const {
    const size_t slot = probe(key).slot;
    if (slot >= slots_.size() || slots_[slot] == 0) return std::nullopt;
    return (slots_[slot] & idMask_) - 1;
  }

  // `fresh` is the entry that the key gets if it is new.
  Id insert(StateKey key, const Entry& fresh) {
    if (!isDirect_ && 2 * size() >= slots_.size()) grow();
    const auto [slot, tag] = probe(key);
    if (slot >= slots_.size()) slots_.resize(slot + 1);
    if (slots_[slot] == 0) {
      entries_.push(fresh);
      if (isWide_) highWords_.push(key.high);
      slots_[slot] = tag | size();
    }
    return (slots_[slot] & idMask_) - 1;
  }

  // Several keys are found sooner if their slots are fetched side by side.
  void prefetch(StateKey key) const {
    if (!isDirect_) __builtin_prefetch(&slots_[key.hash() >> 32 & idMask_]);
  }

  Entry& operator[](Id id) { return entries_[id]; }
  const Entry& operator[](Id id) const { return entries_[id]; }
  [[nodiscard]] StateKey keyOf(Id id) const { return {entries_[id].low, isWide_ ? highWords_[id] : 0}; }

  [[nodiscard]] bool isDirect() const { return isDirect_; }
  [[nodiscard]] size_t size() const { return entries_.size(); }
  // With the room that its next growth will take, if that is near.
  [[nodiscard]] size_t bytes() const {
    const bool isNearlyFull = !isDirect_ && 2 * size() > slots_.size() - slots_.size() / 64;
    return entries_.bytes() + highWords_.bytes() + sizeof(Id) * slots_.capacity() * (isNearlyFull ? 2 : 1);
  }

 private:
  static constexpr size_t kFirstSlots = 1024;

  struct Probe {
    // The slot that holds the key, or the free one where it belongs.
    size_t slot;
    std::uint32_t tag;
  };

  [[nodiscard]] Probe probe(StateKey key) const {
    if (isDirect_) return {static_cast<size_t>(key.low), 0};
    const std::uint64_t hash = key.hash();
    const std::uint32_t tag = static_cast<std::uint32_t>(hash) & ~idMask_;
    for (size_t slot = hash >> 32 & idMask_;; slot = (slot + 1) & idMask_) {
      const std::uint32_t held = slots_[slot];
      if (held == 0 || ((held & ~idMask_) == tag && keyOf((held & idMask_) - 1) == key)) return {slot, tag};
    }
  }

  [[gnu::noinline]] void grow() {
    // A slot for every key is worth so many times the memory, up to so many bits.
    constexpr size_t kDirectWaste = 64;
    constexpr int kMostDirectBits = 23;
    isDirect_ = bits_ <= kMostDirectBits && size_t{1} << bits_ <= kDirectWaste * slots_.size();
    const size_t count = isDirect_ ? size_t{1} << bits_ : 2 * slots_.size();
    idMask_ = isDirect_ ? UINT32_MAX : count - 1;
    // The keys are enough to fill the new slots, so the old ones go first.
    slots_ = std::vector<std::uint32_t>();
    slots_.resize(count);
    for (Id id = 0; id < size(); ++id) {
      const auto [slot, tag] = probe(keyOf(id));
      slots_[slot] = tag | (id + 1);
    }
  }

  int bits_;
  bool isWide_;
  bool isDirect_;
  std::uint32_t idMask_;
  // 0 is free. The low bits hold id + 1, and the spare high ones a piece of the hash.
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(kFirstSlots);
  ChunkedVector<Entry> entries_;
  ChunkedVector<std::uint64_t> highWords_;
};

}  // namespace vidlicka

#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "families/lines/position.hpp"
#include "rules/bits.hpp"

namespace vidlicka::lines {

// Many small objects that never move, allocated in chunks.
template <typename T>
class Pool {
 public:
  T* add(const T& value) {
    if (spare_.empty()) grow();
    T* place = spare_.back();
    spare_.pop_back();
    *place = value;
    return place;
  }

  void remove(T* object) { spare_.push_back(object); }

  [[nodiscard]] size_t size() const { return chunks_.size() * kChunk - spare_.size(); }
  // With room for each object's place in the list of spare ones.
  [[nodiscard]] size_t bytes() const { return size() * (sizeof(T) + sizeof(void*)); }

 private:
  static constexpr int kChunk = 256;

  void grow() {
    chunks_.push_back(std::make_unique<T[]>(kChunk));
    for (int index = kChunk - 1; index >= 0; --index) {
      spare_.push_back(&chunks_.back()[index]);
    }
  }

  std::vector<std::unique_ptr<T[]>> chunks_;
  std::vector<T*> spare_;
};

// A whole position, never a hash of one, so two positions cannot share a key. A free cell is in both sets.
template <typename Cells>
struct PositionKey {
  Cells attackers;
  Cells defenders;

  static PositionKey of(const LinePosition& position, Stone attacker) {
    PositionKey key;
    for (Cell cell = 0; cell < position.board().cellCount(); ++cell) {
      const Stone stone = position.cells[cell];
      if (stone == Stone::None || stone == attacker) key.attackers.add(cell);
      if (stone == Stone::None || stone == opponentOf(attacker)) key.defenders.add(cell);
    }
    return key;
  }

  [[nodiscard]] std::uint32_t hash() const {
    BitWord mixed = 0;
    for (size_t index = 0; index < attackers.words.size(); ++index) {
      mixed = (mixed ^ attackers.words[index]) * 0x9E3779B97F4A7C15;
      mixed = (mixed ^ mixed >> 32 ^ defenders.words[index]) * 0xD6E8FEB86659FD93;
      mixed ^= mixed >> 32;
    }
    return static_cast<std::uint32_t>(mixed);
  }
  auto operator<=>(const PositionKey&) const = default;
};

// A map that starts small and whose entries never move. An `Entry` has a member `key`.
template <typename Entry>
class TranspositionTable {
 public:
  using EntryKey = decltype(Entry::key);

  [[nodiscard]] Entry* find(const EntryKey& key) { return slotOf(key); }

  Entry& findOrAdd(const EntryKey& key) {
    if (2 * entries_.size() >= slots_.size()) reindex(2 * slots_.size());
    Entry*& slot = slotOf(key);
    if (slot == nullptr) slot = entries_.add({.key = key});
    return *slot;
  }

  template <typename Predicate>
  void eraseIf(Predicate unwanted) {
    for (Entry*& slot : slots_) {
      if (slot != nullptr && unwanted(*slot)) entries_.remove(std::exchange(slot, nullptr));
    }
    reindex(slots_.size());
  }

  // An entry has at most six slots to its name, while the index doubles.
  [[nodiscard]] size_t bytes() const { return entries_.bytes() + 6 * entries_.size() * sizeof(void*); }

 private:
  Entry*& slotOf(const EntryKey& key) {
    const size_t mask = slots_.size() - 1;
    size_t slot = key.hash() & mask;
    while (slots_[slot] != nullptr && slots_[slot]->key != key) {
      slot = (slot + 1) & mask;
    }
    return slots_[slot];
  }

  void reindex(size_t slotCount) {
    for (Entry* entry : std::exchange(slots_, std::vector<Entry*>(slotCount))) {
      if (entry != nullptr) slotOf(entry->key) = entry;
    }
  }

  Pool<Entry> entries_;
  std::vector<Entry*> slots_ = std::vector<Entry*>(256);
};

// What searches of limited depth have shown about the length of the attacker's win.
template <typename Cells>
struct Bounds {
  static constexpr std::int16_t kNever = 1000;

  PositionKey<Cells> key;
  std::int16_t winsWithin = kNever;
  std::int16_t holdsFor = -1;

  void record(int depth, bool wins) { (wins ? winsWithin : holdsFor) = static_cast<std::int16_t>(depth); }
};

// Forgets everything when it outgrows its memory.
template <typename Cells>
class BoundsCache {
 public:
  explicit BoundsCache(size_t memoryBytes) : memoryBytes_(memoryBytes) {}

  std::optional<bool> lookUp(const PositionKey<Cells>& key, int turn, int depth) {
    const Bounds<Cells>* bounds = tables_[turn].find(key);
    if (bounds == nullptr || (depth > bounds->holdsFor && depth < bounds->winsWithin)) return std::nullopt;
    return depth >= bounds->winsWithin;
  }

  void store(const PositionKey<Cells>& key, int turn, int depth, bool wins) {
    if (tables_[turn].bytes() > memoryBytes_ / 2) tables_[turn] = {};
    tables_[turn].findOrAdd(key).record(depth, wins);
  }

 private:
  size_t memoryBytes_;
  std::array<TranspositionTable<Bounds<Cells>>, 2> tables_;
};

}  // namespace vidlicka::lines

#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "families/lines/solver/transposition_table.hpp"

namespace vidlicka::lines {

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

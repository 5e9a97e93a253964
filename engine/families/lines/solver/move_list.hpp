#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "families/lines/geometry.hpp"

namespace vidlicka::lines {

// Moves with scores, taken best first. Most nodes stop after a move or two, so it does not sort.
class MoveList {
 public:
  void add(Cell cell, int score) {
    places_[cell] = added_;
    entries_[added_++] = score * kMaxCells + cell;
    ++size_;
  }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] int size() const { return size_; }

  Cell takeBest() {
    // Written so that it compiles to vector instructions, which `max_element` does not.
    int best = kTaken;
    for (int index = 0; index < added_; ++index) {
      best = std::max(best, entries_[index]);
    }
    const Cell cell = best & (kMaxCells - 1);
    entries_[places_[cell]] = kTaken;
    --size_;
    lastScore_ = (best - cell) / kMaxCells;
    return cell;
  }
  // Of the move last taken.
  [[nodiscard]] int lastScore() const { return lastScore_; }

 private:
  static constexpr int kTaken = std::numeric_limits<int>::min();

  std::array<int, kMaxCells> entries_;
  std::array<std::uint8_t, kMaxCells> places_;
  int added_ = 0;
  int size_ = 0;
  int lastScore_ = 0;
};

}  // namespace vidlicka::lines

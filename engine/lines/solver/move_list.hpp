#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "lines/geometry.hpp"

namespace vidlicka::lines {

// Moves with scores, taken best first. Most nodes stop after a move or two, so it does not sort.
class MoveList {
 public:
  void add(Cell cell, int score) { entries_[size_++] = score * kMaxCells + cell; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] int size() const { return size_; }

  Cell takeBest() {
    int& best = *std::max_element(entries_.begin(), entries_.begin() + size_);
    const Cell cell = best & (kMaxCells - 1);
    best = entries_[--size_];
    return cell;
  }

 private:
  std::array<int, kMaxCells> entries_;
  int size_ = 0;
};

}  // namespace vidlicka::lines

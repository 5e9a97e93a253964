#pragma once

#include <utility>
#include <vector>

#include "lines/solver/budget.hpp"
#include "lines/solver/grid.hpp"

namespace vidlicka::lines {

// Looks for disjoint pairs of free cells with one pair inside each of the attacker's lines.
template <int Width>
class PairingSearch {
 public:
  using Cells = Bits<Width>;

  bool find(const Grid<Width>& grid, int patience) {
    lines_.clear();
    pairs_.clear();
    for (int missing = 1; missing <= grid.k(); ++missing) {
      grid.forEachLine(Attacker, missing, [&](const Cells& gaps) { lines_.push_back(gaps); });
    }
    patience_ = patience;
    return cover(0, grid.free());
  }

  [[nodiscard]] const std::vector<std::pair<Cell, Cell>>& pairs() const { return pairs_; }

 private:
  bool cover(size_t begin, const Cells& unused) {
    const size_t end = lines_.size();
    if (begin == end) return true;
    if (--patience_ < 0) return false;
    Cells tightest = unused;
    for (size_t index = begin; index < end; ++index) {
      const Cells usable = lines_[index] & unused;
      if (usable.count() <= tightest.count()) tightest = usable;
    }
    for (const Cell first : tightest) {
      tightest.remove(first);
      for (const Cell second : tightest) {
        const Cells pair = Cells::of(first) | Cells::of(second);
        for (size_t index = begin; index < end; ++index) {
          if ((pair - lines_[index]).any()) lines_.push_back(lines_[index]);
        }
        if (cover(end, unused - pair)) {
          pairs_.emplace_back(first, second);
          return true;
        }
        lines_.resize(end);
      }
    }
    return false;
  }

  std::vector<Cells> lines_;
  std::vector<std::pair<Cell, Cell>> pairs_;
  int patience_ = 0;
};

}  // namespace vidlicka::lines

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "families/lines/solver/grid.hpp"

namespace vidlicka::lines {

// Looks for disjoint pairs of cells with one pair inside each line. Overlapping lines of one row form a group
// that shares a pair, and a bipartite matching gives each group two cells of its own. Where groups compete
// for too few cells, one of them is split: its two parts need more cells, but have more to choose from.
template <int Width>
class Pairing {
 public:
  using Cells = Bits<Width>;

  // `lines` are the lines' free cells, with the lines of each row together and in order. The search gives up
  // if it starts `hopeless` cells short. Given the choice, it leaves the cells of `spare` unpaired.
  Pairing(std::span<const Cells> lines, int hopeless, const Cells& spare = {})
      : lines_(lines), spare_(spare) {
    for (const Cells& line : lines) {
      cells_ |= line;
    }
    unpaired_ = cells_;
    if (!formGroups(hopeless)) {
      shortfall_ = hopeless;
      return;
    }
    match();
    while (shortfall_ > 0 && shortfall_ < hopeless && splitAnyGroup()) {
    }
  }

  // How many cells the groups lack: 0 if there is a pairing.
  [[nodiscard]] int shortfall() const { return shortfall_; }
  [[nodiscard]] Cells pairedCells() const { return cells_ - unpaired_; }

  // The pairing, after a shortfall of 0.
  [[nodiscard]] std::vector<std::pair<Cell, Cell>> pairs() const {
    std::vector<std::pair<Cell, Cell>> found(groupCount_, {kNoCell, kNoCell});
    for (const Cell cell : pairedCells()) {
      auto& [first, second] = found[owner_[cell]];
      (first == kNoCell ? first : second) = cell;
    }
    return found;
  }

 private:
  static constexpr int kCells = Width * kWordBits;
  static constexpr int kMostGroups = kCells / 2 + 16;

  // The lines from `begin` to just before `end`.
  struct Group {
    Cells common;
    std::uint16_t begin;
    std::uint16_t end;
    std::uint8_t lacking;
  };

  [[nodiscard]] Group groupOf(int begin, int end) const {
    Group group{lines_[begin], static_cast<std::uint16_t>(begin), static_cast<std::uint16_t>(end), 2};
    for (int line = begin + 1; line < end; ++line) {
      group.common &= lines_[line];
    }
    return group;
  }

  bool formGroups(int hopeless) {
    const int most = std::min(kMostGroups, (cells_.count() + hopeless) / 2);
    for (int line = 0; line < lines_.size(); ++line) {
      if (groupCount_ > 0 && (groups_[groupCount_ - 1].common & lines_[line]).several()) {
        groups_[groupCount_ - 1].common &= lines_[line];
        ++groups_[groupCount_ - 1].end;
      } else if (groupCount_ < most) {
        groups_[groupCount_++] = groupOf(line, line + 1);
      } else {
        return false;
      }
    }
    return true;
  }

  void match() {
    shortfall_ = 0;
    contested_ = {};
    for (int group = 0; group < groupCount_; ++group) {
      for (std::uint8_t& lacking = groups_[group].lacking; lacking > 0; --lacking) {
        Cells visited = contested_;
        if (giveCell(group, visited)) continue;
        contested_ = visited;
        break;
      }
      shortfall_ += groups_[group].lacking;
    }
  }

  // One augmenting path of the matching.
  bool giveCell(int group, Cells& visited) {
    const Cells choice = groups_[group].common & unpaired_;
    if (choice.any()) {
      const Cell cell = (choice - spare_).any() ? (choice - spare_).first() : choice.first();
      unpaired_.remove(cell);
      owner_[cell] = group;
      return true;
    }
    const Cells taken = groups_[group].common - visited;
    visited |= taken;
    for (const Cell cell : taken) {
      if (owner_[cell] == group || !giveCell(owner_[cell], visited)) continue;
      owner_[cell] = group;
      return true;
    }
    return false;
  }

  bool splitAnyGroup() {
    if (groupCount_ == kMostGroups || 2 * (groupCount_ + 1) > cells_.count()) return false;
    for (int group = 0; group < groupCount_; ++group) {
      if ((groups_[group].common - contested_).any()) continue;
      for (int middle = groups_[group].begin + 1; middle < groups_[group].end; ++middle) {
        if (splitIfBetter(group, middle)) return true;
      }
    }
    return false;
  }

  bool splitIfBetter(int group, int middle) {
    const Group left = groupOf(groups_[group].begin, middle);
    const Group right = groupOf(middle, groups_[group].end);
    // The split needs two more cells, so it gains only if it reaches three.
    if (((left.common | right.common) - contested_).count() < 3) return false;
    Pairing split = *this;
    for (const Cell cell : groups_[group].common - unpaired_) {
      if (owner_[cell] == group) split.unpaired_.add(cell);
    }
    split.groups_[group] = left;
    split.groups_[split.groupCount_++] = right;
    split.match();
    if (split.shortfall_ >= shortfall_) return false;
    *this = split;
    return true;
  }

  std::span<const Cells> lines_;
  Cells spare_;
  Cells cells_;
  Cells unpaired_;
  // The cells of the groups that lack some, and of those that they compete with. None can be freed.
  Cells contested_;
  int shortfall_ = 0;
  int groupCount_ = 0;
  std::array<Group, kMostGroups> groups_;
  std::array<std::uint8_t, kCells> owner_;
};

}  // namespace vidlicka::lines

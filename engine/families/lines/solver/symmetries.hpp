#pragma once

#include <algorithm>
#include <vector>

#include "families/lines/position.hpp"
#include "families/lines/solver/transposition_table.hpp"

namespace vidlicka::lines {

// The same for two positions exactly when a rotation or a reflection takes one to the other.
std::vector<Stone> canonicalCells(const LinePosition& position);

// The symmetries that are worth their time at every node of a search: a symmetry that the root lacks seldom
// appears below it. They form a group.
std::vector<CellPermutation> searchSymmetries(const LinePosition& root);

// The legal moves, in classes of moves that a symmetry of the position takes to one another.
std::vector<std::vector<Cell>> moveClasses(const LinePosition& position);

// A position as each of some symmetries sees it. The least image is the position's key in a table.
template <typename Cells>
class Images {
 public:
  // They must form a group, or two images of a position could get different keys. The identity must be first.
  explicit Images(std::vector<CellPermutation> symmetries)
      : forward_(std::move(symmetries)), backward_(forward_), closedToDefender_(forward_.size()) {
    for (Cell cell = 0; cell < forward_.front().size(); ++cell) {
      board_.add(cell);
      for (int image = 0; image < count(); ++image) {
        backward_[image][forward_[image][cell]] = cell;
        cellImages_.push_back(Cells::of(forward_[image][cell]));
      }
    }
  }

  // The marks of one side tell most images apart, so the other side's are mapped only on demand.
  void look(const PositionKey<Cells>& key) {
    closedToAttacker_ = board_ - key.attackers;
    const int images = count();
    Cells* __restrict mapped = closedToDefender_.data();
    mapped[0] = board_ - key.defenders;
    if (images == 1) return;
    std::fill_n(mapped + 1, images - 1, Cells{});
    for (const Cell cell : mapped[0]) {
      const Cells* __restrict from = &cellImages_[cell * images];
      for (int image = 0; image < images; ++image) {
        mapped[image] |= from[image];
      }
    }
  }

  [[nodiscard]] int count() const { return static_cast<int>(forward_.size()); }
  [[nodiscard]] PositionKey<Cells> key(int image) const {
    return {board_ - toImage(image, closedToAttacker_), board_ - closedToDefender_[image]};
  }

  [[nodiscard]] int least() const {
    int least = 0;
    for (int image = 1; image < count(); ++image) {
      if (closedToDefender_[image] > closedToDefender_[least]) continue;
      if (closedToDefender_[image] != closedToDefender_[least] || key(image) < key(least)) least = image;
    }
    return least;
  }

  // Keeps one of any moves that a symmetry of the position takes to one another.
  [[nodiscard]] Cells distinct(Cells moves) const {
    for (int image = 1; image < count(); ++image) {
      if (closedToDefender_[image] != closedToDefender_[0] || key(image) != key(0)) continue;
      for (const Cell move : moves) {
        const Cell twin = toImage(image, move);
        if (twin < move && moves.has(twin)) moves.remove(move);
      }
    }
    return moves;
  }

  [[nodiscard]] Cell toImage(int image, Cell cell) const { return forward_[image][cell]; }
  [[nodiscard]] Cell fromImage(int image, Cell cell) const { return backward_[image][cell]; }
  [[nodiscard]] Cells toImage(int image, const Cells& cells) const { return map(forward_, image, cells); }
  [[nodiscard]] Cells fromImage(int image, const Cells& cells) const { return map(backward_, image, cells); }

 private:
  // Maps the cells or the others, whichever are fewer.
  [[nodiscard]] Cells map(const std::vector<CellPermutation>& symmetries, int image,
                          const Cells& cells) const {
    if (image == 0) return cells;
    const Cells others = board_ - cells;
    const bool byOthers = others.count() < cells.count();
    Cells mapped;
    for (const Cell cell : byOthers ? others : cells) {
      mapped.add(symmetries[image][cell]);
    }
    return byOthers ? board_ - mapped : mapped;
  }

  std::vector<CellPermutation> forward_;
  std::vector<CellPermutation> backward_;
  Cells board_;
  // For each cell its images side by side, so that mapping it under all symmetries is one vector loop.
  std::vector<Cells> cellImages_;
  // Of the position last looked at; the second in each image.
  Cells closedToAttacker_;
  std::vector<Cells> closedToDefender_;
};

}  // namespace vidlicka::lines

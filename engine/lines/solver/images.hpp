#pragma once

#include <vector>

#include "lines/solver/table.hpp"
#include "lines/symmetry.hpp"

namespace vidlicka::lines {

// A position as each of some symmetries sees it. The least image is the position's key in a table.
template <typename Cells>
class Images {
 public:
  // The identity must be first.
  explicit Images(std::vector<Symmetry> symmetries) : forward_(std::move(symmetries)), backward_(forward_) {
    for (Cell cell = 0; cell < forward_.front().size(); ++cell) {
      board_.add(cell);
      for (int image = 0; image < count(); ++image) {
        backward_[image][forward_[image][cell]] = cell;
        cellImages_.push_back(Cells::of(forward_[image][cell]));
      }
    }
  }

  void look(const Key<Cells>& key) {
    // The taken cells are the fewer.
    mapAll(board_ - key.attackers, closedToAttacker_);
    mapAll(board_ - key.defenders, closedToDefender_);
  }

  [[nodiscard]] int count() const { return static_cast<int>(forward_.size()); }
  [[nodiscard]] Key<Cells> key(int image) const {
    return {board_ - closedToAttacker_[image], board_ - closedToDefender_[image]};
  }

  [[nodiscard]] int least() const {
    int least = 0;
    for (int image = 1; image < count(); ++image) {
      if (closedToAttacker_[image] > closedToAttacker_[least]) continue;
      if (closedToAttacker_[image] != closedToAttacker_[least] ||
          closedToDefender_[image] < closedToDefender_[least]) {
        least = image;
      }
    }
    return least;
  }

  // Keeps one of any moves that a symmetry of the position takes to one another.
  [[nodiscard]] Cells distinct(Cells moves) const {
    for (int image = 1; image < count(); ++image) {
      if (key(image) != key(0)) continue;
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
  static Cells map(const std::vector<Symmetry>& symmetries, int image, const Cells& cells) {
    if (image == 0) return cells;
    Cells mapped;
    for (const Cell cell : cells) {
      mapped.add(symmetries[image][cell]);
    }
    return mapped;
  }

  void mapAll(const Cells& cells, std::vector<Cells>& mapped) const {
    const int images = count();
    mapped.assign(images, images == 1 ? cells : Cells{});
    if (images == 1) return;
    for (const Cell cell : cells) {
      const Cells* __restrict from = &cellImages_[cell * images];
      Cells* __restrict to = mapped.data();
      for (int image = 0; image < images; ++image) {
        to[image] |= from[image];
      }
    }
  }

  std::vector<Symmetry> forward_;
  std::vector<Symmetry> backward_;
  Cells board_;
  // For each cell its images side by side, so that mapping it under all symmetries is one vector loop.
  std::vector<Cells> cellImages_;
  std::vector<Cells> closedToAttacker_;
  std::vector<Cells> closedToDefender_;
};

}  // namespace vidlicka::lines

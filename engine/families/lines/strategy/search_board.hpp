#pragma once

#include <array>
#include <memory>
#include <vector>

#include "families/lines/position.hpp"
#include "rules/bits.hpp"

namespace vidlicka::lines::checking {

// More moves than any game has.
constexpr int kNever = 2 * kMaxCells;

// A position made for playing moves and taking them back. It counts what each player lacks in each line.
class SearchBoard {
 public:
  explicit SearchBoard(const LinePosition& position);

  [[nodiscard]] const Geometry& geometry() const { return *geometry_; }
  [[nodiscard]] Stone turn() const { return turn_; }
  [[nodiscard]] const CellBits& free() const { return free_; }
  [[nodiscard]] const CellBits& marks(Stone player) const { return marks_[indexOf(player)]; }

  // Returns whether the move completes a line.
  bool play(Cell move);
  void undo(Cell move);

  [[nodiscard]] CellBits completingCells(Stone player) const;
  // The free cells after which the player has at least `count` completing cells, for a count of 1 or 2.
  [[nodiscard]] CellBits threateningCells(Stone player, int count) const;
  [[nodiscard]] CellBits forkingCells(Stone player) const { return threateningCells(player, 2); }

  // The fewest marks that the player must add to have a line; `kNever` or more if every line is spoilt.
  [[nodiscard]] int marksToLine(Stone player) const;
  // A lower bound on the same, against someone who gets to block a threat before each mark.
  [[nodiscard]] int marksToLinePastBlocks(Stone player) const;
  // A lower bound on the same, for a player who completes a line only when every free cell does.
  [[nodiscard]] int marksToForcedLine(Stone player) const;

 private:
  static int indexOf(Stone player) { return player == Stone::O ? 0 : 1; }

  // Whether two of the lines in which the player lacks at most `missing` marks share a free cell.
  [[nodiscard]] bool linesCross(Stone player, int missing) const;

  std::shared_ptr<const Geometry> geometry_;
  std::vector<CellBits> lineCells_;
  // As on a board with a side longer than k, where two lines can share several cells.
  bool linesOverlap_ = false;
  // For each player and line: k, less the player's marks, plus `kNever` for each cell that is in the way.
  std::array<std::vector<int>, 2> missing_;
  std::array<CellBits, 2> marks_;
  CellBits free_;
  Stone turn_;
};

}  // namespace vidlicka::lines::checking

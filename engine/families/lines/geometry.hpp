#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/board.hpp"
#include "rules/bits.hpp"

namespace vidlicka::lines {

constexpr int kMaxDimensions = 5;
constexpr int kMaxCells = 256;

// Wide enough for any board.
using CellBits = Bits<kMaxCells / kWordBits>;

// Where each cell goes.
using CellPermutation = std::vector<std::uint8_t>;

// The rotations and reflections of a board, the identity first.
std::vector<CellPermutation> rigidSymmetries(const Board& board);

// k cells in a straight row, in order.
using Line = std::vector<Cell>;

// The lines of a board with any sides, dimension and k.
class Geometry {
 public:
  // All the positions on such a board share one.
  static std::shared_ptr<const Geometry> of(const Board& board, int k);

  Geometry(Board board, int k);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] int k() const { return k_; }
  [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
  // Indices into `lines()`.
  [[nodiscard]] const std::vector<int>& linesThrough(Cell cell) const { return linesThrough_[cell]; }
  [[nodiscard]] int strength(Cell cell) const { return static_cast<int>(linesThrough_[cell].size()); }

  // The maps that take the whole board's lines to lines. First come the rotations and reflections, and then,
  // on a board like Qubic's, those that turn it inside out.
  [[nodiscard]] const std::vector<CellPermutation>& symmetries() const;
  [[nodiscard]] std::span<const CellPermutation> rigidSymmetries() const;

  // The same board with only the lines that miss these cells.
  [[nodiscard]] Geometry avoiding(const std::vector<Cell>& cells) const;

  // How many coordinates change along a line: 1 along an axis, 2 on a face diagonal, and so on.
  [[nodiscard]] int changingCoordinates(const Line& line) const;
  // How many of a cell's coordinates are the first or the last of their side.
  [[nodiscard]] int endCoordinates(Cell cell) const;
  // Whether every coordinate is in the middle; an even side has two middles.
  [[nodiscard]] bool isCentre(Cell cell) const;
  [[nodiscard]] Cell oppositeOf(Cell cell) const { return board_.cellCount() - 1 - cell; }

 private:
  // `places` has the coordinates of each cell.
  void addLinesAlong(const Coordinates& direction, const std::vector<Coordinates>& places);

  Board board_;
  int k_;
  std::vector<Line> lines_;
  std::vector<std::vector<int>> linesThrough_;
  // Made on first use, since 3^5 has 3840.
  mutable std::vector<CellPermutation> symmetries_;
  mutable size_t rigidCount_ = 0;
};

}  // namespace vidlicka::lines

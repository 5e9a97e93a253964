#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "families/lines/solver/five/weights.hpp"
#include "families/lines/solver/grid.hpp"

namespace vidlicka::lines::five {

// A board of five in a row that keeps each cell's pattern for both sides, and the sums of their weights.
class PatternBoard {
 public:
  explicit PatternBoard(const Board& board, const PatternTable& table = PatternTable::tuned());

  void play(Side side, Cell cell) { toggle(otherThan(side), cell); }
  void undo(Side side, Cell cell) { toggle(otherThan(side), cell); }
  // Takes time only for the cells that differ.
  void load(const PositionKey<CellBits>& key);

  [[nodiscard]] CellBits free() const { return open_[Attacker] & open_[Defender]; }
  [[nodiscard]] std::uint64_t hash() const { return hash_; }
  [[nodiscard]] Pattern patternAt(Cell cell, Side side) const { return spots_[cell].patterns[side]; }
  // The free cells on which the side would make this threat.
  [[nodiscard]] const CellBits& cellsThat(Threat threat, Side side) const { return threats_[side][threat]; }
  // The cells that share a line with this one.
  [[nodiscard]] const CellBits& inLineWith(Cell cell) const { return inLine_[cell]; }
  // All free cells; but against an open three, only those that may stop it and the mover's fours.
  [[nodiscard]] CellBits sensibleMoves(Side mover) const;

  // Both are in the units of `kScale`.
  [[nodiscard]] int value(Side mover) const;
  [[nodiscard]] int policy(Side mover, Cell cell) const {
    return entries_[patternAt(cell, mover)].policy[Mover] +
           entries_[patternAt(cell, otherThan(mover))].policy[Waiter];
  }

 private:
  struct Spot {
    std::array<Surroundings, kDirections> surroundings{};
    std::array<Pattern, 2> patterns{};
    bool isFree = true;
  };

  // A cell in whose surroundings another one is this bit.
  struct Neighbour {
    std::uint8_t cell;
    std::uint8_t direction;
    std::uint8_t bit;
  };

  void link(const Board& board, Cell cell, int direction);
  // Closes the cell to the side, or opens it again.
  void toggle(Side side, Cell cell);
  // Adds the cell to the sums, or with a `sign` of -1 takes it out.
  void count(Cell cell, int sign);
  void flipThreats(Side side, Cell cell, unsigned threats);

  const Weights& weights_;
  const PatternTable::Entry* entries_;
  const std::array<LineShape, 2>* shapes_ = shapeTable().data();
  std::vector<std::vector<Neighbour>> neighbours_;
  std::vector<CellBits> inLine_;
  std::array<Spot, kMaxCells> spots_;
  std::array<CellBits, 2> open_;
  std::array<std::array<CellBits, kThreats>, 2> threats_;
  // By side, and then by role.
  std::array<std::array<int, 2>, 2> values_{};
  std::uint64_t hash_ = 0;
};

}  // namespace vidlicka::lines::five

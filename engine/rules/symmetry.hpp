#pragma once

#include <array>
#include <optional>
#include <vector>

#include "rules/cell_set.hpp"
#include "rules/rules.hpp"

namespace vidlicka::grid {

// A change of row and column, or a square of a tile.
struct Step {
  int rows = 0;
  int columns = 0;

  auto operator<=>(const Step&) const = default;
};

// One of the eight ways to turn and flip a square. The rows and columns are swapped first.
struct Symmetry {
  bool transposes = false;
  bool flipsRows = false;
  bool flipsColumns = false;

  // Empty for a diagonal of a board that is not square.
  static std::optional<Symmetry> of(Mirror mirror, const Board& board);

  [[nodiscard]] bool fits(const Board& board) const { return !transposes || board.rows() == board.columns(); }
  [[nodiscard]] Step imageOf(Step step) const;
  [[nodiscard]] Cell imageOf(const Board& board, Cell cell) const;
  [[nodiscard]] CellSet imageOf(const Board& board, const CellSet& cells) const;
  // For sorted cells.
  [[nodiscard]] bool keeps(const Board& board, const std::vector<Cell>& cells) const;

  // From 0 to 7.
  [[nodiscard]] int number() const {
    return (transposes ? 4 : 0) + (flipsRows ? 2 : 0) + (flipsColumns ? 1 : 0);
  }
};

// The four quarter turns in order, from none, and then the four flips.
constexpr std::array<Symmetry, 8> kSymmetries{{{false, false, false},
                                               {true, true, false},
                                               {false, true, true},
                                               {true, false, true},
                                               {false, false, true},
                                               {true, true, true},
                                               {false, true, false},
                                               {true, false, false}}};

}  // namespace vidlicka::grid

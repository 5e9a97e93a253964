#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/board.hpp"
#include "rules/symmetry.hpp"

namespace vidlicka::pieces {

constexpr int kMaxSide = 1000;
constexpr int kMaxPieces = 1000;

struct PieceKind {
  std::string_view name;
  std::string_view character;
  // Those of its moves that lower row + column. A leaper's come from the link.
  std::vector<grid::Step> steps;
  // It repeats a step until it meets the edge or a blocked square.
  bool slides = false;
};

const PieceKind& kindNamed(std::string_view name);

// How one piece moves on one board.
struct Movement {
  const PieceKind* kind = nullptr;
  Board board;
  std::vector<grid::Step> steps;
  // Sorted.
  std::vector<Cell> blocked;
  // Who cannot move wins.
  bool misere = false;

  [[nodiscard]] bool isBlocked(Cell cell) const;
  // The square one step away, if it is on the board.
  [[nodiscard]] std::optional<Cell> shifted(Cell from, grid::Step step) const;
  [[nodiscard]] std::vector<Cell> targets(Cell from) const;
  [[nodiscard]] bool canMove(Cell from) const;
  // Row + column, from 0. Every move lowers it.
  [[nodiscard]] int diagonalOf(Cell cell) const { return board.rowOf(cell) + board.columnOf(cell); }
  [[nodiscard]] int diagonalCount() const { return board.rows() + board.columns() - 1; }
  [[nodiscard]] Cell transposed(Cell cell) const {
    return board.cellAt(board.columnOf(cell), board.rowOf(cell));
  }
  // Whether swapping rows and columns leaves the game as it is.
  [[nodiscard]] bool isSymmetric() const;

  bool operator==(const Movement&) const = default;
};

}  // namespace vidlicka::pieces

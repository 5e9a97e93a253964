#pragma once

#include <memory>
#include <string>
#include <vector>

#include "families/pieces/solver/table.hpp"

namespace vidlicka::pieces {

// One piece's part of a turn.
struct Hop {
  // An index into `Position::pieces`.
  int piece = 0;
  Cell from = 0;
  Cell to = 0;
};

using PieceTurn = std::vector<Hop>;

struct PiecePosition {
  std::shared_ptr<const Table> table;
  // They keep their order.
  std::vector<Cell> pieces;
  // `move=one`: exactly one piece moves in a turn.
  bool movesOne = false;

  [[nodiscard]] const Movement& movement() const { return table->movement(); }
  [[nodiscard]] const Board& board() const { return movement().board; }
  // Whether a turn can have several hops.
  [[nodiscard]] bool movesMany() const { return pieces.size() > 1 && !movesOne; }
  // Whether the value is the XOR of Grundy numbers.
  [[nodiscard]] bool isSum() const { return pieces.size() > 1 && movesOne; }
  [[nodiscard]] bool isOver() const;
  [[nodiscard]] PiecePosition after(const PieceTurn& turn) const;
  // Every hop, once for each occupied square.
  [[nodiscard]] std::vector<Hop> hops() const;

  [[nodiscard]] Result<PieceTurn> parseTurn(std::string_view text) const;
  // On a board of one row, the second piece on a square is written "1.4-1.2~2". Elsewhere they are alike.
  [[nodiscard]] std::string nameOf(const PieceTurn& turn) const;
};

}  // namespace vidlicka::pieces

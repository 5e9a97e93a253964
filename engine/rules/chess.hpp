#pragma once

#include <string_view>
#include <vector>

#include "rules/symmetry.hpp"

namespace vidlicka::grid {

constexpr std::string_view kPieceNames = "knight,king,bishop,rook,queen";

struct ChessPiece {
  std::string_view name;
  std::string_view character;
  // One of each two opposite directions.
  std::vector<Step> directions;
  // It repeats a step until it meets the edge or a blocked square.
  bool slides = false;

  [[nodiscard]] std::vector<Step> steps() const;
};

// "knight"
Message wordsOf(const ChessPiece& piece);
// For one of `kPieceNames`.
const ChessPiece& chessPiece(std::string_view name);

// Where one can get from each place in one move. A sliding piece's moves are kept as lines, any two places of
// which are joined: a queen on 100x100 has three million moves, but only six hundred lines.
class Routes {
 public:
  Routes() = default;
  explicit Routes(std::vector<std::vector<Cell>> hops);

  // No route starts or ends on a blocked square.
  static Routes ofSteps(const Board& board, const std::vector<Cell>& blocked, const std::vector<Step>& steps);
  static Routes ofPiece(const Board& board, const std::vector<Cell>& blocked, const ChessPiece& piece);

  [[nodiscard]] int places() const { return static_cast<int>(hops_.size()); }
  [[nodiscard]] const std::vector<Cell>& hopsFrom(Cell place) const { return hops_[place]; }
  [[nodiscard]] const std::vector<std::vector<Cell>>& lines() const { return lines_; }
  [[nodiscard]] const std::vector<int>& linesThrough(Cell place) const { return linesThrough_[place]; }
  [[nodiscard]] bool leads(Cell from, Cell to) const;
  // Whether every move can be made backwards too.
  [[nodiscard]] bool areTwoWay() const;

  // Each once, in no special order.
  template <typename Visit>
  void forEachNext(Cell from, const Visit& visit) const {
    for (const Cell next : hops_[from]) {
      visit(next);
    }
    for (const int line : linesThrough_[from]) {
      for (const Cell next : lines_[line]) {
        if (next != from) visit(next);
      }
    }
  }

 private:
  void addLine(std::vector<Cell> line);

  std::vector<std::vector<Cell>> hops_;
  std::vector<std::vector<Cell>> lines_;
  std::vector<std::vector<int>> linesThrough_;
};

}  // namespace vidlicka::grid

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"

namespace vidlicka {

// A cell's index, from 0. The column changes fastest, then the row (from the bottom), then the layers.
using Cell = int;
// One for each side of a board, from 0.
using Coordinates = std::vector<int>;

// A box of cells with two or more sides. The last two are the rows and the columns.
class Board {
 public:
  Board() = default;
  explicit Board(std::vector<int> sides);

  [[nodiscard]] const std::vector<int>& sides() const { return sides_; }
  [[nodiscard]] int dimensions() const { return static_cast<int>(sides_.size()); }
  [[nodiscard]] int cellCount() const { return cellCount_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int layers() const { return cellCount_ / (rows_ * columns_); }

  [[nodiscard]] int rowOf(Cell cell) const { return cell / columns_ % rows_; }
  [[nodiscard]] int columnOf(Cell cell) const { return cell % columns_; }
  [[nodiscard]] int layerOf(Cell cell) const { return cell / (rows_ * columns_); }
  [[nodiscard]] Cell cellAt(int row, int column, int layer = 0) const {
    return (layer * rows_ + row) * columns_ + column;
  }

  [[nodiscard]] Coordinates coordinatesOf(Cell cell) const;
  [[nodiscard]] Cell cellAt(const Coordinates& coordinates) const;
  [[nodiscard]] bool contains(const Coordinates& coordinates) const;

  // "8x8"
  [[nodiscard]] std::string name() const;
  // "8×8"
  [[nodiscard]] std::string label() const;
  // "5.5", as in a link.
  [[nodiscard]] std::string nameOf(Cell cell) const;
  // "5.5,6.7"
  [[nodiscard]] std::string namesOf(const std::vector<Cell>& cells) const;
  // "(5, 5)", as in a sentence.
  [[nodiscard]] std::string labelOf(Cell cell) const;

  [[nodiscard]] Result<Cell> parseCell(std::string_view text) const;
  [[nodiscard]] Result<std::vector<Cell>> parseCells(std::string_view text) const;

  bool operator==(const Board&) const = default;

 private:
  std::vector<int> sides_{1, 1};
  int rows_ = 1;
  int columns_ = 1;
  int cellCount_ = 1;
};

// The sides in "8x8". The caller holds them to its game's limits before it makes a Board of them.
Result<std::vector<int>> parseSides(std::string_view text);

}  // namespace vidlicka

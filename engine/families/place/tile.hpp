#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"
#include "rules/symmetry.hpp"

namespace vidlicka::place {

constexpr int kMostTileSquares = 100;

// Squares that are put down together. They need not touch.
struct Tile {
  // Sorted, and counted from 0.
  std::vector<grid::Step> squares;

  // A rectangle "1x2", or squares "1.1,1.2,2.1".
  static Result<Tile> parse(std::string_view text);
  [[nodiscard]] std::string text() const;

  // The same tile, moved to touch the first row and the first column.
  [[nodiscard]] Tile inCorner() const;
  [[nodiscard]] Tile imageUnder(grid::Symmetry symmetry) const;
  // The rows and columns that it takes, from the corner.
  [[nodiscard]] grid::Step extent() const;
  [[nodiscard]] bool isRectangle() const;

  bool operator==(const Tile&) const = default;
};

}  // namespace vidlicka::place

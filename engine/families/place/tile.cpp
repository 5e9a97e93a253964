#include "families/place/tile.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "game/terrain.hpp"

namespace vidlicka::place {
namespace {

std::unexpected<Message> tileFault(const char* key, std::string_view text) {
  return failure(Message(key).with("value", excerpt(text)).with("limit", kMostTileSquares));
}

Result<Tile> parseRectangle(std::string_view text) {
  const Result<std::vector<int>> sides = parseSides(text);
  if (!sides || sides->size() != 2) return tileFault("place.error.notATile", text);
  if (std::int64_t{sides->front()} * sides->back() > kMostTileSquares)
    return tileFault("place.error.tileLimit", text);
  Tile tile;
  for (int row = 0; row < sides->front(); ++row) {
    for (int column = 0; column < sides->back(); ++column) {
      tile.squares.push_back({row, column});
    }
  }
  return tile;
}

}  // namespace

Result<Tile> Tile::parse(std::string_view text) {
  if (!text.contains('.')) return parseRectangle(text);
  const Board largest({grid::kLongestSide, grid::kLongestSide});
  const Result<std::vector<Cell>> cells = largest.parseCells(text);
  if (!cells) return tileFault("place.error.notATile", text);
  if (cells->size() > kMostTileSquares) return tileFault("place.error.tileLimit", text);
  Tile tile;
  for (const Cell cell : *cells) {
    const grid::Step square{largest.rowOf(cell), largest.columnOf(cell)};
    if (std::ranges::contains(tile.squares, square))
      return tileFault("grid.error.twice", largest.nameOf(cell));
    tile.squares.push_back(square);
  }
  std::ranges::sort(tile.squares);
  return tile;
}

std::string Tile::text() const {
  if (isRectangle()) return Board({extent().rows, extent().columns}).name();
  std::vector<std::string> names;
  names.reserve(squares.size());
  for (const grid::Step square : squares) {
    names.push_back(std::to_string(square.rows + 1) + "." + std::to_string(square.columns + 1));
  }
  return join(names, ",");
}

Tile Tile::inCorner() const {
  const int bottom = std::ranges::min(squares, {}, &grid::Step::rows).rows;
  const int left = std::ranges::min(squares, {}, &grid::Step::columns).columns;
  Tile moved = *this;
  for (grid::Step& square : moved.squares) {
    square = {square.rows - bottom, square.columns - left};
  }
  std::ranges::sort(moved.squares);
  return moved;
}

Tile Tile::imageUnder(grid::Symmetry symmetry) const {
  Tile image = *this;
  for (grid::Step& square : image.squares) {
    square = symmetry.imageOf(square);
  }
  return image.inCorner();
}

grid::Step Tile::extent() const {
  return {squares.back().rows + 1, std::ranges::max(squares, {}, &grid::Step::columns).columns + 1};
}

bool Tile::isRectangle() const {
  return std::ssize(squares) == extent().rows * extent().columns;
}

}  // namespace vidlicka::place

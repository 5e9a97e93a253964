#include "core/board.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

#include "core/text.hpp"

namespace vidlicka {
namespace {

std::string joinNumbers(const std::vector<int>& numbers, int offset, std::string_view separator) {
  std::string text;
  for (const int number : numbers) {
    if (!text.empty()) text += separator;
    text += std::to_string(number + offset);
  }
  return text;
}

// A number too long for an int counts as the largest one, so that the message is about its size.
std::optional<int> parseNatural(std::string_view text) {
  if (text.empty() || text.find_first_not_of("0123456789") != std::string_view::npos) return std::nullopt;
  return parseInteger(text).value_or(std::numeric_limits<int>::max());
}

}  // namespace

Board::Board(std::vector<int> sides) : sides_(std::move(sides)) {
  assert(sides_.size() >= 2);
  rows_ = sides_[sides_.size() - 2];
  columns_ = sides_.back();
  for (const int side : sides_) {
    cellCount_ *= side;
  }
}

Coordinates Board::coordinatesOf(Cell cell) const {
  Coordinates coordinates(sides_.size());
  for (int axis = dimensions() - 1; axis >= 0; --axis) {
    coordinates[axis] = cell % sides_[axis];
    cell /= sides_[axis];
  }
  return coordinates;
}

Cell Board::cellAt(const Coordinates& coordinates) const {
  Cell cell = 0;
  for (int axis = 0; axis < dimensions(); ++axis) {
    cell = cell * sides_[axis] + coordinates[axis];
  }
  return cell;
}

bool Board::contains(const Coordinates& coordinates) const {
  return std::ranges::equal(coordinates, sides_,
                            [](int coordinate, int side) { return coordinate >= 0 && coordinate < side; });
}

std::string Board::name() const {
  return joinNumbers(sides_, 0, "x");
}

std::string Board::label() const {
  return joinNumbers(sides_, 0, "×");
}

std::string Board::nameOf(Cell cell) const {
  return joinNumbers(coordinatesOf(cell), 1, ".");
}

std::string Board::namesOf(const std::vector<Cell>& cells) const {
  std::string text;
  for (const Cell cell : cells) {
    if (!text.empty()) text += ',';
    text += nameOf(cell);
  }
  return text;
}

std::string Board::labelOf(Cell cell) const {
  // No-break spaces keep the coordinates on one line.
  return "(" + joinNumbers(coordinatesOf(cell), 1, ",\u00A0") + ")";
}

Result<Cell> Board::parseCell(std::string_view text) const {
  const auto fault = [&](const char* key) {
    return failure(Message(key)
                       .with("value", excerpt(text))
                       .with("board", name())
                       .with("example", nameOf(cellCount_ - 1)));
  };
  if (text.empty()) return failure("error.noCell");
  Coordinates coordinates;
  for (const std::string_view part : split(text, '.')) {
    const std::optional<int> number = parseNatural(part);
    if (!number) return fault("error.notACell");
    coordinates.push_back(*number - 1);
  }
  if (coordinates.size() != sides_.size()) return fault("error.notACell");
  if (!contains(coordinates)) return fault("error.offBoard");
  return cellAt(coordinates);
}

Result<std::vector<Cell>> Board::parseCells(std::string_view text) const {
  std::vector<Cell> cells;
  for (const std::string_view part : split(text, ',')) {
    const Result<Cell> cell = parseCell(part);
    if (!cell) return failure(cell.error());
    cells.push_back(*cell);
  }
  return cells;
}

Result<std::vector<int>> parseSides(std::string_view text) {
  std::vector<int> sides;
  for (const std::string_view part : split(text, 'x')) {
    sides.push_back(parseNatural(part).value_or(0));
  }
  if (sides.size() < 2 || std::ranges::min(sides) < 1) {
    return failure(Message("error.notABoard").with("value", excerpt(text)));
  }
  return sides;
}

}  // namespace vidlicka

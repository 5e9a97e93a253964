#include "families/lines/geometry.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "game/shared_values.hpp"

namespace vidlicka::lines {
namespace {

// Axis `axis` of the image is axis `order[axis]` of the original, reversed if its bit of `flips` is set.
CellPermutation rigidSymmetry(const Board& board, const std::vector<Coordinates>& cells,
                              const std::vector<int>& order, unsigned flips) {
  CellPermutation symmetry;
  symmetry.reserve(cells.size());
  for (const Coordinates& coordinates : cells) {
    Cell image = 0;
    for (int axis = 0; axis < board.dimensions(); ++axis) {
      const int side = board.sides()[axis];
      const int coordinate = coordinates[order[axis]];
      image = image * side + ((flips >> axis & 1U) != 0 ? side - 1 - coordinate : coordinate);
    }
    symmetry.push_back(static_cast<std::uint8_t>(image));
  }
  return symmetry;
}

constexpr int kRenumberedSide = 4;

// Where a line spans the board, each of its coordinates is constant, rises or falls. Renumbering all
// coordinates alike keeps that so, if opposite numbers stay opposite.
void addRenumberings(const Board& board, std::vector<CellPermutation>& symmetries) {
  constexpr std::array<std::array<int, kRenumberedSide>, 3> kRenumberings{
      {{0, 2, 1, 3}, {1, 0, 3, 2}, {1, 3, 0, 2}}};
  const size_t rigidCount = symmetries.size();
  for (const auto& renumbering : kRenumberings) {
    CellPermutation renumbered;
    for (Cell cell = 0; cell < board.cellCount(); ++cell) {
      Coordinates coordinates = board.coordinatesOf(cell);
      for (int& coordinate : coordinates) {
        coordinate = renumbering[coordinate];
      }
      renumbered.push_back(static_cast<std::uint8_t>(board.cellAt(coordinates)));
    }
    for (size_t index = 0; index < rigidCount; ++index) {
      CellPermutation composed = symmetries[index];
      for (std::uint8_t& image : composed) {
        image = renumbered[image];
      }
      symmetries.push_back(std::move(composed));
    }
  }
}

}  // namespace

std::vector<CellPermutation> rigidSymmetries(const Board& board) {
  std::vector<Coordinates> cells(board.cellCount());
  for (Cell cell = 0; cell < board.cellCount(); ++cell) {
    cells[cell] = board.coordinatesOf(cell);
  }
  std::vector<int> order(board.dimensions());
  std::iota(order.begin(), order.end(), 0);
  const auto sideOf = [&](int axis) { return board.sides()[axis]; };

  std::vector<CellPermutation> symmetries;
  do {
    if (!std::ranges::equal(order, board.sides(), {}, sideOf)) continue;
    for (unsigned flips = 0; flips < 1U << board.dimensions(); ++flips) {
      symmetries.push_back(rigidSymmetry(board, cells, order, flips));
    }
  } while (std::ranges::next_permutation(order).found);

  // Flipping a side of length 1 changes nothing. The identity sorts first.
  std::ranges::sort(symmetries);
  symmetries.erase(std::ranges::unique(symmetries).begin(), symmetries.end());
  return symmetries;
}

std::shared_ptr<const Geometry> Geometry::of(const Board& board, int k) {
  return sharedValue<const Geometry>(std::pair(board, k), [](const std::pair<Board, int>& key) {
    return std::make_shared<const Geometry>(key.first, key.second);
  });
}

Geometry::Geometry(Board board, int k) : board_(std::move(board)), k_(k), linesThrough_(board_.cellCount()) {
  std::vector<Coordinates> places(board_.cellCount());
  for (Cell cell = 0; cell < board_.cellCount(); ++cell) {
    places[cell] = board_.coordinatesOf(cell);
  }
  // The cells of a 3×…×3 box are the directions. Those past its centre hold one of each opposite pair.
  const Board directions(std::vector<int>(board_.dimensions(), 3));
  for (Cell index = directions.cellCount() / 2 + 1; index < directions.cellCount(); ++index) {
    Coordinates direction = directions.coordinatesOf(index);
    for (int& change : direction) {
      --change;
    }
    addLinesAlong(direction, places);
    // A single cell is the same line in every direction.
    if (k_ == 1) break;
  }
}

void Geometry::addLinesAlong(const Coordinates& direction, const std::vector<Coordinates>& places) {
  const int stride = board_.cellAt(direction);
  Coordinates last(board_.dimensions());
  for (Cell first = 0; first < board_.cellCount(); ++first) {
    for (int axis = 0; axis < board_.dimensions(); ++axis) {
      last[axis] = places[first][axis] + direction[axis] * (k_ - 1);
    }
    if (!board_.contains(last)) continue;
    Line line(k_);
    for (int step = 0; step < k_; ++step) {
      line[step] = first + step * stride;
      linesThrough_[line[step]].push_back(static_cast<int>(lines_.size()));
    }
    lines_.push_back(std::move(line));
  }
}

const std::vector<CellPermutation>& Geometry::symmetries() const {
  if (!symmetries_.empty()) return symmetries_;
  symmetries_ = vidlicka::lines::rigidSymmetries(board_);
  rigidCount_ = symmetries_.size();
  if (k_ == kRenumberedSide && std::ranges::count(board_.sides(), k_) == board_.dimensions())
    addRenumberings(board_, symmetries_);
  return symmetries_;
}

std::span<const CellPermutation> Geometry::rigidSymmetries() const {
  const std::span<const CellPermutation> all = symmetries();
  return all.first(rigidCount_);
}

Geometry Geometry::avoiding(const std::vector<Cell>& cells) const {
  Geometry rest = *this;
  std::erase_if(rest.lines_,
                [&](const Line& line) { return std::ranges::find_first_of(line, cells) != line.end(); });
  rest.linesThrough_.assign(board_.cellCount(), {});
  for (int index = 0; index < rest.lines_.size(); ++index) {
    for (const Cell cell : rest.lines_[index]) {
      rest.linesThrough_[cell].push_back(index);
    }
  }
  return rest;
}

int Geometry::changingCoordinates(const Line& line) const {
  const Coordinates first = board_.coordinatesOf(line.front());
  const Coordinates last = board_.coordinatesOf(line.back());
  int count = 0;
  for (int axis = 0; axis < board_.dimensions(); ++axis) {
    if (first[axis] != last[axis]) ++count;
  }
  return count;
}

int Geometry::endCoordinates(Cell cell) const {
  const Coordinates coordinates = board_.coordinatesOf(cell);
  int count = 0;
  for (int axis = 0; axis < board_.dimensions(); ++axis) {
    if (coordinates[axis] == 0 || coordinates[axis] == board_.sides()[axis] - 1) ++count;
  }
  return count;
}

bool Geometry::isCentre(Cell cell) const {
  const Coordinates coordinates = board_.coordinatesOf(cell);
  for (int axis = 0; axis < board_.dimensions(); ++axis) {
    const int side = board_.sides()[axis];
    if (coordinates[axis] != (side - 1) / 2 && coordinates[axis] != side / 2) return false;
  }
  return true;
}

}  // namespace vidlicka::lines

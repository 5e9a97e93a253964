#include "families/lines/geometry.hpp"

#include <algorithm>
#include <deque>

namespace vidlicka::lines {

std::shared_ptr<const Geometry> Geometry::of(const Board& board, int k) {
  constexpr size_t kRemembered = 8;
  static std::deque<std::shared_ptr<const Geometry>> recent;
  for (const auto& geometry : recent) {
    if (geometry->k() == k && geometry->board() == board) return geometry;
  }
  if (recent.size() == kRemembered) recent.pop_front();
  return recent.emplace_back(std::make_shared<const Geometry>(board, k));
}

Geometry::Geometry(Board board, int k) : board_(std::move(board)), k_(k), linesThrough_(board_.cellCount()) {
  // The cells of a 3×…×3 box are the directions. Those past its centre hold one of each opposite pair.
  const Board directions(std::vector<int>(board_.dimensions(), 3));
  for (Cell index = directions.cellCount() / 2 + 1; index < directions.cellCount(); ++index) {
    Coordinates direction = directions.coordinatesOf(index);
    for (int& change : direction) {
      --change;
    }
    addLinesAlong(direction);
    // A single cell is the same line in every direction.
    if (k_ == 1) break;
  }
}

void Geometry::addLinesAlong(const Coordinates& direction) {
  const int stride = board_.cellAt(direction);
  for (Cell first = 0; first < board_.cellCount(); ++first) {
    Coordinates last = board_.coordinatesOf(first);
    for (int axis = 0; axis < board_.dimensions(); ++axis) {
      last[axis] += direction[axis] * (k_ - 1);
    }
    if (!board_.contains(last)) continue;
    Line line;
    for (int step = 0; step < k_; ++step) {
      line.push_back(first + step * stride);
      linesThrough_[line.back()].push_back(static_cast<int>(lines_.size()));
    }
    lines_.push_back(std::move(line));
  }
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

#pragma once

#include <algorithm>
#include <vector>

#include "core/random.hpp"
#include "families/lines/position.hpp"

namespace vidlicka::lines::testing {

// Minimax over every move, with no pruning. It remembers each filling of the start's few free cells.
class BruteForce {
 public:
  explicit BruteForce(LinePosition start) : position_(std::move(start)), free_(position_.freeCells()) {
    size_t fillings = 1;
    for (size_t index = 0; index < free_.size(); ++index) {
      placeValues_.push_back(fillings);
      fillings *= 3;
    }
    known_.resize(fillings);
  }

  Verdict verdict() { return search(position_.turn, 0); }

  Verdict verdictOf(Cell move) {
    return tryMove(std::ranges::find(free_, move) - free_.begin(), position_.turn, 0);
  }

 private:
  Verdict search(Stone turn, size_t filling) {
    if (known_[filling].value != Value::Unknown) return known_[filling];
    std::optional<Verdict> best;
    for (size_t index = 0; index < free_.size(); ++index) {
      if (position_.cells[free_[index]] != Stone::None) continue;
      const Verdict verdict = tryMove(index, turn, filling);
      if (!best || verdict.rank() > best->rank()) best = verdict;
    }
    return known_[filling] = best.value_or(Verdict{Value::Draw});
  }

  Verdict tryMove(size_t index, Stone turn, size_t filling) {
    const Cell cell = free_[index];
    const size_t next = filling + placeValues_[index] * (turn == Stone::O ? 1 : 2);
    if (known_[next].value == Value::Unknown) {
      position_.cells[cell] = turn;
      known_[next] = completesLine(cell) ? Verdict{position_.misere ? Value::Win : Value::Loss, 0}
                                         : search(opponentOf(turn), next);
      position_.cells[cell] = Stone::None;
    }
    return known_[next].ofMoveLeadingHere();
  }

  [[nodiscard]] bool completesLine(Cell move) const {
    const auto isOwn = [&](Cell cell) { return position_.cells[cell] == position_.cells[move]; };
    return std::ranges::any_of(position_.geometry->linesThrough(move), [&](int line) {
      return std::ranges::all_of(position_.geometry->lines()[line], isOwn);
    });
  }

  LinePosition position_;
  std::vector<Cell> free_;
  std::vector<size_t> placeValues_;
  std::vector<Verdict> known_;
};

// An unfinished position with so many free cells, either player to move, and any numbers of marks. In most of
// them nobody is one short of a line, so that there is something to search.
inline LinePosition randomPosition(const Board& board, int k, bool misere, int freeCount, Random& random) {
  LinePosition position = LinePosition::empty(board, k, misere);
  const Geometry& geometry = *position.geometry;
  // Free cells come in runs along lines, or a large board would have no line left to play for.
  std::vector<Cell> free;
  while (free.size() < freeCount) {
    const Cell from = free.empty() || random.chance(10) ? random.below(board.cellCount()) : random.pick(free);
    const std::vector<int>& through = geometry.linesThrough(from);
    for (const Cell cell : through.empty() ? Line{from} : geometry.lines()[random.pick(through)]) {
      if (free.size() < freeCount && !std::ranges::contains(free, cell) && random.chance(60))
        free.push_back(cell);
    }
  }
  const int mostInLine = random.chance(85) ? k - 2 : k - 1;
  const int percentO = random.between(30, 70);
  std::vector<Cell> rest = position.freeCells();
  std::erase_if(rest, [&](Cell cell) { return std::ranges::contains(free, cell); });
  for (const Cell cell : rest) {
    position.cells[cell] = Stone::Blocked;
  }
  while (!rest.empty()) {
    const Cell cell = random.pick(rest);
    std::erase(rest, cell);
    const Stone stone = random.chance(percentO) ? Stone::O : Stone::X;
    position.cells[cell] = stone;
    const auto isTooStrong = [&](int index) {
      const auto count = [&](Stone wanted) {
        return std::ranges::count(geometry.lines()[index], wanted,
                                  [&](Cell other) { return position.cells[other]; });
      };
      return count(stone) > mostInLine && count(stone) + count(Stone::None) == k;
    };
    if (std::ranges::any_of(geometry.linesThrough(cell), isTooStrong)) position.cells[cell] = Stone::Blocked;
  }
  position.turn = random.chance(50) ? Stone::O : Stone::X;
  return position;
}

inline LinePosition afterMoves(LinePosition position, std::string_view moves) {
  const Result<std::vector<Cell>> cells = position.board().parseCells(moves);
  for (const Cell move : *cells) {
    position = position.after(move);
  }
  return position;
}

}  // namespace vidlicka::lines::testing

#include "families/lines/strategy/search_board.hpp"

#include <algorithm>

namespace vidlicka::lines::checking {

SearchBoard::SearchBoard(const LinePosition& position)
    : geometry_(position.geometry), lineCells_(geometry_->lines().size()), turn_(position.turn) {
  for (const int side : position.board().sides()) {
    if (side > geometry_->k()) linesOverlap_ = true;
  }
  missing_.fill(std::vector<int>(lineCells_.size(), geometry_->k()));
  for (Cell cell = 0; cell < position.board().cellCount(); ++cell) {
    const Stone stone = position.cells[cell];
    if (stone == Stone::None) free_.add(cell);
    if (stone == Stone::O || stone == Stone::X) marks_[indexOf(stone)].add(cell);
    for (const int line : geometry_->linesThrough(cell)) {
      lineCells_[line].add(cell);
      if (stone == Stone::None) continue;
      for (const Stone player : {Stone::O, Stone::X}) {
        missing_[indexOf(player)][line] += stone == player ? -1 : kNever;
      }
    }
  }
}

bool SearchBoard::play(Cell move) {
  const int mover = indexOf(turn_);
  bool completes = false;
  for (const int line : geometry_->linesThrough(move)) {
    completes |= --missing_[mover][line] == 0;
    missing_[1 - mover][line] += kNever;
  }
  marks_[mover].add(move);
  free_.remove(move);
  turn_ = opponentOf(turn_);
  return completes;
}

void SearchBoard::undo(Cell move) {
  turn_ = opponentOf(turn_);
  const int mover = indexOf(turn_);
  for (const int line : geometry_->linesThrough(move)) {
    ++missing_[mover][line];
    missing_[1 - mover][line] -= kNever;
  }
  marks_[mover].remove(move);
  free_.add(move);
}

CellBits SearchBoard::completingCells(Stone player) const {
  const std::vector<int>& missing = missing_[indexOf(player)];
  CellBits cells;
  for (size_t line = 0; line < missing.size(); ++line) {
    if (missing[line] == 1) cells |= lineCells_[line];
  }
  return cells & free_;
}

CellBits SearchBoard::threateningCells(Stone player, int count) const {
  const CellBits completing = completingCells(player);
  // The cells that add at least one completing cell, the last one that each adds, and those that add more.
  CellBits addOne;
  std::array<std::uint8_t, kMaxCells> added;
  CellBits addMore;
  const auto note = [&](Cell move, Cell gap) {
    if (completing.has(gap)) return;
    if (addOne.has(move) && added[move] != gap) addMore.add(move);
    addOne.add(move);
    added[move] = gap;
  };
  const std::vector<int>& missing = missing_[indexOf(player)];
  for (size_t line = 0; line < missing.size(); ++line) {
    if (missing[line] != 2) continue;
    CellBits gaps = lineCells_[line] & free_;
    const Cell first = gaps.first();
    gaps.removeFirst();
    const Cell second = gaps.first();
    note(first, second);
    note(second, first);
  }

  const int existing = completing.count();
  if (existing == 0) return count == 1 ? addOne : addMore;
  CellBits cells;
  for (const Cell move : free_) {
    if (existing - completing.has(move) + addOne.has(move) + addMore.has(move) >= count) cells.add(move);
  }
  return cells;
}

int SearchBoard::marksToLine(Stone player) const {
  int fewest = kNever;
  for (const int missing : missing_[indexOf(player)]) {
    fewest = std::min(fewest, missing);
  }
  return fewest;
}

// The last block stops one line and the player completes another, so the player fills two lines but for a
// cell.
int SearchBoard::marksToLinePastBlocks(Stone player) const {
  int fewest = kNever;
  int second = kNever;
  for (const int missing : missing_[indexOf(player)]) {
    if (missing >= second) continue;
    second = std::max(fewest, missing);
    fewest = std::min(fewest, missing);
  }
  if (linesOverlap_ || fewest == 1 || second == kNever) return second;
  return fewest + second - (linesCross(player, second) ? 2 : 1);
}

// Two cells share at most one line, so a new mark adds at most one completing cell with each earlier mark.
int SearchBoard::marksToForcedLine(Stone player) const {
  if (linesOverlap_ || geometry_->k() < 3) return 1;
  const int earlier = marks(player).count();
  int safeCells = free_.count() - (turn_ == player ? 0 : 1) - completingCells(player).count();
  int added = 0;
  for (; safeCells > 0; ++added) {
    // Each round also fills two cells.
    safeCells -= earlier + added + 2;
  }
  return added + 1;
}

bool SearchBoard::linesCross(Stone player, int missing) const {
  const std::vector<int>& lacking = missing_[indexOf(player)];
  CellBits seen;
  for (size_t line = 0; line < lacking.size(); ++line) {
    if (lacking[line] > missing) continue;
    if ((seen & lineCells_[line]).any()) return true;
    seen |= lineCells_[line] & free_;
  }
  return false;
}

}  // namespace vidlicka::lines::checking

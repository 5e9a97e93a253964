#include "families/lines/solver/five/pattern_board.hpp"

#include <bit>

namespace vidlicka::lines::five {
namespace {

constexpr int kBitsPerSide = 2 * kReach;

std::uint64_t hashOf(Side side, Cell cell) {
  std::uint64_t mixed = (2 * cell + side + 1) * 0x9E3779B97F4A7C15;
  mixed = (mixed ^ mixed >> 31) * 0xD6E8FEB86659FD93;
  return mixed ^ mixed >> 29;
}

}  // namespace

PatternBoard::PatternBoard(const Board& board, const PatternTable& table)
    : weights_(table.weights),
      entries_(table.entries.data()),
      neighbours_(board.cellCount()),
      inLine_(board.cellCount()) {
  for (Cell cell = 0; cell < board.cellCount(); ++cell) {
    Spot& spot = spots_[cell];
    for (int direction = 0; direction < kDirections; ++direction) {
      link(board, cell, direction);
      for (const Side side : {Attacker, Defender}) {
        spot.patterns[side] += shapes_[spot.surroundings[direction]][side] * kPlaceValues[direction];
      }
    }
    open_[Attacker].add(cell);
    open_[Defender].add(cell);
    count(cell, 1);
  }
}

void PatternBoard::link(const Board& board, Cell cell, int direction) {
  constexpr std::array<std::array<int, 2>, kDirections> kSteps{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};
  const int rows = board.sides()[0];
  const int columns = board.sides()[1];
  for (int place = 0; place < kBitsPerSide; ++place) {
    const int distance = place < kReach ? place - kReach : place - kReach + 1;
    const int row = cell / columns + distance * kSteps[direction][0];
    const int column = cell % columns + distance * kSteps[direction][1];
    const auto bit = static_cast<std::uint8_t>(1 << place);
    if (row < 0 || row >= rows || column < 0 || column >= columns) {
      spots_[cell].surroundings[direction] |= bit | bit << kBitsPerSide;
      continue;
    }
    const Cell other = row * columns + column;
    neighbours_[other].push_back(
        {static_cast<std::uint8_t>(cell), static_cast<std::uint8_t>(direction), bit});
    inLine_[other].add(cell);
  }
}

void PatternBoard::load(const PositionKey<CellBits>& key) {
  for (const Side side : {Attacker, Defender}) {
    const CellBits& wanted = side == Attacker ? key.attackers : key.defenders;
    for (const Cell cell : (wanted - open_[side]) | (open_[side] - wanted)) {
      toggle(side, cell);
    }
  }
}

CellBits PatternBoard::sensibleMoves(Side mover) const {
  if (cellsThat(MakesOpenFour, otherThan(mover)).none()) return free();
  CellBits blocks = cellsThat(MakesFour, otherThan(mover));
  for (const Cell cell : cellsThat(MakesOpenFour, otherThan(mover))) {
    blocks &= inLine_[cell] | CellBits::of(cell);
  }
  return blocks | cellsThat(MakesFour, mover);
}

int PatternBoard::value(Side mover) const {
  const Side waiter = otherThan(mover);
  int value = values_[mover][Mover] + values_[waiter][Waiter];
  for (int threat = 0; threat < kThreats; ++threat) {
    value += threats_[mover][threat].any() ? weights_.threat[Mover][threat] : 0;
    value += threats_[waiter][threat].any() ? weights_.threat[Waiter][threat] : 0;
  }
  return value;
}

void PatternBoard::toggle(Side side, Cell cell) {
  hash_ ^= hashOf(side, cell);
  if (spots_[cell].isFree) count(cell, -1);
  open_[side].flip(cell);
  spots_[cell].isFree = open_[Attacker].has(cell) && open_[Defender].has(cell);
  if (spots_[cell].isFree) count(cell, 1);

  auto values = values_;
  for (const Neighbour neighbour : neighbours_[cell]) {
    Spot& spot = spots_[neighbour.cell];
    Surroundings& surroundings = spot.surroundings[neighbour.direction];
    const std::array<LineShape, 2> shapesBefore = shapes_[surroundings];
    surroundings ^= neighbour.bit << side * kBitsPerSide;
    const std::array<LineShape, 2> shapesAfter = shapes_[surroundings];
    for (const Side owner : {Attacker, Defender}) {
      const PatternTable::Entry& before = entries_[spot.patterns[owner]];
      spot.patterns[owner] += (shapesAfter[owner] - shapesBefore[owner]) * kPlaceValues[neighbour.direction];
      if (!spot.isFree) continue;
      const PatternTable::Entry& after = entries_[spot.patterns[owner]];
      values[owner][Mover] += after.value[Mover] - before.value[Mover];
      values[owner][Waiter] += after.value[Waiter] - before.value[Waiter];
      flipThreats(owner, neighbour.cell, before.threats ^ after.threats);
    }
  }
  values_ = values;
}

void PatternBoard::count(Cell cell, int sign) {
  for (const Side side : {Attacker, Defender}) {
    const PatternTable::Entry& entry = entries_[patternAt(cell, side)];
    values_[side][Mover] += sign * entry.value[Mover];
    values_[side][Waiter] += sign * entry.value[Waiter];
    flipThreats(side, cell, entry.threats);
  }
}

void PatternBoard::flipThreats(Side side, Cell cell, unsigned threats) {
  for (; threats != 0; threats &= threats - 1) {
    threats_[side][std::countr_zero(threats)].flip(cell);
  }
}

}  // namespace vidlicka::lines::five

#include "families/lines/solver/five/player.hpp"

namespace vidlicka::lines::five {
namespace {

CellSet movesWorthSearching(const Position& position, const PatternBoard& board) {
  for (const Side side : {Attacker, Defender}) {
    if (board.cellsThat(MakesFive, side).any()) return board.cellsThat(MakesFive, side);
  }
  // No search looks far enough to feel the edges from the middle of an empty board.
  if (board.free().count() == position.board().cellCount()) {
    for (const Cell cell : board.free()) {
      if (position.geometry->isCentre(cell)) return CellSet::of(cell);
    }
  }
  const CellSet moves = board.sensibleMoves(Attacker);
  // Against two open threes nothing helps, but blocking one is what a person would do.
  return moves.any() ? moves : board.cellsThat(MakesOpenFour, Defender);
}

}  // namespace

Player::Player(const Position& position, Budget& budget, size_t memoryBytes)
    : budget_(budget), board_(position.board()), search_(board_, budget, memoryBytes) {
  board_.load(PositionKey<CellSet>::of(position, position.turn));
  moves_ = movesWorthSearching(position, board_);
}

Cell Player::choose(Work work) {
  if (!moves_.several()) return moves_.first();
  budget_.allow(work);
  return search_.choose(Attacker, moves_).move;
}

bool Player::reject(Cell move) {
  if (!moves_.several()) return false;
  moves_.remove(move);
  return true;
}

}  // namespace vidlicka::lines::five

#pragma once

#include "families/lines/position.hpp"
#include "families/lines/solver/five/alpha_beta.hpp"

namespace vidlicka::lines::five {

// Chooses moves in one position of five in a row, without proof.
class Player {
 public:
  static bool canPlay(const Position& position) {
    return !position.misere && isFiveInARow(*position.geometry);
  }

  Player(const Position& position, Budget& budget, size_t memoryBytes);

  // The best move that it finds in at most `work` steps. It remembers its search between calls.
  Cell choose(Work work);
  // Never chooses this move again. Returns false, and keeps it, if it is the last sensible one.
  bool reject(Cell move);

 private:
  Budget& budget_;
  PatternBoard board_;
  AlphaBeta search_;
  CellSet moves_;
};

}  // namespace vidlicka::lines::five

#pragma once

#include <cstdint>
#include <vector>

#include "families/lines/position.hpp"
#include "families/lines/solver/five/pattern_board.hpp"
#include "search/budget.hpp"

namespace vidlicka::lines::five {

// Finds a good move where nothing can be proved. It skips unlikely moves, so its scores are only opinions.
class AlphaBeta {
 public:
  // A score beyond this means that the search sees the end of the game.
  static constexpr int kDecided = 20'000;

  struct Choice {
    Cell move = kNoCell;
    int score = 0;
  };

  AlphaBeta(PatternBoard& board, Budget& budget, size_t memoryBytes);

  // The best of these moves, by ever deeper searches until the budget is spent.
  Choice choose(Side mover, const CellBits& moves);
  // Whether a few fours in a row seem to win.
  bool winsByFours(Side mover);

 private:
  // In sixteenths of a ply.
  using Depth = int;

  struct Entry {
    std::uint32_t check = 0;
    std::int16_t lower = 0;
    std::int16_t upper = 0;
    std::int16_t depth = 0;
    std::int16_t move = kNoCell;
  };

  int search(Side mover, Depth depth, int alpha, int beta);
  Choice searchMoves(Side mover, const CellBits& moves, Cell first, Depth depth, int alpha, int beta);
  int scoreAfter(Side mover, Cell move, Depth depth, int alpha, int beta);
  bool winsByFours(Side mover, CellBits fours, int moves);

  PatternBoard& board_;
  Budget& budget_;
  std::vector<Entry> table_;
  int ply_ = 0;
  bool stopped_ = false;
};

// Chooses moves in one position of five in a row, without proof.
class FivePlayer {
 public:
  static bool canPlay(const LinePosition& position) {
    return !position.misere && isFiveInARow(*position.geometry);
  }

  FivePlayer(const LinePosition& position, Budget& budget, size_t memoryBytes);

  // The best move that it finds in at most `work` steps. It remembers its search between calls.
  Cell choose(Steps work);
  // Never chooses this move again. Returns false, and keeps it, if it is the last sensible one.
  bool reject(Cell move);

 private:
  Budget& budget_;
  PatternBoard board_;
  AlphaBeta search_;
  CellBits moves_;
};

}  // namespace vidlicka::lines::five

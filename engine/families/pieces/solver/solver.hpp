#pragma once

#include <memory>

#include "core/level.hpp"
#include "families/pieces/position.hpp"
#include "families/pieces/rules.hpp"
#include "search/solver.hpp"

namespace vidlicka::pieces {

// Linear in the number of pieces, once the table is filled.
Verdict verdictOf(const PiecePosition& position);
// The XOR of the pieces' Grundy numbers.
int grundySum(const PiecePosition& position);
// For a position in which a turn is one hop.
Verdict verdictOf(const PiecePosition& position, const Hop& hop);
// The squares that a best move of a lone piece reaches.
std::vector<Cell> bestTargets(const Table& table, Cell from);

// These are for an unfinished game. `random` chooses among equal turns.
int pickMovablePiece(const PiecePosition& position, Random& random);
PieceTurn bestTurn(const PiecePosition& position, Random& random);
PieceTurn chooseTurn(const PiecePosition& position, Level level, Random& random);

// The table of one piece, as the family's Solver.
class PieceSolver final : public Solver {
 public:
  explicit PieceSolver(const std::shared_ptr<const PieceRules>& rules) : Solver(rules), pieceRules_(*rules) {}

  Effort effort(const State& /*state*/) const override { return Effort::Instant; }
  Analysis solve(const State& state, const SearchLimits& limits) const override;
  bool ratesMoves(const State& state) const override;
  void rateMoves(const State& state, const SearchLimits& limits, Shard shard,
                 const Report& report) const override;
  Result<Move> chooseMove(const State& state, Level level, Random& random,
                          const SearchLimits& limits) const override;
  std::optional<Number> grundy(const State& state, const SearchLimits& limits) const override;

 private:
  const PieceRules& pieceRules_;
};

}  // namespace vidlicka::pieces

#pragma once

#include <memory>

#include "families/pieces/rules.hpp"
#include "search/solver.hpp"

namespace vidlicka::pieces {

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

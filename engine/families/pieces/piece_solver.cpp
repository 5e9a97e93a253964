#include "families/pieces/piece_solver.hpp"

#include "families/pieces/solver.hpp"

namespace vidlicka::pieces {

Analysis PieceSolver::solve(const State& state, const SearchLimits& /*limits*/) const {
  const Position position = pieceRules_.positionOf(state);
  Random alwaysTheSame(0);
  return {pieces::verdictOf(position), moveOf(bestTurn(position, alwaysTheSame))};
}

bool PieceSolver::ratesMoves(const State& state) const {
  const Position position = pieceRules_.positionOf(state);
  return !position.movesMany() && hasFewHops(position);
}

void PieceSolver::rateMoves(const State& state, const SearchLimits& /*limits*/, Shard shard,
                            const Report& report) const {
  const Position position = pieceRules_.positionOf(state);
  const std::vector<Hop> hops = position.hops();
  for (size_t index = shard.index; index < hops.size(); index += shard.count) {
    report(moveOf({hops[index]}), pieces::verdictOf(position, hops[index]));
  }
}

Result<Move> PieceSolver::chooseMove(const State& state, Level level, Random& random,
                                     const SearchLimits& /*limits*/) const {
  return moveOf(chooseTurn(pieceRules_.positionOf(state), level, random));
}

// Pieces that may move together are no sum, and only a search finds their number.
std::optional<Number> PieceSolver::grundy(const State& state, const SearchLimits& limits) const {
  const Position position = pieceRules_.positionOf(state);
  return position.movesMany() ? Solver::grundy(state, limits) : grundySum(position);
}

}  // namespace vidlicka::pieces

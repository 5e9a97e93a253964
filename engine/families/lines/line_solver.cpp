#include "families/lines/line_solver.hpp"

#include <algorithm>

#include "families/lines/solver/solver.hpp"

namespace vidlicka::lines {

Effort LineSolver::effort(const State& state) const {
  constexpr int kInstantCells = 9;
  const Position position = lineRules_.positionOf(state);
  if (std::ranges::count(position.cells, Stone::None) <= kInstantCells) return Effort::Instant;
  return isAlwaysSolved(position) ? Effort::Quick : Effort::Hard;
}

Analysis LineSolver::solve(const State& state, const SearchLimits& limits) const {
  const Solution solution = lines::solve(lineRules_.positionOf(state), limits);
  return {solution.verdict, solution.best.transform([](Cell cell) { return Move{{cell}}; })};
}

void LineSolver::rateMoves(const State& state, const SearchLimits& limits, Shard shard,
                           const Report& report) const {
  solveMoves(lineRules_.positionOf(state), limits, shard,
             [&](Cell cell, Verdict verdict) { report({{cell}}, verdict); });
}

Result<Move> LineSolver::chooseMove(const State& state, Level level, Random& random,
                                    const SearchLimits& limits) const {
  return Move{{lines::chooseMove(lineRules_.positionOf(state), level, random, limits)}};
}

}  // namespace vidlicka::lines

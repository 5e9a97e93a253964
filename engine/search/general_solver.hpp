#pragma once

#include <optional>

#include "search/depth_search.hpp"
#include "search/game_graph.hpp"
#include "search/grundy_search.hpp"
#include "search/keyed_search.hpp"
#include "search/solver.hpp"
#include "search/state_table.hpp"

namespace vidlicka {

// Why a table has run out of room: it names the variable that keeps growing or falling, if one does.
Message growthIn(const Rules& rules, const StateTable& states);

// Solves any rules, and keeps what it has proved for the next position of the same game.
// docs/general-solver.md says how its searches share the work.
class GeneralSolver : public Solver {
 public:
  using Solver::Solver;

  Effort effort(const State& state) const override;
  Analysis solve(const State& state, const SearchLimits& limits) const override;
  Result<Move> chooseMove(const State& state, Level level, Random& random,
                          const SearchLimits& limits) const override;
  std::optional<Number> grundy(const State& state, const SearchLimits& limits) const override;

  // With the exact length, if all that can follow is within so many moves. It is quick to say no.
  [[nodiscard]] std::optional<Analysis> solveIfSmall(const State& state, int mostMoves) const;

 protected:
  Verdict evaluate(const State& state, const SearchLimits& limits) const override;
  [[nodiscard]] bool isInWholeGraph(const State& state) const;
  [[nodiscard]] Analysis withGuess(const State& state, Analysis analysis) const;

 private:
  [[nodiscard]] std::optional<Analysis> fromGraph(const State& state) const;
  [[nodiscard]] std::optional<Analysis> solveAsSum(const State& state, Budget& budget) const;
  [[nodiscard]] bool hasKeyedSearch() const;
  [[nodiscard]] std::optional<Analysis> solveByKeys(const State& state, Budget& budget) const;
  [[nodiscard]] Analysis search(const State& state, const SearchLimits& limits,
                                std::int64_t firstQuota) const;

  mutable std::optional<GameGraph> graph_;
  mutable std::optional<DepthSearch> depth_;
  mutable std::optional<GrundySearch> grundy_;
  // It does the depth-first search's work for as long as it can.
  mutable std::optional<KeyedSearch> keyed_;
  mutable bool hasTriedKeys_ = false;
};

}  // namespace vidlicka

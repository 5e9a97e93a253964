#pragma once

#include <memory>
#include <optional>

#include "search/game_graph.hpp"
#include "search/solver.hpp"

namespace vidlicka {

// Solves any rules, and keeps what it has proved for the next position of the same game. A graph that grows
// breadth first takes turns with the best depth-first search that the rules allow.
class GeneralSolver : public Solver {
 public:
  explicit GeneralSolver(std::shared_ptr<const Rules> rules);
  ~GeneralSolver() override;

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
  struct DeepSearches;
  class Turns;

  [[nodiscard]] DeepSearches& deep() const;
  [[nodiscard]] Analysis search(const State& state, const SearchLimits& limits, Steps firstQuota) const;

  // What earlier questions have proved.
  mutable std::optional<GameGraph> graph_;
  mutable std::unique_ptr<DeepSearches> deep_;
};

}  // namespace vidlicka

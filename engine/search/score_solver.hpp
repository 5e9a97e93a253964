#pragma once

#include <memory>

#include "search/general_solver.hpp"

namespace vidlicka {

// Solves any scored game, and keeps what it has proved for the next position.
class ScoreSolver final : public Solver {
 public:
  explicit ScoreSolver(const std::shared_ptr<const Rules>& rules) : Solver(rules), counter_(rules) {}

  Effort effort(const State& state) const override { return counter_.effort(state); }
  Analysis solve(const State& state, const SearchLimits& limits) const override;
  Result<Move> chooseMove(const State& state, Level level, Random& random,
                          const SearchLimits& limits) const override;

 protected:
  Verdict evaluate(const State& state, const SearchLimits& limits) const override;

 private:
  [[nodiscard]] Analysis search(const State& state, const SearchLimits& limits) const;

  // Only to see whether the game is small.
  GeneralSolver counter_;
  mutable std::unique_ptr<ValueSearch> search_;
  // Once the rules' own keys have failed, the states are numbered as they come.
  mutable bool triesKeys_ = true;
};

}  // namespace vidlicka

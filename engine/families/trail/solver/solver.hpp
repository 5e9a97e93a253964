#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "families/trail/solver/walk_search.hpp"

namespace vidlicka::trail {

// Uses pairs where moves go both ways, a table where they never lead back, and a search for the rest.
class TrailSolver final : public Solver {
 public:
  explicit TrailSolver(const std::shared_ptr<const TrailRules>& rules) : Solver(rules), rules_(*rules) {}

  Effort effort(const State& state) const override;
  Analysis solve(const State& state, const SearchLimits& limits) const override;
  void rateMoves(const State& state, const SearchLimits& limits, Shard shard,
                 const Report& report) const override;

 protected:
  Verdict evaluate(const State& state, const SearchLimits& limits) const override;

 private:
  // With a best move for a win.
  [[nodiscard]] Analysis prove(const TrailPosition& position, const SearchLimits& limits) const;
  // That of moving to each place, where no search is needed.
  [[nodiscard]] std::optional<std::vector<Verdict>> verdictsByPlace(const TrailPosition& position) const;

  const TrailRules& rules_;
  mutable std::unique_ptr<WalkSearch> search_;
};

}  // namespace vidlicka::trail

#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "families/trail/rules.hpp"
#include "search/solver.hpp"

namespace vidlicka::trail {

// Searches the trails that pairs do not decide. A position is known by the token and the places that it can
// still reach, so the rest of the path does not matter.
class WalkSearch {
 public:
  virtual ~WalkSearch() = default;

  // For this position and those that follow it. Null if too many places can be reached.
  static std::unique_ptr<WalkSearch> of(const TrailRules& rules, const TrailPosition& position);

  [[nodiscard]] virtual bool covers(const TrailPosition& position) const = 0;
  // With a best move only for a win.
  virtual Analysis solve(const TrailPosition& position, const SearchLimits& limits) = 0;
};

// The free places that the token can still get to.
grid::CellSet reachableFrom(const TrailRules& rules, const TrailPosition& position);

// Where no route among the reachable places leads round in a circle, the path so far can never be in the way,
// and each place has one verdict. This gives that of moving to each place, or nothing if there is a circle.
std::optional<std::vector<Verdict>> verdictsWithoutCycles(const TrailRules& rules,
                                                          const TrailPosition& position);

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

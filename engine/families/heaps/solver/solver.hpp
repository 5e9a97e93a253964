#pragma once

#include <memory>

#include "families/heaps/rules.hpp"
#include "families/heaps/solver/heap_numbers.hpp"
#include "search/general_solver.hpp"

namespace vidlicka::heaps {

// Values at any size, from the Grundy numbers of single heaps. Search gives the lengths of small games, and
// the values of the misère games that those numbers do not settle.
class HeapSolver final : public Solver {
 public:
  HeapSolver(const std::shared_ptr<const HeapRules>& rules, std::shared_ptr<HeapNumbers> numbers);

  Effort effort(const State& state) const override;
  Analysis solve(const State& state, const SearchLimits& limits) const override;
  bool ratesMoves(const State& state) const override;
  void rateMoves(const State& state, const SearchLimits& limits, Shard shard,
                 const Report& report) const override;
  std::optional<Number> grundy(const State& state, const SearchLimits& limits) const override;

 private:
  Verdict evaluate(const State& state, const SearchLimits& limits) const override;

  [[nodiscard]] const Terms& terms() const { return heapRules_.terms(); }
  [[nodiscard]] bool needsSearch(const State& state) const;
  [[nodiscard]] bool movesSeveral(const State& state) const;
  [[nodiscard]] std::optional<Analysis> solveIfSmall(const State& state) const;
  [[nodiscard]] std::expected<Numbers, StopReason> numbersOf(const State& state,
                                                             const SearchLimits& limits) const;
  [[nodiscard]] bool isLost(const State& state, const Numbers& numbers) const;
  [[nodiscard]] HeapTurn winningTurn(const State& state, const Numbers& numbers) const;
  [[nodiscard]] Move slowMove(const State& state) const;

  const HeapRules& heapRules_;
  std::shared_ptr<HeapNumbers> numbers_;
  GeneralSolver search_;
};

// "The values repeat every 7…", or nothing where no period is proved.
Message periodWords(HeapNumbers& numbers, const Terms& terms, Number largestHeap);

}  // namespace vidlicka::heaps

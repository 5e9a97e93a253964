#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "search/solver.hpp"
#include "search/state_table.hpp"

namespace vidlicka {

// Grundy numbers, for rules that have them. Only the parts of a position are stored, so a sum of games costs
// no more than its terms do.
class GrundySearch final : public ValueSearch {
 public:
  explicit GrundySearch(const Rules& rules) : rules_(&rules), states_(rules) {}

  // It cannot pause within a part, so it heeds no quota.
  Stop solve(const State& root, Budget& budget) override;
  [[nodiscard]] Analysis solution(const State& root) const override;
  Analysis giveUp(const State& root, Stop stop) override;

  // Empty if the budget runs out, the rules fail, or a position can come back.
  std::optional<Number> numberOf(const State& state, Budget& budget);
  [[nodiscard]] size_t bytes() const;

 private:
  using Id = StateTable::Id;

  static constexpr std::int32_t kUnknown = -1;
  static constexpr std::int32_t kOnStack = -2;

  struct Frame {
    Id id = 0;
    // The parts after so many of its moves are known.
    std::uint32_t ready = 0;
  };

  // The XOR of the parts' numbers, or else a part that has none yet.
  struct Sum {
    Number number = 0;
    std::optional<Id> missing;
  };

  Sum sumOf(const State& state);
  Stop numberPart(Id part, Budget& budget);
  Stop advance(Budget& budget);

  const Rules* rules_;
  StateTable states_;
  std::vector<std::int32_t> numbers_;
  std::vector<Frame> stack_;
  std::vector<bool> reached_;
  State current_;
  // Of the last call of `numberOf`, and of `solve`.
  Stop stop_ = Stop::Done;
  std::optional<Move> winningMove_;
};

}  // namespace vidlicka

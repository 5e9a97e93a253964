#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "search/budget.hpp"
#include "search/state_table.hpp"

namespace vidlicka {

// Grundy numbers, for rules that have them. Only the parts of a position are stored, so a sum of games costs
// no more than its terms do.
class GrundySearch {
 public:
  explicit GrundySearch(const Rules& rules) : rules_(&rules), states_(rules) {}

  // Empty if the budget runs out, the rules fail, or a position can come back; `stop` says which.
  std::optional<Number> numberOf(const State& state, Budget& budget);
  // A move to a position with the number 0, once this one is known to have another.
  std::optional<Move> moveToZero(const State& state, Budget& budget);

  [[nodiscard]] Stop stop() const { return stop_; }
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
  Stop solve(Id part, Budget& budget);
  Stop advance(Budget& budget);

  const Rules* rules_;
  StateTable states_;
  std::vector<std::int32_t> numbers_;
  std::vector<Frame> stack_;
  std::vector<bool> reached_;
  State current_;
  Stop stop_ = Stop::Done;
};

}  // namespace vidlicka

#pragma once

#include <memory>

#include "families/place/rules.hpp"
#include "search/solver.hpp"

namespace vidlicka::place {

// Finds who wins where regions have no Grundy numbers: with two different tiles, and in misère play.
class TurnSearch {
 public:
  virtual ~TurnSearch() = default;

  // For this position and those that follow it. Null if it has too many moves.
  static std::unique_ptr<TurnSearch> of(const PlaceRules& rules, const grid::CellSet& free);

  [[nodiscard]] virtual bool covers(const grid::CellSet& free) const = 0;
  // With a best move only for a win.
  virtual Analysis solve(const State& state, const SearchLimits& limits) = 0;
};

}  // namespace vidlicka::place

#pragma once

#include <memory>
#include <optional>

#include "families/place/rules.hpp"
#include "families/place/solver/grundy_numbers.hpp"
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

// Counts the moves where they do not matter, then tries a mirror, and only then searches.
class PlaceSolver final : public Solver {
 public:
  explicit PlaceSolver(const std::shared_ptr<const PlaceRules>& rules)
      : Solver(rules), rules_(*rules), numbers_(*rules) {}

  Effort effort(const State& state) const override;
  Analysis solve(const State& state, const SearchLimits& limits) const override;
  bool ratesMoves(const State& state) const override;
  void rateMoves(const State& state, const SearchLimits& limits, Shard shard,
                 const Report& report) const override;
  std::optional<Number> grundy(const State& state, const SearchLimits& limits) const override;

 protected:
  Verdict evaluate(const State& state, const SearchLimits& limits) const override;

 private:
  // With a best move for a win.
  [[nodiscard]] std::optional<Analysis> withoutSearch(const State& state) const;
  [[nodiscard]] Analysis searchTurns(const State& state, const SearchLimits& limits) const;
  [[nodiscard]] Analysis prove(const State& state, const SearchLimits& limits) const;
  [[nodiscard]] Analysis guess(const State& state, const SearchLimits& limits) const;

  const PlaceRules& rules_;
  mutable GrundyNumbers numbers_;
  mutable std::unique_ptr<TurnSearch> turns_;
};

// How many more moves the game lasts, where that is the same however it is played. It is for rooks on a board
// with no blocked squares: each takes one row and one column.
std::optional<int> fixedLength(const PlaceRules& rules, const State& state);

}  // namespace vidlicka::place

#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "search/game_graph.hpp"

namespace vidlicka::arguments {

// The positions that can follow any of some seeds, with their values. Mirror images stay apart, since a
// formula may tell them apart.
class Survey {
 public:
  using Id = GameGraph::Id;

  // Unless `playerMatters`, an impartial game has each position once, with the first player to move.
  Survey(const Rules& rules, std::vector<State> seeds, bool playerMatters);

  // As far as the budget goes. It can be called again.
  Result<void> explore(Budget& budget);
  [[nodiscard]] bool isComplete() const { return graph_.isComplete(); }

  [[nodiscard]] Id size() const { return static_cast<Id>(graph_.states().size()) - 1; }
  // The seeds come first, and the rest by their distance from them.
  [[nodiscard]] State stateAt(Id index) const;
  [[nodiscard]] Value valueOf(const State& state) const { return graph_.verdictOf(state).value; }
  // The moves to a position from the first seed, for a survey that has no other.
  [[nodiscard]] std::vector<Move> lineTo(const State& state) const;

 private:
  const Rules& rules_;
  State firstSeed_;
  // The same rules, behind one more position that has a move to each seed.
  std::unique_ptr<const Rules> rooted_;
  GameGraph graph_;
};

// Looks for a way to a position of a game that is too large to survey, by always getting as near as it can.
std::optional<std::vector<Move>> lineTowards(const Rules& rules, State state, const State& target,
                                             bool playerMatters);

}  // namespace vidlicka::arguments

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/search.hpp"
#include "exercises/strategy/strategy.hpp"
#include "rules/rules.hpp"
#include "search/budget.hpp"
#include "search/chunked_vector.hpp"
#include "search/state_table.hpp"

namespace vidlicka::reply {

// "However both players move, this side reaches its goal."
struct Promise {
  const Rules& rules;
  State start;
  Player side;
  Goal goal;

  // Whether a game that has ended so breaks it.
  [[nodiscard]] bool isBrokenBy(const State& end, Value outcome) const {
    return !meets(goal, end.toMove == side ? outcome : opposite(outcome));
  }
  [[nodiscard]] bool isBrokenByEndlessPlay() const;
};

// Goes through every game, breadth first, so that the first one to break the promise is a shortest.
class FailureSearch {
 public:
  enum class End : std::uint8_t { Holds, Fails, Endless, RulesFail, OutOfTime, OutOfMemory };

  explicit FailureSearch(const Promise& promise) : promise_(promise), table_(promise.rules) {}

  // Only once. It looks no further than `mostPlies`.
  End run(const SearchLimits& limits, std::optional<int> mostPlies, const Strategy::Progress& onProgress);

  [[nodiscard]] StrategyReport progress() const;
  // The failing game, the way to the rules' fault, or a game that goes round and round.
  [[nodiscard]] const std::vector<Move>& line() const { return line_; }
  [[nodiscard]] const Message& fault() const { return fault_; }

 private:
  using Id = StateTable::Id;

  [[nodiscard]] std::optional<End> judge(const State& state);
  [[nodiscard]] std::optional<End> expand(Id id, bool keepsSuccessors, Budget& budget);
  [[nodiscard]] size_t bytes() const;
  [[nodiscard]] std::vector<Id> findCycle() const;
  // These add to the line, which has led to `state`, and give the state that it leads to then.
  State walkTo(Id id);
  State stepTo(const State& state, Id id);
  void finishLine(const State& state, End end);
  void goRound(std::vector<Id> cycle);

  const Promise& promise_;
  StateTable table_;
  ChunkedVector<Id> parents_;
  // Kept only where a cycle would break the promise: all successors, and where those of each state end.
  ChunkedVector<Id> edges_;
  ChunkedVector<std::uint32_t> edgeEnds_;
  int clearedPlies_ = 0;
  std::vector<Move> line_;
  Message fault_;
};

// A failing game that random moves come upon. It is the same every time.
std::optional<std::vector<Move>> stumbleOnFailure(const Promise& promise, const Deadline& deadline);

// What all the games from one position have in common.
struct GameLength {
  bool isOdd = false;
  // Set if they are all equally long.
  std::optional<Number> plies;
};

// For rules with Grundy numbers, it looks at one part of the position at a time. Empty if some games are odd
// and some even, if one can go on for ever, or if the limits do not suffice.
std::optional<GameLength> lengthByParts(const Rules& rules, const State& state, const SearchLimits& limits);

}  // namespace vidlicka::reply

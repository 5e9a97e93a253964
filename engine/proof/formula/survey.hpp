#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "proof/formula/claim.hpp"
#include "search/budget.hpp"
#include "search/game_graph.hpp"

// What it takes to keep an invariant true. The keeper is the player who is not to move where it is true.
namespace vidlicka::proof {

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

// The `require` lines of a text, and whether a position meets them. It does not if one cannot be computed,
// since no move leads there either.
std::vector<FormulaClaim> requirementsOf(const custom::CustomRules& rules);
bool meetsAll(const std::vector<FormulaClaim>& requirements, const State& state);

// Looks for a way to a position of a game that is too large to survey, by always getting as near as it can.
std::optional<std::vector<Move>> lineTowards(const Rules& rules, State state, const State& target,
                                             bool playerMatters);

// Whether the keeper has won in this position, or else has the other to move with the invariant true.
Result<bool> isSafeFor(Player keeper, const FormulaClaim& invariant, const State& state);
// A move to such a position, in an unfinished game. Empty also once the budget is spent.
Result<std::optional<Move>> safeMove(const FormulaClaim& invariant, const State& state, Budget& budget);
// Whom it gives this position to: the player who has kept it, or who can make it true. Empty also once the
// budget is spent.
std::optional<Player> keeperOf(const FormulaClaim& invariant, const State& state, Budget& budget);
// A move that the keeper cannot answer, in an unfinished game. Empty also once the budget is spent.
Result<std::optional<Move>> escapingMove(const FormulaClaim& invariant, const State& state, Budget& budget);

// The game in which the keeper has only the safe moves. Its last number is 1 where the keeper is to move.
class KeptRules final : public Rules {
 public:
  explicit KeptRules(const FormulaClaim& invariant)
      : Rules({.endlessWinner = invariant.rules().traits().endlessWinner}), invariant_(invariant) {}

  static State withOtherToMove(State state);

  Result<void> successors(const State& state, const SuccessorSink& sink) const override;
  Result<void> moves(const State& state, const MoveSink& sink) const override;
  [[nodiscard]] State after(const State& state, const Move& move) const override;
  [[nodiscard]] Result<Outcome> outcome(const State& state) const override;

 private:
  const FormulaClaim& invariant_;
};

// What trying a claim in one position after another has shown.
struct Inspection {
  // The one with the least sum of numbers.
  std::optional<State> wrong;
  // The invariant can always be kept there, but the game need not end, and endless play is no win for the
  // keeper.
  bool isEndless = false;
  std::int64_t positions = 0;
  // No position was left out.
  bool isWhole = true;
};

// Tries the first `count` positions of a survey. `valueOf` answers for those that the survey has left open.
Result<Inspection> inspect(FormulaMeaning argument, const FormulaClaim& claim, const Survey& survey,
                           Survey::Id count, const SearchLimits& limits,
                           const std::function<Value(const State&)>& valueOf = {});

}  // namespace vidlicka::proof

#pragma once

#include <optional>

#include "proof/claim.hpp"
#include "search/budget.hpp"

// What it takes to keep an invariant true. The keeper is the player who is not to move where it is true.
namespace vidlicka::arguments {

// Whether the keeper has won in this position, or else has the other to move with the invariant true.
Result<bool> isSafeFor(Player keeper, const Claim& invariant, const State& state);
// A move to such a position, in an unfinished game. Empty also once the budget is spent.
Result<std::optional<Move>> safeMove(const Claim& invariant, const State& state, Budget& budget);
// A move that the keeper cannot answer, in an unfinished game. Empty also once the budget is spent.
Result<std::optional<Move>> escapingMove(const Claim& invariant, const State& state, Budget& budget);

// The game in which the keeper has only the safe moves. Its last number is 1 where the keeper is to move.
class KeptRules final : public Rules {
 public:
  explicit KeptRules(const Claim& invariant) : invariant_(invariant) {}

  static State withOtherToMove(State state);

  Result<void> successors(const State& state, const SuccessorSink& sink) const override;
  Result<void> moves(const State& state, const MoveSink& sink) const override;
  [[nodiscard]] State after(const State& state, const Move& move) const override;
  [[nodiscard]] Result<Outcome> outcome(const State& state) const override;

 private:
  const Claim& invariant_;
};

}  // namespace vidlicka::arguments

#pragma once

#include <optional>

#include "exercises/reply/plan.hpp"

namespace vidlicka::reply {

// The game after a plan's opening, with the plan's player bound to its answers. A player who has no answer
// has lost. A state is the game's own, followed by all that the plan remembers, so equal states have equal
// futures.
class BoundRules final : public Rules {
 public:
  // The plan must outlive them.
  explicit BoundRules(const Plan& plan);

  [[nodiscard]] State start() const;

  Result<void> moves(const State& state, const MoveSink& sink) const override;
  Result<void> successors(const State& state, const SuccessorSink& sink) const override;
  [[nodiscard]] State after(const State& state, const Move& move) const override;
  [[nodiscard]] Result<Outcome> outcome(const State& state) const override;
  [[nodiscard]] Result<void> verify(const State& state) const override;
  [[nodiscard]] Result<Move> randomMove(const State& state, Random& random) const override;
  void canonicalize(State& state) const override;

 private:
  struct Turn {
    State game;
    std::optional<RingAxis> axis;
    // Free on the opponent's turn.
    Answers answers{.areFree = true};
  };

  [[nodiscard]] Turn unpack(const State& state) const;
  [[nodiscard]] static State pack(Turn turn);
  [[nodiscard]] State arrive(const Turn& from, const Move& move, const State& next) const;

  const Plan& plan_;
  const Rules& game_;
};

}  // namespace vidlicka::reply

#pragma once

#include "families/pieces/position.hpp"
#include "rules/rules.hpp"

namespace vidlicka::pieces {

// A state holds the pieces' squares. A move holds, for each hop, the piece and its target.
class PieceRules final : public Rules {
 public:
  explicit PieceRules(PiecePosition start);

  [[nodiscard]] const PiecePosition& start() const { return start_; }
  [[nodiscard]] PiecePosition positionOf(const State& state) const;

  Result<void> moves(const State& state, const MoveSink& sink) const override;
  State after(const State& state, const Move& move) const override;
  Result<Outcome> outcome(const State& state) const override;
  Result<Move> randomMove(const State& state, Random& random) const override;
  void canonicalize(State& state) const override;
  void parts(const State& state, const PartSink& sink) const override;
  std::vector<Variable> variables(const State& state) const override;

 private:
  PiecePosition start_;
};

Move moveOf(const PieceTurn& turn);
PieceTurn turnOf(const State& state, const Move& move);
// Whether the hops are few enough to list.
bool hasFewHops(const PiecePosition& position);

}  // namespace vidlicka::pieces

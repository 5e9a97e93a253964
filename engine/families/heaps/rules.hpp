#pragma once

#include "families/heaps/terms.hpp"
#include "rules/rules.hpp"

namespace vidlicka::heaps {

// A state holds the heaps' sizes. A move holds a kind, a heap and an amount for each of its parts.
class HeapRules final : public Rules {
 public:
  explicit HeapRules(Terms terms);

  [[nodiscard]] const Terms& terms() const { return terms_; }
  // The heaps that allow a move, from 0.
  [[nodiscard]] std::vector<int> liveHeaps(const State& state) const;

  Result<void> moves(const State& state, const MoveSink& sink) const override;
  State after(const State& state, const Move& move) const override;
  Result<Outcome> outcome(const State& state) const override;
  Result<Move> randomMove(const State& state, Random& random) const override;
  void canonicalize(State& state) const override;
  void parts(const State& state, const PartSink& sink) const override;
  std::vector<Variable> variables(const State& state) const override;

 private:
  void movesInOneHeap(const State& state, const MoveSink& sink) const;
  void movesInAnyHeaps(const State& state, const MoveSink& sink) const;

  Terms terms_;
};

Move moveOf(const HeapTurn& turn);
HeapTurn turnOf(const Move& move);

}  // namespace vidlicka::heaps

#pragma once

#include "families/lines/position.hpp"
#include "rules/rules.hpp"

namespace vidlicka::lines {

// A state holds each cell's stone, and then the stone to be played. A move is its cell.
class LineRules final : public Rules {
 public:
  explicit LineRules(Position start);

  [[nodiscard]] const Position& start() const { return start_; }
  [[nodiscard]] Position positionOf(const State& state) const;
  static State stateOf(const Position& position);
  static Cell cellOf(const Move& move) { return static_cast<Cell>(move.numbers.front()); }

  Result<void> moves(const State& state, const MoveSink& sink) const override;
  State after(const State& state, const Move& move) const override;
  Result<Outcome> outcome(const State& state) const override;
  void canonicalize(State& state) const override;

 private:
  Position start_;
};

}  // namespace vidlicka::lines

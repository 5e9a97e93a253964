#pragma once

#include "families/pieces/look.hpp"

namespace vidlicka::pieces {

// A board of one row. Each piece is a heap of matches, drawn over the strip of its squares.
class RowLook final : public PieceLook {
 public:
  using PieceLook::PieceLook;

  Message title(const Game& game) const override;
  std::string nameOf(const State& state, const Move& move) const override;
  Message idea(const Game& game, const Solution& solution) const override;
  Scene draw(const Game& game, const Display& display) const override;
  void annotate(Scene& scene, const Game& game, const Display& display) const override;
  Result<Draft> touch(const Game& game, const Draft& draft, const Touch& touch) const override;

 private:
  Message words(const char* key) const override;
  Message howItMoves() const override;
  Mark pieceMark(Cell cell, int count) const override;
  void drawHop(Scene& scene, const Hop& hop, Tone tone, Message meaning) const override;
  void drawValues(Scene& scene, const PiecePosition& position, const Display& display) const override;

  [[nodiscard]] bool isNim() const;
};

}  // namespace vidlicka::pieces

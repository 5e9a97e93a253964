#pragma once

#include <memory>
#include <utility>

#include "families/pieces/rules.hpp"
#include "game/game.hpp"

namespace vidlicka::pieces {

// Pieces on a chessboard. The turns of many pieces cannot be listed, so it has its own input and marks.
class PieceLook final : public Look {
 public:
  PieceLook(std::shared_ptr<const PieceRules> rules, TabulationPtr table)
      : rules_(std::move(rules)), table_(std::move(table)) {}

  Message title(const Game& game) const override;
  Message rules(const Game& game) const override;
  Message twist(const Game& game) const override;
  std::string nameOf(const State& state, const Move& move) const override;
  Result<Move> parse(const Game& game, std::string_view text) const override;
  Message labelOf(const State& state, const Move& move) const override;
  Message prompt(const Game& game, const Draft& draft) const override;
  Message idea(const Game& game, const Solution& solution) const override;
  Message flawOf(const Game& before, const Game& after, const Solution& afterIt) const override;

  std::vector<Overlay> overlays(const Game& game) const override;
  Scene draw(const Game& game, const Display& display) const override;
  void annotate(Scene& scene, const Game& game, const Display& display) const override;
  void drawMove(Scene& scene, const Game& game, const Move& move, Tone tone) const override;
  bool drawsTable() const override { return true; }

  Gesture gesture(const State& state, const Move& move) const override;
  bool hasLongTurns(const Game& /*game*/) const override { return rules_->start().movesMany(); }
  Result<Draft> touch(const Game& game, const Draft& draft, const Touch& touch) const override;
  Choices choices(const Game& /*game*/, const Draft& /*draft*/) const override { return {}; }

 private:
  [[nodiscard]] const Movement& movement() const { return rules_->start().movement(); }
  // The hops of a turn in the making.
  [[nodiscard]] static PieceTurn draftedTurn(const Game& game, const std::optional<Draft>& draft);
  // The turn in the making after this piece has gone there, or why it cannot.
  [[nodiscard]] Result<Draft> withHop(const Game& game, const Draft& draft, int piece, Cell to) const;
  void drawValues(Scene& scene, const PiecePosition& position, const Display& display) const;
  void drawWinningTurn(Scene& scene, const PiecePosition& position) const;
  void drawJumps(Scene& scene, Cell from) const;
  void qualifyTable(Scene& scene, const PiecePosition& position, const Display& display) const;

  std::shared_ptr<const PieceRules> rules_;
  TabulationPtr table_;
};

}  // namespace vidlicka::pieces

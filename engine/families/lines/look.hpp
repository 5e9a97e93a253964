#pragma once

#include <memory>
#include <utility>

#include "families/lines/position.hpp"
#include "game/game.hpp"
#include "scene/display.hpp"
#include "scene/scene.hpp"

namespace vidlicka::lines {

class LineLook final : public Look {
 public:
  explicit LineLook(std::shared_ptr<const LineRules> rules) : rules_(std::move(rules)) {}

  Message title(const Game& game) const override;
  Message rules(const Game& game) const override;
  Message twist(const Game& game) const override;
  std::string nameOf(const State& state, const Move& move) const override;
  Result<Move> parse(const Game& game, std::string_view text) const override;
  Message labelOf(const State& state, const Move& move) const override;
  Message playerName(Player player) const override;
  Message prompt(const Game& game, const Draft& draft) const override;
  Message idea(const Game& game, const vidlicka::Solution& solution) const override;
  Message flawOf(const Game& before, const Game& after, const vidlicka::Solution& afterIt) const override;

  std::vector<Overlay> overlays(const Game& game) const override;
  Scene draw(const Game& game, const Display& display) const override;
  void annotate(Scene& scene, const Game& game, const Display& display) const override;
  void drawMove(Scene& scene, const Game& game, const Move& move, Tone tone) const override;
  Gesture gesture(const State& /*state*/, const Move& move) const override {
    return {{LineRules::cellOf(move)}};
  }
  Result<Draft> touch(const Game& game, const Draft& draft, const Touch& touch) const override;

 private:
  [[nodiscard]] const Board& board() const { return rules_->start().board(); }

  std::shared_ptr<const LineRules> rules_;
};

Mark markOf(Stone player, Cell cell);
Mark ghostOf(Stone player, Cell cell, Tone tone);

// About the empty board.
std::vector<Overlay> geometryOverlays(const Geometry& geometry);
void drawGeometryOverlays(Scene& scene, const std::shared_ptr<const Geometry>& geometry,
                          const Display& display, std::optional<Cell> lastMove);

// About the marks on it.
std::vector<Overlay> tacticalOverlays(const LinePosition& position);
void drawTacticalOverlays(Scene& scene, const Game& game, const Display& display);

}  // namespace vidlicka::lines

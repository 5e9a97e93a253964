#pragma once

#include "families/lines/position.hpp"
#include "game/game.hpp"
#include "scene/display.hpp"
#include "scene/scene.hpp"

namespace vidlicka::lines {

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

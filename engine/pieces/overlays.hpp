#pragma once

#include "core/display.hpp"
#include "core/scene.hpp"
#include "pieces/position.hpp"

namespace vidlicka::pieces {

std::vector<Overlay> overlaysOf(const Position& position);
void drawOverlays(Scene& scene, const Position& position, const Display& display);

}  // namespace vidlicka::pieces

#pragma once

#include "picture/board_layout.hpp"
#include "picture/pen.hpp"

namespace vidlicka {

// `arrival` runs from 0 to 1 while the last move glides into place. `pointer` is what the mouse is over.
void paintBoard(Pen& pen, const Scene& scene, const BoardLayout& layout, float arrival = 1,
                const std::optional<Touch>& pointer = std::nullopt);

// A small picture without labels, inside `room`. Of a large board it shows the part where things happen.
void paintThumbnail(Pen& pen, const Scene& scene, const Box& room);

// The cell that a view of a large board should keep in sight.
Cell centreOfAction(const Scene& scene);

}  // namespace vidlicka

#pragma once

#include "picture/pen.hpp"
#include "picture/stage.hpp"

namespace vidlicka {

void paintChart(Pen& pen, const Chart& chart, const Box& room, bool isUnderBoard);

// Of the strip above the board; 0 if the scene has none.
float heightOfReadouts(const Scene& scene);
void paintReadouts(Pen& pen, const Scene& scene, float width);

// Each starts at the top of `room`, takes the height that it needs, and returns it.
float paintTree(Pen& pen, const std::vector<TreeRow>& rows, const Box& room);
float paintLegend(Pen& pen, const Scene& scene, const Box& room);

}  // namespace vidlicka

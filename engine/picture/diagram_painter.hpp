#pragma once

#include "picture/pen.hpp"
#include "picture/stage.hpp"

namespace vidlicka {

void paintChart(Pen& pen, const Chart& chart, const Box& room, bool isUnderBoard);

// Each starts at the top of `room`, takes the height that it needs, and returns it.
float paintTree(Pen& pen, const std::vector<TreeRow>& rows, const Box& room);
float paintLegend(Pen& pen, const Scene& scene, const Box& room);

}  // namespace vidlicka

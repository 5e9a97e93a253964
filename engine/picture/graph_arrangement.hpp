#pragma once

#include <vector>

#include "picture/shapes.hpp"
#include "scene/layouts.hpp"

namespace vidlicka {

// The direction of one of `count` points round a circle, clockwise from the top.
Point onCircle(int index, int count);
// The radius at which neighbours on that circle are `spacing` apart.
float circleRadius(int count, float spacing);

// Where each node goes, from (0, 0) on. Nodes that lie closest are about 1 apart.
std::vector<Point> placeNodes(const GraphLayout& graph);

}  // namespace vidlicka

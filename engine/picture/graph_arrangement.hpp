#pragma once

#include "picture/shapes.hpp"

namespace vidlicka {

// The direction of one of `count` points round a circle, clockwise from the top.
Point onCircle(int index, int count);
// The radius at which neighbours on that circle are `spacing` apart.
float circleRadius(int count, float spacing);

}  // namespace vidlicka

#pragma once

#include "picture/grid_arrangement.hpp"

namespace vidlicka {

// The ground of a flat board whose cells are too small to draw one by one.
void paintImage(Pen& pen, const Scene& scene, const GridArrangement& layout);

}  // namespace vidlicka

#pragma once

#include <string>

#include "picture/picture.hpp"
#include "play/screen.hpp"

namespace vidlicka {

// The stage of a view as an SVG that stands alone. It is seen as in `viewport`, but has a size of its own.
std::string writeFigure(View view, Viewport viewport);

}  // namespace vidlicka

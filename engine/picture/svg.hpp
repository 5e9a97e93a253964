#pragma once

#include <string>
#include <string_view>

#include "picture/shapes.hpp"

namespace vidlicka {

// A file that stands alone: its letters are outlines, so it needs no font.
std::string writeSvg(const Drawing& drawing, std::string_view title, std::string_view description);

}  // namespace vidlicka

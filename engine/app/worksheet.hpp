#pragma once

#include "picture/picture.hpp"
#include "play/screen.hpp"

namespace vidlicka {

// A view with a stage, for paper: no controls, and for an exercise, room to write the answer.
Widgets worksheet(View view, const Link& link, const Viewport& viewport);

}  // namespace vidlicka

#pragma once

#include "picture/picture.hpp"
#include "play/screen.hpp"

namespace vidlicka {

// An exercise or a step of a lesson as it was set, before anybody worked on it. Any other link stays as it
// is.
Link unworked(Link link);

// A view with a stage, for paper: no controls, and for an exercise, room to write the answer.
Widgets worksheet(View view, const Link& link, const Viewport& viewport);

}  // namespace vidlicka

#pragma once

#include "play/screen.hpp"

namespace vidlicka::teach {

// A game being played, with a way to the exercises that suit the position on its board.
ScreenPtr withExercises(Context& context, ScreenPtr play);

}  // namespace vidlicka::teach

#pragma once

#include "play/screen.hpp"

namespace vidlicka::teach {

// `task=`: one exercise, or the strategy checker.
Result<ScreenPtr> openExercise(Context& context, const Link& link);

// A game being played, with a way to the exercises that suit the position on its board.
ScreenPtr withExercises(Context& context, ScreenPtr play);

}  // namespace vidlicka::teach

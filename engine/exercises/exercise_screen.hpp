#pragma once

#include "play/screen.hpp"

namespace vidlicka::teach {

// `task=`: one exercise, or the strategy checker.
Result<ScreenPtr> openExercise(Context& context, const Link& link);

}  // namespace vidlicka::teach

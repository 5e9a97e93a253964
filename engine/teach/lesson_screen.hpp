#pragma once

#include "play/screen.hpp"

namespace vidlicka::teach {

// `lesson=`, by name or number, and `step=`.
Result<ScreenPtr> openLesson(Context& context, const Link& link);
// A card for each lesson, with the student's progress. It leads to the first step that is not done.
Widget lessonCards(const Context& context);

}  // namespace vidlicka::teach

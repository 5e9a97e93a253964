#pragma once

#include "course/course.hpp"
#include "play/screen.hpp"

namespace vidlicka {

// The lesson, the problem or the sheet that a link names.
Result<LessonPtr> lessonOf(const Link& link);
// One of those, at its `step` and with the student's work.
Result<ScreenPtr> openLesson(Context& context, const Link& link);
// The same for a lesson from anywhere.
Result<ScreenPtr> openLesson(Context& context, LessonPtr lesson, const Link& link);

}  // namespace vidlicka

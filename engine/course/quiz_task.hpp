#pragma once

#include "course/lesson.hpp"
#include "exercises/task.hpp"

namespace vidlicka {

// A lesson's own question: one with options, or one that is answered by tapping places.
Result<TaskPtr> openQuiz(Context& context, const Link& link, const LessonStep& step);

}  // namespace vidlicka

#pragma once

#include "course/lesson.hpp"
#include "exercises/task.hpp"

namespace vidlicka {

// A lesson's own question: one with options, or one that is answered by tapping places.
Result<TaskPtr> openQuiz(Context& context, const Link& link, const LessonStep& step);
// The same task, finished only once the step's reason is chosen too, if it has one.
Result<TaskPtr> withReason(TaskPtr task, const Link& link, const LessonStep& step);
// A step in which the student writes a rule text. It is in rules_task.cpp.
Result<TaskPtr> openRulesTask(Context& context, const Link& link, const LessonStep& step);

}  // namespace vidlicka

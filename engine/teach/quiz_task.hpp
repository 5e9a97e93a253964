#pragma once

#include "teach/lesson.hpp"
#include "teach/task.hpp"

namespace vidlicka::teach {

// A lesson's own question: one with options, or one that is answered by tapping cells.
Result<TaskPtr> openQuiz(Context& context, const Link& link, const Step& step);

}  // namespace vidlicka::teach

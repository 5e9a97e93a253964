#pragma once

#include "exercises/task.hpp"

namespace vidlicka::teach {

// A step that only asks for a game to be played to its end, with any result.
Result<TaskPtr> openGameTask(Context& context, const Link& link);

}  // namespace vidlicka::teach

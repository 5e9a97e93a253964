#pragma once

#include "exercises/task.hpp"
#include "play/mistakes.hpp"

namespace vidlicka {

// A task that asks for one move, which `judge` marks.
Result<TaskPtr> openMoveTask(Setup setup, const char* question, Attempt::Judge judge);

}  // namespace vidlicka

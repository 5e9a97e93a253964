#pragma once

#include "exercises/task_kind.hpp"

// The exercises that need nothing of a family.
namespace vidlicka {

extern const TaskKind kWho;
extern const TaskKind kScoreTask;
extern const TaskKind kMove;
extern const TaskKind kHold;
extern const TaskKind kBeat;
extern const TaskKind kTable;
extern const TaskKind kReply;
// These two are added last, so that they end every list of exercises.
extern const TaskKind kClaim;
extern const TaskKind kInvariant;

// Registers them, and the jobs that any task may ask for.
void addGeneralTasks();

}  // namespace vidlicka

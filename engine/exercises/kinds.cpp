#include "exercises/kinds.hpp"

#include "exercises/another.hpp"
#include "exercises/solution/hints.hpp"
#include "exercises/strategy/check_run.hpp"

namespace vidlicka {

void addGeneralTasks() {
  for (const TaskKind* kind : {&kWho, &kMove, &kHold, &kBeat, &kTable, &kReply, &kScoreTask}) {
    addTaskKind(*kind);
  }
  addAnotherJob();
  addCheckJob();
  addJobKind(kHintJob);
}

}  // namespace vidlicka

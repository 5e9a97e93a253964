#include "families/bundle.hpp"

#include "authoring/screens.hpp"
#include "course/claims.hpp"
#include "course/step.hpp"
#include "drafting/draft.hpp"
#include "exercises/kinds.hpp"
#include "exercises/written/written.hpp"
#include "families/custom/family.hpp"
#include "families/exercises.hpp"
#include "families/heaps/family.hpp"
#include "families/lines/family.hpp"
#include "families/pieces/family.hpp"
#include "families/place/family.hpp"
#include "families/trail/family.hpp"
#include "game/registry.hpp"
#include "link/keys.hpp"
#include "play/questions.hpp"
#include "programs/testing.hpp"

namespace vidlicka {

void registerBundle() {
  addFamily(pieces::kFamily);
  addFamily(lines::kFamily);
  addFamily(heaps::kFamily);
  addFamily(place::kFamily);
  addFamily(trail::kFamily);
  addFamily(custom::kFamily);

  declareKeys(keys::kOfCourse);
  declareKeys(kStepKeys);
  addGameJobs();
  // Before the sweep, which takes every link with `vary`.
  drafting::addExplainScreen();
  authoring::addScreens();
  addGeneralTasks();
  for (const auto finder :
       {place::exercises::findPlaces, trail::exercises::findPlaces, lines::exercises::findPlaces,
        heaps::exercises::findPlaces, custom::exercises::findPlaces}) {
    reply::addPlacesFinder(finder);
  }
  lines::exercises::addTasks();
  addStrategyTask();
  addTaskKind(kClaim);
  addTaskKind(kInvariant);
  addTaskKind(written::kWhenTask);
  programs::addProgramTask();
}

void registerMeasures() {
  pieces::exercises::addMeasures();
  lines::exercises::addMeasures();
  addTableMeasures();
  addGameMeasures();
}

}  // namespace vidlicka

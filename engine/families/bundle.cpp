#include "families/bundle.hpp"

#include "authoring/screens.hpp"
#include "course/claims.hpp"
#include "exercises/formula/exercises.hpp"
#include "exercises/kinds.hpp"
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

namespace vidlicka {

void registerBundle() {
  addFamily(pieces::kFamily);
  addFamily(lines::kFamily);
  addFamily(heaps::kFamily);
  addFamily(place::kFamily);
  addFamily(trail::kFamily);
  addFamily(custom::kFamily);

  declareKeys(keys::kOfCourse);
  addGameJobs();
  authoring::addScreens();
  addGeneralTasks();
  for (const auto finder :
       {reply_games::placesOfPlacing, reply_games::placesOfTrail, reply_games::placesOfLines,
        reply_games::placesOfHeaps, reply_games::placesOfOwnGame}) {
    reply::addPlacesFinder(finder);
  }
  line_exercises::addTasks();
  claims::addTasks();
}

void registerMeasures() {
  piece_exercises::addMeasures();
  line_exercises::addMeasures();
  addTableMeasures();
  addGameMeasures();
}

}  // namespace vidlicka

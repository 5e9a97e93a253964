#pragma once

#include "exercises/strategy/strategy.hpp"
#include "families/lines/strategy/strategy.hpp"

namespace vidlicka::line_exercises {

// A list of rules or a recipe for one side, and what it should achieve.
struct Plan {
  lines::Strategy strategy;
  lines::Stone side = lines::Stone::O;
  lines::Goal goal = lines::Goal::NotLose;
};

// Reads `rules`, `side` and `goal`. A recipe brings its own side and goal.
Result<Plan> readPlan(const teach::Setup& setup);
Link writePlan(const teach::Setup& setup, const Plan& plan);

}  // namespace vidlicka::line_exercises

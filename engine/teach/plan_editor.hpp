#pragma once

#include "teach/check_job.hpp"
#include "teach/task.hpp"

namespace vidlicka::teach {

using PlanHandler = std::function<void(const Plan& changed)>;

// Reads `rules`, `side` and `goal`. A recipe brings its own side and goal.
Result<Plan> readPlan(const Setup& setup);
Link writePlan(const Setup& setup, const Plan& plan);

// The rules in order, with the one at `active` picked out, and the ways to change them.
void addRuleList(Widgets& widgets, const Plan& plan, std::optional<int> active, const PlanHandler& change);
// The same for paper.
Widgets rulesInWords(const Plan& plan);
// The side and the goal.
Widget aimChoices(const Plan& plan, const PlanHandler& change);
// To a recipe, on its own board.
Link recipeLink(const lines::Recipe& recipe);

}  // namespace vidlicka::teach

#pragma once

#include "exercises/strategy/strategy.hpp"
#include "families/lines/strategy/strategy.hpp"

namespace vidlicka::lines::exercises {

// A list of rules or a recipe for one side, and what it should achieve.
struct RuleListPlan {
  lines::LineStrategy strategy;
  lines::Stone side = lines::Stone::O;
  Goal goal = Goal::NotLose;
};

Result<StrategyPtr> readRuleList(const Setup& setup);
// A recipe is the question, but a list of rules is an answer.
Link recipeIn(const Link& link);

// Reads `rules`, `side` and `goal`. A recipe brings its own side and goal.
Result<RuleListPlan> readPlan(const Setup& setup);
Link writePlan(const Setup& setup, const RuleListPlan& plan);

// The rules in order, with the ways to change them, on the screen and on paper.
void showRuleList(View& view, const Setup& setup, const RuleListPlan& plan, Strategy::Editing editing);

}  // namespace vidlicka::lines::exercises

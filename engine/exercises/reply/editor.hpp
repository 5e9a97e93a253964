#pragma once

#include <optional>

#include "exercises/strategy/strategy.hpp"
#include "proof/reply/plan.hpp"

namespace vidlicka::reply {

// The choices that make a plan, on the screen and on paper.
void showPlanEditor(View& view, const Plan& plan, bool inLesson, Strategy::Editing editing);
// The plan after a tap on the picture of `shown`. Two taps make a pair, and a second tap on one place parts
// it from its partner.
Plan withTap(Plan plan, const Game& shown, const Touch& touch);

// The mirror or the pairs, on the picture of a position. `axis` is a ring's, once a move has set it.
void drawPlan(Scene& scene, const Plan& plan, const Game& shown, const std::optional<RingAxis>& axis);
// Where the answer to the last move should have gone.
void drawMissingAnswer(Scene& scene, const Plan& plan, const Game& shown, const std::vector<Cell>& places);

}  // namespace vidlicka::reply

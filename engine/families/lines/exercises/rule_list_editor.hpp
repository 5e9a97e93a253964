#pragma once

#include "families/lines/exercises/rule_list.hpp"

namespace vidlicka::line_exercises {

// The rules in order, with the ways to change them, on the screen and on paper.
void showRuleList(View& view, const teach::Setup& setup, const Plan& plan, teach::Strategy::Editing editing);

}  // namespace vidlicka::line_exercises

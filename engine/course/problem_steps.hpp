#pragma once

#include <optional>
#include <vector>

#include "course/lesson.hpp"

namespace vidlicka::teach {

constexpr const char* kPlayStepId = "play";
constexpr const char* kWhoStepId = "who";

// The steps with which every problem begins: play it, and say who wins. `small` has the keys that shrink a
// game which is too long to play out.
std::vector<LessonStep> openingSteps(const Link& game, const std::optional<Link>& small, Winner winner);

}  // namespace vidlicka::teach

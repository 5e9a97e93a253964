#pragma once

#include <vector>

#include "course/lesson.hpp"

namespace vidlicka {

struct LintReport {
  // Each names its place in the file.
  std::vector<Message> faults;
  int claimsChecked = 0;
};

// What only the games can tell of a lesson: that its picture, boards and overlays open, that each task suits
// its position, and that its claims are true. `seconds` bounds each claim.
LintReport lintLesson(const Lesson& lesson, double seconds);

}  // namespace vidlicka

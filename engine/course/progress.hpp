#pragma once

#include <string>

#include "course/lesson.hpp"
#include "play/context.hpp"

namespace vidlicka {

struct SavedWork {
  Link keys;
  // The step is being done again, so its explanation is hidden once more.
  bool again = false;
};

// What the browser keeps of one step: whether it is done, and the student's latest work on it. Each step has
// entries of its own, so two tabs on different steps cannot undo each other's work.
class StepProgress {
 public:
  StepProgress(Context& context, const LessonCover& lesson, int step);

  [[nodiscard]] bool isDone() const;
  void markDone();

  // Empty if nothing was saved, or it is damaged.
  [[nodiscard]] SavedWork saved() const;
  void save(const SavedWork& work);

 private:
  Context* context_;
  std::string doneKey_;
  std::string workKey_;
};

int countStepsDone(Context& context, const LessonCover& lesson);
// Playing is no part of a problem's solution, so that step may be left out.
bool isSolved(Context& context, const LessonCover& lesson);
// The first step if all are done.
int firstStepToDo(Context& context, const LessonCover& lesson);

}  // namespace vidlicka

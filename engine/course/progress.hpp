#pragma once

#include <string>
#include <string_view>

#include "course/lesson.hpp"
#include "play/context.hpp"

namespace vidlicka {

// The keys of the storage begin with these. The 1s are the formats' versions.
constexpr std::string_view kDonePrefix = "progress.1.";
constexpr std::string_view kWorkPrefix = "work.1.";
constexpr const char* kDone = "done";

// Among the steps that are done, such a key only says which of a lesson's editions the student has met.
bool isEditionKey(std::string_view key);

struct SavedWork {
  Link keys;
  // The step is being done again, so its explanation is hidden once more.
  bool again = false;

  // Empty if the entry is damaged.
  static SavedWork read(std::string_view entry);
  bool operator==(const SavedWork& other) const {
    return keys.text() == other.keys.text() && again == other.again;
  }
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
  // Even empty work counts.
  [[nodiscard]] bool isBegun() const;
  // Unique among all steps.
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  Context* context_;
  const LessonCover* lesson_;
  std::string name_;
};

int countStepsDone(Context& context, const LessonCover& lesson);
// Playing is no part of a problem's solution, so that step may be left out. So may an extra, and a step that
// was added after the student had finished.
bool isSolved(Context& context, const LessonCover& lesson);
// An extra only once the others are done, and the first step if all are.
int firstStepToDo(Context& context, const LessonCover& lesson);

}  // namespace vidlicka

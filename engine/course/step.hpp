#pragma once

#include <array>
#include <vector>

#include "course/lesson.hpp"
#include "exercises/task.hpp"
#include "play/overlay_set.hpp"

namespace vidlicka {

// A lesson's own question: one with options, or one that is answered by tapping places.
Result<TaskPtr> openQuiz(Context& context, const Link& link, const LessonStep& step);
// The same task, finished only once the step's reason is chosen too, if it has one.
Result<TaskPtr> withReason(TaskPtr task, const Link& link, const LessonStep& step);
// A step in which the student writes a rule text.
Result<TaskPtr> openRulesTask(Context& context, const Link& link, const LessonStep& step);

// The rule text that the student is writing, and the number of the reason that they have chosen.
constexpr Key kDraftKey{"draft", KeyType::Formula, KeyRole::Work};
constexpr Key kBecauseKey{"because", KeyType::Number, KeyRole::Work};
constexpr std::array kStepKeys{kDraftKey, kBecauseKey};

// A step that only asks for a game to be played to its end, with any result.
Result<TaskPtr> openGameTask(Context& context, const Link& link);

// A step of a lesson, ready to be worked on. The step must outlive it.
struct OpenStep {
  // The one of the step's boards that the work is on.
  const Link* board;
  TaskPtr task;
  OverlaySet overlays;
};

// `work` has the keys in which the student's board differs from the step's.
Result<OpenStep> openStep(Context& context, const LessonStep& step, const Link& work);
// The other way round: the `work` that brings back the task with this link.
Link workOn(const Link& board, const Link& taskLink);
// The overlays with those added that the step reveals.
Result<OverlaySet> revealed(const LessonStep& step, const Setup& setup, OverlaySet overlays);

}  // namespace vidlicka

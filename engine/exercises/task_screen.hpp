#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "exercises/solution/hints.hpp"
#include "exercises/task.hpp"
#include "exercises/work_log.hpp"
#include "play/overlay_set.hpp"
#include "play/screen.hpp"

namespace vidlicka {

// What an exercise and a step of a lesson share: a task, and the overlays on its board. It also holds what no
// kind of task may forget: an open one is never marked, and Undo outlasts a reload.
class TaskScreen : public Screen {
 public:
  TaskScreen(TaskPtr task, OverlaySet overlays);

  void update() override;
  void touch(const Touch& touch) override;
  void paint(Cell cell) override;
  bool press(std::string_view key, Cell cursor) override;

 protected:
  [[nodiscard]] Context& context() const { return *task_->setup().context; }
  [[nodiscard]] bool isSolved() const;
  // The author's, or else the task's own.
  [[nodiscard]] Message question() const;
  // The task's part of the view.
  View taskView(std::optional<Cell> pointer);
  // Whether the answer may be shown.
  [[nodiscard]] virtual bool isFinished() const { return isSolved(); }
  // What an embedding page is told has been solved.
  [[nodiscard]] virtual std::string name() const = 0;

  // The keys that the student has written. Checking, watching or playing against them changes none.
  [[nodiscard]] Link edits() const;
  // Replaces the task by one that has these `edits`.
  virtual void reopen(const Link& edits) = 0;
  // Adds the `edits` to the log. True if they are new to it.
  bool logEdits();

  TaskPtr task_;
  OverlaySet overlays_;
  WorkLog log_;

 private:
  void continueUndo(Widget& button, int direction);
  void stepThroughLog(int direction);

  HintLadder hints_;
  // The directions in which the log has taken over from the task's own undo.
  std::set<int> logSteps_;
  // The stroke of the brush that is under way has a version in the log.
  bool strokeIsLogged_ = false;
  bool isPainting_ = false;
  bool hasStepped_ = false;
  bool wasSolved_ = false;
};

// `task=`: one exercise, or the strategy checker.
Result<ScreenPtr> openExercise(Context& context, const Link& link);

}  // namespace vidlicka

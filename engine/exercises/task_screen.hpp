#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "exercises/task.hpp"
#include "play/overlay_set.hpp"
#include "play/screen.hpp"

namespace vidlicka {

// What an exercise and a step of a lesson share: a task, and the overlays on its board.
class TaskScreen : public Screen {
 public:
  TaskScreen(TaskPtr task, OverlaySet overlays);

  void update() override;
  void touch(const Touch& touch) override { task_->touch(touch); }
  void paint(Cell cell) override { task_->paint(cell); }
  bool press(std::string_view key, Cell cursor) override { return task_->press(key, cursor); }

 protected:
  [[nodiscard]] Context& context() const { return *task_->setup().context; }
  [[nodiscard]] bool isSolved() const { return task_->solved() && task_->obstacle().empty(); }
  // The author's, or else the task's own.
  [[nodiscard]] Message question() const;
  // The task's part of the view.
  View taskView(std::optional<Cell> pointer);
  // Whether the answer may be shown.
  [[nodiscard]] virtual bool isFinished() const { return isSolved(); }
  // What an embedding page is told has been solved.
  [[nodiscard]] virtual std::string name() const = 0;

  TaskPtr task_;
  OverlaySet overlays_;

 private:
  bool wasSolved_ = false;
};

// `task=`: one exercise, or the strategy checker.
Result<ScreenPtr> openExercise(Context& context, const Link& link);

}  // namespace vidlicka

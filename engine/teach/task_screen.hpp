#pragma once

#include "play/overlay_set.hpp"
#include "teach/task.hpp"

namespace vidlicka::teach {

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
  // The task's part of the view. `first` goes before its controls.
  View taskView(std::optional<Cell> pointer, const Widgets& first);
  // Each time that the task goes from unsolved to solved.
  virtual void onSolved() {}
  // What an embedding page is told has been solved.
  [[nodiscard]] virtual std::string name() const = 0;

  TaskPtr task_;
  OverlaySet overlays_;

 private:
  bool wasSolved_ = false;
};

}  // namespace vidlicka::teach

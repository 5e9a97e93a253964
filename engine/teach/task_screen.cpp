#include "teach/task_screen.hpp"

#include <algorithm>

namespace vidlicka::teach {

TaskScreen::TaskScreen(TaskPtr task, OverlaySet overlays)
    : task_(std::move(task)), overlays_(std::move(overlays)) {}

void TaskScreen::update() {
  task_->update();
  const bool solved = task_->solved() && task_->obstacle().empty();
  if (solved && !wasSolved_) {
    onSolved();
    // A link that comes solved is no news.
    if (context().screenUsed) context().announce("solved", name());
  }
  wasSolved_ = solved;
  overlays_.update();
}

View TaskScreen::taskView(std::optional<Cell> pointer, const Widgets& first) {
  View view;
  if (task_->solved()) overlays_.addStepper(view.controls);
  view.controls.append_range(first);
  task_->show(view, overlays_.display(pointer));
  if (!task_->solved() && overlays_.step() > 0) {
    // Stepping on would give the answer away, so the overlay stands still, with no word of its current step.
    Scene& scene = view.stage->scene;
    scene.notes.clear();
    std::erase_if(scene.marks,
                  [](const Mark& mark) { return mark.figure == Figure::Frame && mark.tone == Tone::Notice; });
  }
  if (std::ranges::contains(view.game->overlays(), "space", &Overlay::name)) {
    view.controls.push_back(overlays_.toggleFor("space"));
  }
  view.controls.push_back(explanationOf(view.stage->scene));
  return view;
}

}  // namespace vidlicka::teach

#include "exercises/task_screen.hpp"

#include <algorithm>
#include <utility>

#include "link/keys.hpp"

namespace vidlicka::teach {

TaskScreen::TaskScreen(TaskPtr task, OverlaySet overlays)
    : task_(std::move(task)), overlays_(std::move(overlays)) {}

void TaskScreen::update() {
  task_->update();
  const bool solved = isSolved();
  // A link that comes solved is no news.
  if (solved && !wasSolved_ && context().screenUsed) context().announce("solved", name());
  wasSolved_ = solved;
  overlays_.update();
}

Message TaskScreen::question() const {
  const std::string authors = task_->setup().link.get(keys::kQuestion);
  return authors.empty() ? task_->question() : Message::literal(authors);
}

View TaskScreen::taskView(std::optional<Cell> pointer) {
  View view;
  if (isFinished()) overlays_.addStepper(view.controls);
  task_->show(view, overlays_.display(pointer));
  if (Message onPaper = task_->paperQuestion(); !onPaper.empty() && !task_->setup().link.has(keys::kQuestion))
    view.handout.insert(view.handout.begin(), ui::text(std::move(onPaper)).as(Role::Question));
  Scene& scene = view.stage->scene;
  if (!isFinished() && overlays_.step() > 0) {
    // Stepping on would give the answer away, so the overlay stands still, with no word of its current step.
    scene.notes.clear();
    std::erase_if(scene.marks,
                  [](const Mark& mark) { return mark.figure == Figure::Frame && mark.tone == Tone::Notice; });
  }
  view.controls.push_back(explanationOf(scene));
  if (std::ranges::contains(view.game->overlays(), "space", &Overlay::name)) {
    view.controls.push_back(overlays_.toggleFor("space"));
  }
  return view;
}

}  // namespace vidlicka::teach

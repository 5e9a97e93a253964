#include "exercises/task_screen.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "exercises/another.hpp"
#include "exercises/keys.hpp"
#include "exercises/task_kind.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

class ExerciseScreen final : public TaskScreen {
 public:
  using TaskScreen::TaskScreen;

  [[nodiscard]] Link link() const override {
    return task_->link()
        .setAll(task_->setup().link.only({KeyRole::Caption}))
        .set(keys::kTask, kind().name)
        .setAll(overlays_.link());
  }

  void update() override {
    TaskScreen::update();
    if (!search_) return;
    const JobProgress& progress = context().oracle.ask(*search_, false);
    if (!progress.done) return;
    const std::optional<Link> found = readAnother(progress);
    if (found) context().navigate(*found);
    foundNoneAt_ = found ? "" : link().text();
    search_.reset();
  }

  View view(std::optional<Cell> pointer) override {
    const Game& game = task_->setup().game();
    const Widget play = ui::link("task.play", freePlay()).named("play-freely");
    if (const Message obstacle = task_->obstacle(); !obstacle.empty()) {
      return {.title = "fault.title",
              .alert = unsuitable(kind(), obstacle),
              .controls = {Widget(play).as(Role::Primary)}};
    }
    View view = taskView(pointer);
    view.title = Message("task.title").with("task", kind().title()).with("game", game.title());
    view.intro = {ui::text(question()).as(Role::Question)};
    // After the task's own controls, which need the room beside a phone's board more.
    view.controls.push_back(ui::text(game.rules()).as(Role::Rules));
    if (kind().variation != nullptr && context().preferences.offers(Control::Restart)) offerAnother(view);
    if (context().preferences.answers) view.panel.push_back(Widget(play).as(Role::Entry));
    return view;
  }

 private:
  [[nodiscard]] const TaskKind& kind() const { return *task_->setup().kind; }
  [[nodiscard]] std::string name() const override { return std::string(kind().name); }

  // The student keeps their side, so that the computer does not play the answer.
  [[nodiscard]] Link freePlay() const {
    const Setup& setup = task_->setup();
    return setup.start.link().set(keys::kQuestion, "").setAll(sideLink(task_->studentsSide(), setup.game()));
  }

  void offerAnother(View& view) {
    // An author's question is about their own position.
    const auto search = [this] {
      search_ = anotherJob(withoutWork(link()).set(keys::kQuestion, ""), context().random.next());
    };
    Widget button = ui::button("another", "task.another", search);
    if (isSolved()) {
      leadOn(view, std::move(button));
    } else {
      view.actions.insert(view.actions.begin(), std::move(button).withIcon(Icon::Shuffle));
    }
    if (search_) view.messages.insert(view.messages.begin(), ui::progress("task.searching", 0, 0));
    if (!search_ && foundNoneAt_ == link().text())
      view.messages.insert(view.messages.begin(), ui::feedback("no-other", "task.noOther", Tone::Notice));
  }

  std::optional<Job> search_;
  // The link at which a search found nothing. The message goes once the student works on.
  std::string foundNoneAt_;
};

}  // namespace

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

Result<ScreenPtr> openExercise(Context& context, const Link& link) {
  Result<TaskPtr> task = refuseKeys(link, {keys::kStep}).and_then([&] { return openTask(context, link); });
  if (!task) return failure(task.error());
  const Setup& setup = (*task)->setup();
  std::vector<Overlay> harmless = setup.game().overlays();
  std::erase_if(harmless, [&](const Overlay& overlay) {
    return overlay.spoils || overlay.lastStep > 0 || lists(setup.kind->tellingOverlays, overlay.name);
  });
  Result<OverlaySet> overlays = OverlaySet::open(context, link, std::move(harmless));
  if (!overlays) return failure(overlays.error());
  return std::make_unique<ExerciseScreen>(std::move(*task), std::move(*overlays));
}

}  // namespace vidlicka

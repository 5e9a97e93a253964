#include "teach/exercise_screen.hpp"

#include "core/text.hpp"
#include "teach/catalogue.hpp"
#include "teach/jobs.hpp"
#include "teach/task_screen.hpp"

namespace vidlicka::teach {
namespace {

class ExerciseScreen final : public TaskScreen {
 public:
  ExerciseScreen(TaskPtr task, OverlaySet overlays, std::string name)
      : TaskScreen(std::move(task), std::move(overlays)), name_(std::move(name)) {}

  [[nodiscard]] Link link() const override {
    return task_->link().set("task", name_).setAll(overlays_.link());
  }

  void update() override {
    TaskScreen::update();
    if (!search_) return;
    const Answer& answer = context().oracle.ask(*search_, false);
    if (!answer.done) return;
    foundNone_ = answer.lines.empty();
    if (!foundNone_) context().navigate(*Link::parse(answer.lines.back()));
    search_.reset();
  }

  View view(std::optional<Cell> pointer) override {
    const Game& game = task_->setup().game();
    const Link play = task_->setup().start.link();
    if (const Message obstacle = task_->obstacle(); !obstacle.empty()) {
      return {.title = "fault.title",
              .alert = unsuitable(name_, obstacle),
              .controls = {ui::link("task.play", play).styled("primary")}};
    }
    const bool offersAnother = name_ != "strategy" && context().preferences.offers("restart");
    const bool urgesAnother = offersAnother && task_->solved();
    View view = taskView(pointer, urgesAnother ? another("primary") : Widgets{});
    view.title = Message("task.title").with("task", Message("task." + name_)).with("game", game.title());
    view.intro = {ui::text(task_->question()).styled("question"), ui::text(game.rules()).styled("rules")};
    if (offersAnother && !urgesAnother) view.panel.append_range(another(""));
    if (context().preferences.answers) view.panel.push_back(ui::link("task.play", play).styled("entry"));
    return view;
  }

 private:
  void onSolved() override { context().announce("solved", name_); }

  // The exercise as it was set, with the position written as a start.
  [[nodiscard]] Link asTemplate() const {
    const Setup& setup = task_->setup();
    const Link worked = link();
    Link fresh = setup.game().link();
    for (const std::string_view key : split("task,cell,given,upto,goal,opponent,show", ',')) {
      fresh.set(key, worked.get(key));
    }
    const bool studentWaits = name_ == "beat" && worked.has("side") == (setup.start.ply() % 2 == 0);
    return fresh.set("side", studentWaits ? "second" : "");
  }

  Widgets another(const char* style) {
    const auto search = [this] { search_ = anotherJob(asTemplate(), context().random.next()); };
    Widgets widgets{ui::button("another", search_ ? "task.searching" : "task.another", search).styled(style)};
    if (foundNone_) widgets.push_back(ui::feedback("no-other", "task.noOther", Tone::Notice));
    return widgets;
  }

  std::string name_;
  std::optional<Job> search_;
  bool foundNone_ = false;
};

class PlayWithExercises final : public Screen {
 public:
  PlayWithExercises(Context& context, ScreenPtr play) : context_(context), play_(std::move(play)) {}

  [[nodiscard]] Link link() const override { return play_->link(); }
  void update() override { play_->update(); }
  void touch(const Touch& touch) override { play_->touch(touch); }
  void paint(Cell cell) override { play_->paint(cell); }
  bool press(std::string_view key, Cell cursor) override { return play_->press(key, cursor); }

  View view(std::optional<Cell> pointer) override {
    View view = play_->view(pointer);
    if (view.panel.empty() || !view.game) return view;
    // Which exercises suit a position tells who wins it, so the list is closed again after each move.
    const bool open = askedAt_ == view.game;
    const auto toggle = [this, open, game = view.game] {
      askedAt_ = open ? nullptr : game;
      if (!open) collectTasks(*game);
    };
    view.panel.push_back(ui::toggle("exercises", "task.offer", open, toggle));
    if (open) view.panel.push_back(links());
    return view;
  }

 private:
  struct Offered {
    Link link;
    TaskPtr task;
  };

  void collectTasks(const Game& game) {
    offered_.clear();
    for (const TaskKind& kind : taskKinds()) {
      const bool tells = kind.keys == "from";
      if (kind.name == "beat" || (tells && !context_.preferences.answers)) continue;
      const Link link = game.link().set("task", kind.name);
      if (Result<TaskPtr> task = openTask(context_, link, false))
        offered_.push_back({link, std::move(*task)});
    }
  }

  [[nodiscard]] Widget links() const {
    Widgets links;
    for (const auto& [link, task] : offered_) {
      if (!task->obstacle().empty()) continue;
      links.push_back(ui::link(Message("task." + link.get("task")), link).styled("entry"));
    }
    if (links.empty()) links.push_back(ui::text("task.noneSuits").styled("note"));
    return ui::row("exercise-links", std::move(links)).styled("chips");
  }

  Context& context_;
  ScreenPtr play_;
  GamePtr askedAt_;
  std::vector<Offered> offered_;
};

}  // namespace

Result<ScreenPtr> openExercise(Context& context, const Link& link) {
  if (const Result<void> keys = refuseKeys(link, "step"); !keys) return failure(keys.error());
  Result<TaskPtr> task = openTask(context, link, false);
  if (!task) return failure(task.error());
  std::vector<Overlay> harmless = (*task)->setup().game().overlays();
  const bool asksForLines = link.get("task") == "lines";
  std::erase_if(harmless, [&](const Overlay& overlay) {
    const bool showsLines = overlay.name == "through" || overlay.name == "strength";
    return overlay.spoils || overlay.lastStep > 0 || (asksForLines && showsLines);
  });
  Result<OverlaySet> overlays = OverlaySet::open(context, link, std::move(harmless));
  if (!overlays) return failure(overlays.error());
  return std::make_unique<ExerciseScreen>(std::move(*task), std::move(*overlays), link.get("task"));
}

ScreenPtr withExercises(Context& context, ScreenPtr play) {
  return std::make_unique<PlayWithExercises>(context, std::move(play));
}

}  // namespace vidlicka::teach

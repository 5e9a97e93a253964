#include "exercises/task_screen.hpp"

#include <algorithm>
#include <functional>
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
#include "play/play_state.hpp"

namespace vidlicka {
namespace {

void changeWidgets(Widgets& widgets, const std::function<void(Widget&)>& change) {
  for (Widget& widget : widgets) {
    change(widget);
    changeWidgets(widget.children, change);
  }
}

// A game names a cell by counting from 1, and knows nothing of a board that is labelled 0, ½, 1.
Message inUnitCoordinates(const Message& words, const Board& board) {
  std::string text = words.text();
  for (Cell cell = 0; cell < board.cellCount() && text.contains('('); ++cell) {
    text = replaceAll(text, board.labelOf(cell), Scene::unitCoordinatesOf(board, cell));
  }
  Message changed = words.key().empty() ? Message::literal(text) : Message(words.key());
  for (const auto& [name, value] : words.arguments()) {
    changed = std::move(changed).with(name.c_str(), inUnitCoordinates(value, board));
  }
  return changed;
}

class ExerciseScreen final : public TaskScreen {
 public:
  ExerciseScreen(TaskPtr task, OverlaySet overlays, EarlierGame earlier)
      : TaskScreen(std::move(task), std::move(overlays)),
        earlier_(std::move(earlier)),
        logName_(logNameOf(withoutWork(ExerciseScreen::link()))) {
    const WorkLog stored = WorkLog::stored(context(), logName_);
    // A fresh exercise must not lead back to what was last done on another.
    const bool goesOn = stored.isAt(edits().text()) && withoutWork(link()).text() != link().text();
    log_ = goesOn ? stored : WorkLog(edits().text());
  }

  [[nodiscard]] Link link() const override {
    return task_->link()
        .setAll(task_->setup().link.only({KeyRole::Caption}))
        .set(keys::kTask, kind().name)
        .setAll(overlays_.link())
        .setAll(earlier_.link());
  }

  void update() override {
    TaskScreen::update();
    if (logEdits() && context().screenUsed) log_.store(context(), logName_);
    if (!search_) return;
    const JobProgress& progress = context().oracle.ask(*search_, false);
    if (!progress.done) return;
    const std::optional<Link> found = readAnother(progress);
    // An embed has no Back to return to unfinished work.
    const bool keepsThisOne = context().preferences.embedded && !isSolved() && log_.canStep(-1);
    if (found) context().navigate(Link(*found).setAll(EarlierGame(keepsThisOne ? link() : Link()).link()));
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
    // After the task's own controls, which need the room beside a phone's board more, but before their notes.
    view.controls.insert(std::ranges::find(view.controls, Role::Note, &Widget::role),
                         ui::text(game.rules()).as(Role::Rules));
    if (!log_.canStep(-1)) earlier_.addLink(view.controls);
    if (context().isOpenTask()) return view;
    const bool hasVariations = kind().variation != nullptr && !game.traits().isScored();
    if (hasVariations && context().offers(Control::Restart)) offerAnother(view);
    view.panel.push_back(Widget(play).as(Role::Entry));
    return view;
  }

 private:
  [[nodiscard]] const TaskKind& kind() const { return *task_->setup().kind; }
  [[nodiscard]] std::string name() const override { return std::string(kind().name); }

  // Exercises are without number, so they share a few entries of the storage.
  static std::string logNameOf(const Link& exercise) {
    constexpr size_t kEntries = 32;
    return "exercise:" + std::to_string(std::hash<std::string>()(exercise.text()) % kEntries);
  }

  void reopen(const Link& edits) override {
    Result<TaskPtr> task = openTask(context(), link().without({KeyRole::Work}).setAll(edits));
    if (task) task_ = std::move(*task);
  }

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

  EarlierGame earlier_;
  std::string logName_;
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

void TaskScreen::touch(const Touch& touch) {
  strokeIsLogged_ = false;
  task_->touch(touch);
}

void TaskScreen::paint(Cell cell) {
  isPainting_ = true;
  task_->paint(cell);
}

bool TaskScreen::press(std::string_view key, Cell cursor) {
  const int direction = key == "Undo" ? -1 : 1;
  if ((key != "Undo" && key != "Redo") || !logSteps_.contains(direction)) return task_->press(key, cursor);
  stepThroughLog(direction);
  return true;
}

bool TaskScreen::isSolved() const {
  return !context().isOpenTask() && task_->solved() && task_->obstacle().empty();
}

Link TaskScreen::edits() const {
  Link work = task_->link().only({KeyRole::Work});
  // In any mode but editing, the moves on the board are a game against the work, and no part of it.
  if (work.has(keys::kMode)) {
    for (const Key& key : {keys::kMode, keys::kPlay, keys::kFrom, keys::kRedo, keys::kHistory}) {
      work.set(key, "");
    }
  }
  // Both hold the first half of something.
  work.set(keys::kTaps, "").set("pick", "");
  return task_->setup().start.link().only({KeyRole::Work}).setAll(work);
}

bool TaskScreen::logEdits() {
  const bool amends = std::exchange(hasStepped_, false);
  const bool paints = std::exchange(isPainting_, false);
  std::string version = edits().text();
  if (log_.isAt(version)) return amends;
  if (amends || (paints && strokeIsLogged_)) {
    log_.amend(std::move(version));
  } else {
    log_.add(std::move(version));
  }
  strokeIsLogged_ = true;
  return true;
}

void TaskScreen::stepThroughLog(int direction) {
  if (!log_.canStep(direction)) return;
  reopen(Link::parse(log_.step(direction)).value_or(Link()).only({KeyRole::Work}));
  hasStepped_ = true;
}

// A task remembers only what was done since it was opened.
void TaskScreen::continueUndo(Widget& button, int direction) {
  if (!button.disabled || !log_.canStep(direction)) return;
  button.disabled = false;
  button.handler = [this, direction](const std::string& /*value*/) { stepThroughLog(direction); };
  logSteps_.insert(direction);
}

Message TaskScreen::question() const {
  const std::string authors = task_->setup().link.get(keys::kQuestion);
  return authors.empty() ? task_->question() : Message::literal(authors);
}

View TaskScreen::taskView(std::optional<Cell> pointer) {
  View view;
  if (isFinished()) overlays_.addStepper(view.controls);
  task_->show(view, overlays_.display(pointer));
  if (context().isOpenTask()) {
    std::erase_if(view.actions,
                  [](const Widget& action) { return action.id == "check" || action.id == "watch"; });
    view.controls.push_back(ui::note("task.unmarked").named("unmarked"));
  }
  if (!isFinished()) hints_.show(view, *task_);
  logSteps_.clear();
  for (Widgets* part : {&view.controls, &view.panel, &view.messages, &view.actions}) {
    changeWidgets(*part, [this](Widget& widget) {
      if (widget.id == "undo" || widget.id == "redo") continueUndo(widget, widget.id == "undo" ? -1 : 1);
    });
  }
  if (Message onPaper = task_->paperQuestion(); !onPaper.empty() && !task_->setup().link.has(keys::kQuestion))
    view.handout.insert(view.handout.begin(), ui::text(std::move(onPaper)).as(Role::Question));
  Scene& scene = view.stage->scene;
  if (scene.unitCoordinates) {
    view.status = inUnitCoordinates(view.status, scene.board);
    for (Widgets* part : {&view.controls, &view.panel, &view.messages}) {
      changeWidgets(*part,
                    [&](Widget& widget) { widget.label = inUnitCoordinates(widget.label, scene.board); });
    }
  }
  if (!isFinished() && overlays_.step() > 0) {
    // Stepping on would give the answer away, so the overlay stands still, with no word of its current step.
    scene.notes.clear();
    std::erase_if(scene.marks,
                  [](const Mark& mark) { return mark.figure == Figure::Frame && mark.tone == Tone::Notice; });
  }
  // The colours of a formula mean nothing without their legend, and its editor fills the side.
  const TaskKind* kind = task_->setup().kind;
  const bool showsClaim = kind != nullptr && kind->readStrategy != nullptr && scene.layer && !isFinished();
  (showsClaim ? view.messages : view.controls).push_back(explanationOf(scene));
  if (std::ranges::contains(view.game->overlays(), overlays::kSpace, &Overlay::name)) {
    view.controls.push_back(overlays_.toggleFor(overlays::kSpace));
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
  // The address of a game may have a way back too, which is no part of a task.
  const EarlierGame earlier = EarlierGame::read(link).value_or(EarlierGame());
  return std::make_unique<ExerciseScreen>(std::move(*task), std::move(*overlays),
                                          asksSomething(earlier.game()) ? earlier : EarlierGame());
}

}  // namespace vidlicka

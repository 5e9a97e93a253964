#include "course/lesson_screen.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "course/course.hpp"
#include "course/library_screen.hpp"
#include "course/progress.hpp"
#include "course/sheets/sheet.hpp"
#include "course/step.hpp"
#include "exercises/keys.hpp"
#include "exercises/task_screen.hpp"
#include "game/registry.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

// In a problem, it follows the game.
constexpr int kWhoStep = 1;

// The work on show is either the student's own or a link's. Only their own is ever saved, or counts as done.
class LessonScreen final : public TaskScreen {
 public:
  LessonScreen(LessonPtr lesson, int index, OpenStep opened, Link linkedWork)
      : TaskScreen(std::move(opened.task), std::move(opened.overlays)),
        lesson_(std::move(lesson)),
        index_(index),
        board_(opened.board),
        linkedWork_(std::move(linkedWork)),
        progress_(context(), *lesson_, index) {}

  [[nodiscard]] Link link() const override { return lesson_->link(index_).setAll(work()); }

  void update() override {
    // Not before now, so that a screen that is opened only to be printed stays blank.
    if (!lastWork_) begin();
    if (isOwn_ && progress_.saved() != seen_) followOtherTab();
    TaskScreen::update();
    keepWork();
    if (isFinished() && !std::exchange(hasRevealed_, true))
      overlays_ = revealed(step(), task_->setup(), overlays_).value_or(overlays_);
  }

  View view(std::optional<Cell> pointer) override {
    View view = taskView(pointer);
    view.title = Message("lesson.title")
                     .with("title", lesson_->title.in(language()))
                     .with("step", index_ + 1)
                     .with("n", lesson_->steps.size());
    const Message asked = step().text.empty() ? question() : step().text.in(language());
    view.intro = {stepLinks(), ui::feedback("question", asked, Tone::Plain).as(Role::Question)};
    if (lesson_->extras[index_])
      view.intro.insert(view.intro.end() - 1, ui::note("lesson.extra").named("extra"));
    if (lesson_->collection != Collection::Course) tellStory(view);
    if (!step().about.empty())
      view.intro.insert(view.intro.end() - 1, ui::text(step().about.in(language())).named("about"));
    if (isFinished()) conclude(view);
    if (lastWork_ && !isOwn_) offerOwnWork(view);
    if (!isFinished() && !isLast()) offerSkip(view);
    if (!isFinished() && isLast() && lesson_->collection == Collection::Course) offerLeaving(view);
    if (isLast()) offerModelSolution(view);
    if (step().proves != ProofReach::None && !context().isOpenTask())
      view.controls.push_back(ui::note(reachWords(step())).named("reach"));
    view.panel.push_back(ui::fold("game-rules", "lesson.rules", false, {ui::text(view.game->rules())}));
    if (lesson_->collection == Collection::Library)
      view.panel.push_back(ui::link("library.all", libraryLink()).named("library").as(Role::Entry));
    if (lesson_->collection == Collection::Sheet) {
      const auto print = [this] { context().effects.push_back({EffectKind::Print}); };
      view.panel.push_back(
          ui::row("paper", {ui::button("print", "mySheet.print", print).withIcon(Icon::Print)}));
    }
    if (lesson_->answer && !context().isOpenTask()) offerArgument(view);
    if (!lesson_->credit.empty())
      view.panel.push_back(ui::note(Message("lesson.credit").with("credit", lesson_->credit.in(language()))));
    for (const std::string& source : lesson_->sources) {
      view.panel.push_back(ui::note(Message("source." + source)));
    }
    return view;
  }

 private:
  [[nodiscard]] const LessonStep& step() const { return lesson_->steps[index_]; }
  [[nodiscard]] bool isLast() const { return index_ + 1 == lesson_->steps.size(); }
  [[nodiscard]] const Language& language() const { return *context().language; }
  [[nodiscard]] Link work() const { return workOn(*board_, task_->link()); }
  [[nodiscard]] std::string name() const override { return lesson_->name + "." + step().id; }

  [[nodiscard]] bool isFinished() const override {
    return isSolved() || (isOwn_ && !again_ && progress_.isDone() && !context().isOpenTask());
  }

  // Work that comes in the link is the student's own only if this browser has seen them do it. Back may
  // bring an address that they have worked on since.
  void begin() {
    seen_ = progress_.saved();
    const bool isOlder =
        context().returning && WorkLog::stored(context(), progress_.name()).has(edits().text());
    const bool isLatest = linkedWork_.text() == seen_.keys.text();
    if (linkedWork_.entries().empty() || (isOlder && !isLatest)) return takeUp();
    lastWork_ = work().text();
    again_ = seen_.again;
    log_ = WorkLog(edits().text());
    if (isLatest) own();
  }

  void own() {
    isOwn_ = true;
    log_ = WorkLog::stored(context(), progress_.name());
    log_.add(edits().text());
  }

  bool showWork(const Link& keys) {
    Result<OpenStep> opened = openStep(context(), step(), keys);
    if (!opened) return false;
    board_ = opened->board;
    task_ = std::move(opened->task);
    overlays_ = std::move(opened->overlays);
    hasRevealed_ = false;
    return true;
  }

  void reopen(const Link& edits) override { showWork(workOn(*board_, edits)); }

  // Saved work that no longer fits the step stays saved until there is new work to replace it.
  void takeUp() {
    seen_ = progress_.saved();
    if (!showWork(seen_.keys)) showWork({});
    lastWork_ = work().text();
    again_ = seen_.again;
    own();
  }

  void followOtherTab() {
    takeUp();
    isFollowing_ = true;
    context().screenUsed = false;
  }

  void save(const Link& keys) {
    progress_.save({keys, again_});
    seen_ = progress_.saved();
  }

  // The work that it replaces stays in the log.
  void adopt() {
    const std::string adopted = edits().text();
    const Link keys = work();
    takeUp();
    log_.add(adopted);
    save(keys);
    log_.store(context(), progress_.name());
    takeUp();
  }

  void keepWork() {
    const Link now = work();
    const bool changed = std::exchange(lastWork_, now.text()) != now.text();
    const bool isEdited = logEdits();
    if (!isOwn_) {
      // A student who has no work here loses nothing by going on with the link's.
      isOwn_ = isEdited && context().screenUsed && !cameSolved_ && progress_.saved().keys.entries().empty();
      cameSolved_ = cameSolved_ || isSolved();
    }
    isFollowing_ = isFollowing_ && !context().screenUsed;
    if (!isOwn_ || isFollowing_) return;
    const bool doneAgain = isSolved() && std::exchange(again_, false);
    if (changed || doneAgain) save(now);
    if (isSolved()) progress_.markDone();
    if (isEdited) log_.store(context(), progress_.name());
  }

  void doAgain() {
    again_ = true;
    save({});
    takeUp();
    log_.store(context(), progress_.name());
  }

  // A problem's later steps often name the winner, so they wait until the student has found it.
  [[nodiscard]] int stepsInReach() const {
    const int all = static_cast<int>(lesson_->steps.size());
    if (!lesson_->answer || index_ > kWhoStep) return all;
    for (int index = kWhoStep; index < all && !context().isOpenTask(); ++index) {
      const StepProgress progress(context(), *lesson_, index);
      if (progress.isDone() || (index > kWhoStep && progress.isBegun())) return all;
    }
    return kWhoStep + 1;
  }

  void offerSkip(View& view) const {
    const bool tells = index_ + 1 >= stepsInReach();
    if (context().isOpenTask()) {
      if (!tells) leadOn(view, linkToStep("next", "lesson.next", index_ + 1));
      return;
    }
    const auto giveUp = [this] {
      StepProgress(context(), *lesson_, index_ + 1).save({});
      context().navigate(lesson_->link(index_ + 1));
    };
    Widget skip =
        tells ? ui::button("skip", "problem.giveUp", giveUp) : linkToStep("skip", "lesson.skip", index_ + 1);
    view.actions.insert(view.actions.begin(), std::move(skip).withIcon(Icon::Last));
  }

  void offerLeaving(View& view) const {
    const LessonCover* next = lessonAfter(*lesson_);
    if (next == nullptr && context().preferences.embedded) return;
    Widget way = next != nullptr ? ui::link("lesson.nextLesson", next->link(0)) : ui::link("lesson.all", {});
    view.actions.insert(view.actions.begin(), std::move(way).named("skip").withIcon(Icon::Last));
  }

  void offerModelSolution(View& view) const {
    const std::optional<Link> model = modelSolutionLink(context(), *lesson_);
    if (!model) return;
    if (isFinished()) return leadOn(view, ui::link("model.open", *model).named("model"));
    view.actions.insert(view.actions.begin(),
                        ui::link("model.giveUp", *model).named("skip").withIcon(Icon::Last));
  }

  // In the first step it is read before the question. Later it is only kept at hand.
  void tellStory(View& view) const {
    if (lesson_->about.empty()) return;
    Widget story = ui::text(lesson_->about.in(language())).named("story");
    if (index_ == 0) {
      view.intro.insert(view.intro.end() - 1, std::move(story));
    } else {
      view.controls.push_back(ui::fold("story-fold", "lesson.story", false, {std::move(story)}));
    }
  }

  void offerArgument(View& view) {
    const auto flip = [this] { showsArgument_ = !showsArgument_; };
    view.controls.push_back(ui::toggle("argument", "problem.argument", showsArgument_, flip));
    if (!showsArgument_) return;
    const Message kind("problem.argument." + nameAmong(kArguments, lesson_->answer->argument));
    view.messages.insert(view.messages.begin(), ui::feedback("argument-kind", kind, Tone::Focus));
  }

  void offerOwnWork(View& view) {
    const bool hasOwn = !progress_.saved().keys.entries().empty();
    if (!hasOwn && !cameSolved_) return;
    Widgets parts{
        ui::text("lesson.linkedWork"),
        ui::button("own-work", hasOwn ? "lesson.ownWork" : "lesson.doMyself", [this] { takeUp(); })};
    if (!cameSolved_) parts.push_back(ui::button("adopt-work", "work.adopt", [this] { adopt(); }));
    view.messages.push_back(ui::row("linked-work", std::move(parts)).as(Role::Callout));
  }

  void conclude(View& view) {
    if (!isSolved() && work().entries().empty()) setStatus(view, "lesson.doneBefore", Tone::Win);
    if (!step().then.empty()) {
      Widget then = ui::feedback("then", step().then.in(language()), Tone::Focus);
      // The student's own proof needs the room, and is read first.
      const auto own = std::ranges::find(view.controls, "proof", &Widget::id);
      (own != view.controls.end() ? own->children : view.messages).push_back(std::move(then));
    }
    if (!step().leads.entries().empty() && !context().preferences.embedded) {
      const Link target = task_->setup().game().link().setAll(step().leads);
      view.messages.push_back(ui::link("lesson.leads", target).named("leads").as(Role::Entry));
    }
    if (isOwn_) {
      view.actions.insert(view.actions.begin(),
                          ui::button("again", "lesson.again", [this] { doAgain(); }).withIcon(Icon::Restart));
    }
    // Where only extras are left, the lesson ends here, unless the student is already among them.
    const bool endsHere =
        lesson_->collection == Collection::Course && !lesson_->extras[index_] &&
        !std::ranges::contains(lesson_->extras.begin() + index_ + 1, lesson_->extras.end(), false);
    if (!isLast() && !endsHere) return leadOn(view, linkToStep("next", "lesson.next", index_ + 1));
    if (!isLast())
      view.actions.push_back(linkToStep("to-extra", "lesson.toExtra", index_ + 1).withIcon(Icon::Plus));

    constexpr std::array kFinished{"lesson.finished", "problem.finished", "mySheet.finished"};
    const bool allDone = vidlicka::isSolved(context(), *lesson_);
    view.messages.push_back(
        ui::text(allDone ? kFinished[std::to_underlying(lesson_->collection)] : "lesson.skipped"));
    // The model solution comes first, and leads on from there.
    const bool isEnd = lesson_->collection == Collection::Library && !modelSolutionLink(context(), *lesson_);
    if (isEnd && !context().preferences.embedded) leadOn(view, anotherProblemLink());
    if (lesson_->collection != Collection::Course) return;
    const LessonCover* next = lessonAfter(*lesson_);
    if (next != nullptr) leadOn(view, ui::link("lesson.nextLesson", next->link(0)).named("next"));
    if (context().preferences.embedded) return;
    Widget all = ui::link("lesson.all", {}).named("all-lessons");
    if (next == nullptr) return leadOn(view, std::move(all));
    view.panel.push_back(std::move(all).as(Role::Entry));
  }

  [[nodiscard]] Widget linkToStep(const std::string& id, Message label, int index) const {
    return ui::link(std::move(label), lesson_->link(index)).named(id);
  }

  [[nodiscard]] Message labelOfStep(int index) const {
    const bool done = StepProgress(context(), *lesson_, index).isDone();
    Message label = Message(done ? "lesson.step.done" : "lesson.step").with("n", index + 1);
    return lesson_->extras[index] ? Message("lesson.step.extra").with("step", std::move(label)) : label;
  }

  [[nodiscard]] Widget stepMenu() const {
    std::vector<ui::Option> options;
    options.reserve(lesson_->steps.size());
    for (int index = 0; index < lesson_->steps.size(); ++index) {
      options.push_back({std::to_string(index), labelOfStep(index)});
    }
    const auto go = [this](const std::string& index) {
      context().navigate(lesson_->link(parseInteger(index).value_or(0)));
    };
    return ui::menu("steps", "lesson.steps", options, std::to_string(index_), go).unlabelled();
  }

  [[nodiscard]] Widget stepLinks() const {
    constexpr int kMostInARow = 14;
    const int inReach = stepsInReach();
    if (inReach > kMostInARow) return stepMenu();
    Widgets links;
    for (int index = 0; index < inReach; ++index) {
      const bool done = StepProgress(context(), *lesson_, index).isDone();
      const std::string number = std::to_string(index + 1);
      links.push_back(linkToStep("step-" + number, labelOfStep(index), index)
                          .as(done ? Role::Done : Role::Plain)
                          .shownAs(lesson_->extras[index] ? "★" : number));
      links.back().on = index == index_;
    }
    for (int number = inReach + 1; number <= lesson_->steps.size(); ++number) {
      const std::string digits = std::to_string(number);
      links.push_back(ui::button("locked-" + digits, Message("lesson.step.locked").with("n", number), [] {})
                          .shownAs(digits)
                          .enabledIf(false));
    }
    return ui::row("steps", std::move(links)).as(Role::Steps);
  }

  LessonPtr lesson_;
  int index_;
  const Link* board_;
  Link linkedWork_;
  StepProgress progress_;
  // As of the last update; empty before the first.
  std::optional<std::string> lastWork_;
  // What the storage had when this tab last read or wrote it.
  SavedWork seen_;
  bool isOwn_ = false;
  // The link's work has been seen to solve the step, so it can never become the student's.
  bool cameSolved_ = false;
  // Another tab is at work, and this one only shows it until the student uses it.
  bool isFollowing_ = false;
  bool again_ = false;
  bool hasRevealed_ = false;
  bool showsArgument_ = false;
};

// The step's board fixes everything but the work.
Result<void> checkLessonKeys(const Link& link) {
  return refuseKeys(link, {keys::kScore, keys::kScored, keys::kRetry, keys::kBefore, keys::kFrom})
      .and_then([&] {
        return refuseAllBut(link.without({KeyRole::Work}),
                            {keys::kLesson, keys::kProblem, keys::kSheet, keys::kStep});
      });
}

}  // namespace

Result<LessonPtr> lessonOf(const Link& link) {
  if (link.has(keys::kSheet))
    return refuseKeys(link, {keys::kLesson, keys::kProblem}).and_then([&] {
      return loadSheet(link.get(keys::kSheet));
    });
  if (link.has(keys::kProblem))
    return refuseKeys(link, {keys::kLesson}).and_then([&] { return loadProblem(link.get(keys::kProblem)); });
  return loadLesson(link.get(keys::kLesson));
}

Result<ScreenPtr> openLesson(Context& context, const Link& link) {
  return lessonOf(link).and_then([&](LessonPtr lesson) {
    if (lesson->isOpenTask) context.setOpenTask(true);
    if (link.get(keys::kStep) == kModelStep) return openModelSolution(context, std::move(lesson), link);
    return openLesson(context, std::move(lesson), link);
  });
}

Result<ScreenPtr> openLesson(Context& context, LessonPtr lesson, const Link& link) {
  const Result<int> named = checkLessonKeys(link).and_then([&] { return lesson->stepIn(link); });
  if (!named) return failure(named.error());
  const int index = *named;
  const Link work = link.only({KeyRole::Work});
  Result<OpenStep> opened = openStep(context, lesson->steps[index], work);
  if (opened) return std::make_unique<LessonScreen>(std::move(lesson), index, std::move(*opened), work);
  // With no work, the fault is the lesson's own.
  const std::string place = work.entries().empty() ? lesson->placeOfStep(index) : "";
  return failure(lessonFault(place, opened.error()));
}

}  // namespace vidlicka

#include "course/sheets/screens.hpp"

#include <string>
#include <utility>
#include <vector>

#include "authoring/sweep.hpp"
#include "course/lesson_screen.hpp"
#include "course/sheets/draft.hpp"
#include "course/sheets/sheet.hpp"
#include "exercises/keys.hpp"
#include "exercises/task_kind.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

// The position on the board, or the start of a game that is over.
LessonStep stepOfGame(const Link& link, const GamePtr& shown) {
  const GamePtr game = shown->outcome() ? shown->start() : shown;
  Link board = game->link().set(keys::kOpponent, link.get(keys::kOpponent));
  return {.board = board.set(keys::kSide, game->ply() == 0 ? link.get(keys::kSide) : "")};
}

// The sizes that the second player wins are the rare ones, so they have the shorter description.
LessonStep stepOfSweep(const Link& link, const Game& game) {
  Link board = game.link().set(keys::kTask, "when").set(keys::kSide, "second");
  return {.board = board.set(authoring::kVary, link.get(authoring::kVary))};
}

// An argument that the teacher has just proved becomes the answer key's.
LessonStep stepOfExercise(const Link& link, bool isSolved) {
  const Result<const TaskKind*> kind = taskKindOf(link);
  LessonStep step{.board = withoutWork(link)};
  if (isSolved && kind && (*kind)->checker != nullptr)
    step.solution = link.only({KeyRole::Work}).set(keys::kPlay, "").set(keys::kFrom, "");
  return step;
}

using LessonSteps = std::vector<LessonStep>;

// A problem's step means nothing without its story.
LessonStep withStory(LessonStep step, const Lesson& problem, const Language& language) {
  step.about = {.builtIn = Message::sentences({problem.about.in(language), step.about.in(language)})};
  step.board.set(keys::kTitle, say(problem.title.in(language), language));
  // A rule file has no other rules in words, so these must outlast the teacher's own.
  if (step.board.get(keys::kGame) == "custom")
    step.board.set(keys::kAbout, say(step.about.in(language), language));
  return step;
}

Result<LessonSteps> stepsOfLesson(const Link& link, const Language& language) {
  return lessonOf(link).and_then([&](const LessonPtr& lesson) {
    return lesson->stepIn(link).transform([&](int index) {
      // A problem's first step only warms up for the question that its story asks.
      LessonSteps steps = lesson->answer && index == 0 ? lesson->steps : LessonSteps{lesson->steps[index]};
      if (!lesson->answer) return steps;
      for (LessonStep& step : steps) {
        step = withStory(std::move(step), *lesson, language);
      }
      return steps;
    });
  });
}

Result<LessonSteps> stepsOf(const Link& link, const GamePtr& shown, bool isSolved, const Language& language) {
  if (isStep(link)) return stepsOfLesson(link, language);
  if (link.has(keys::kTask)) return LessonSteps{stepOfExercise(link, isSolved)};
  const bool asksForSizes = link.has(authoring::kVary) && !shown->traits().isScored();
  return LessonSteps{asksForSizes ? stepOfSweep(link, *shown) : stepOfGame(link, shown)};
}

Message addToDraft(Context& context, const LessonSteps& steps) {
  DraftStore store(context);
  SheetDraft draft = store.current();
  std::vector<Message> numbers;
  numbers.reserve(steps.size());
  for (const LessonStep& step : steps) {
    const size_t index = draft.add(stepJson(step, *context.language), context.random);
    numbers.push_back(Message::literal(std::to_string(index + 1)));
  }
  if (const Result<void> sound = draft.check(); !sound)
    return Message("mySheet.notAdded").with("cause", sound.error());
  store.save(draft);
  return Message(steps.size() == 1 ? "mySheet.added" : "mySheet.addedProblem")
      .with("n", Message::list(numbers));
}

}  // namespace

void offerSheet(View& view, Context& context, const Link& link, Notice& notice) {
  // A draft has an answer key, which neither an open task nor a teacher's sheet may lead to.
  if (!view.game || !view.stage || context.isOpenTask() || link.has(keys::kSheet)) return;
  const auto add = [&context, &notice, link, game = view.game, isSolved = view.statusTone == Tone::Win] {
    const Result<LessonSteps> steps = stepsOf(link, game, isSolved, *context.language);
    const Message outcome = steps ? addToDraft(context, *steps) : steps.error();
    const Widget open =
        ui::link("mySheet.open", Link().set(keys::kMySheet, "edit")).named("my-sheet").as(Role::Entry);
    notice.post({ui::feedback("added", outcome, Tone::Focus), ui::row("my-sheet-row", {open})}, link);
  };
  view.forTeachers.push_back(
      ui::row("sheet-offer", {ui::button("add-to-sheet", "mySheet.add", add).withIcon(Icon::Plus)}));
}

}  // namespace vidlicka

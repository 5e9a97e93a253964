#include "course/lint.hpp"

#include <string>
#include <utility>

#include "core/text.hpp"
#include "course/cards.hpp"
#include "course/claims.hpp"
#include "course/step.hpp"
#include "exercises/keys.hpp"
#include "game/registry.hpp"

namespace vidlicka {
namespace {

class Linter {
 public:
  explicit Linter(double seconds) : seconds_(seconds) {}

  LintReport lint(const Lesson& lesson) && {
    for (size_t index = 0; index < lesson.steps.size(); ++index) {
      // Each step of a problem is on its game, and would only repeat the game's fault.
      if (lesson.answer && index == 1 && !report_.faults.empty()) return std::move(report_);
      lintStep(lesson.steps[index], lesson.placeOfStep(index));
    }
    if (lesson.picture) passes("picture", cardPicture(*lesson.picture));
    if (lesson.answer) lintAnswer(*lesson.answer);
    return std::move(report_);
  }

 private:
  void addFault(const std::string& place, Message cause) {
    report_.faults.push_back(lessonFault(place, std::move(cause)));
  }

  template <typename T>
  bool passes(const std::string& place, const Result<T>& result) {
    if (!result) addFault(place, result.error());
    return result.has_value();
  }

  void lintAnswer(const PublishedAnswer& answer) {
    if (answer.score)
      return lintClaim({.measure = "score", .value = std::to_string(*answer.score)}, answer.game, true,
                       "score");
    const Result<std::string> value = measure({.measure = "value"}, answer.game, {Deadline::after(seconds_)});
    if (!passes("winner", value)) return;
    ++report_.claimsChecked;
    PublishedWinner found = *value == nameOf(Value::Win) ? PublishedWinner::First : PublishedWinner::Second;
    if (*value == nameOf(Value::Draw)) found = PublishedWinner::Draw;
    if (found == answer.winner) return;
    addFault("winner", Message("claim.false")
                           .with("claimed", nameAmong(kWinners, answer.winner))
                           .with("found", nameAmong(kWinners, found)));
  }

  // As a student would: the work is entered, and Check is pressed if the task has that button.
  void lintSolution(const LessonStep& step, const std::string& place) {
    Context context;
    const Result<OpenStep> opened =
        openStep(context, step, Link(step.solution).set(kBecauseKey, step.reasons.empty() ? "" : "1"));
    if (!passes(place, opened)) return;
    Task& task = *opened->task;
    // Only the page runs a program.
    if (step.solution.has(kProgram)) return;
    const auto look = [&] {
      View view;
      task.update();
      task.show(view, {});
      return view;
    };
    View view = look();
    const Widget* check = findWidget(view.actions, [](const Widget& widget) { return widget.id == "check"; });
    if (!task.solved() && check != nullptr && !check->disabled) {
      check->handler("");
      view = look();
    }
    ++report_.claimsChecked;
    if (!task.solved()) addFault(place, Message("lessonFile.notSolved").with("status", view.status));
  }

  void lintStep(const LessonStep& step, const std::string& place) {
    if (!opens(step, place)) return;
    if (!step.solution.entries().empty()) lintSolution(step, place + ".solution");
    for (size_t index = 0; index < step.formerBoards.size(); ++index) {
      LessonStep former = step;
      former.board = step.formerBoards[index];
      opens(former, placeOfItem(place + ".formerly", index));
    }
    for (size_t index = 0; index < step.claims.size(); ++index) {
      lintClaim(step.claims[index], step.board, true, placeOfItem(place + ".claims", index));
    }
    for (size_t index = 0; index < step.options.size(); ++index) {
      const QuizOption& option = step.options[index];
      if (!option.claim) continue;
      lintClaim(*option.claim, step.board, option.isRight(),
                placeOfItem(place + ".options", index) + ".claim");
    }
  }

  bool opens(const LessonStep& step, const std::string& place) {
    // With no workers, the solver answers at once whether the task suits.
    Context context;
    const Result<OpenStep> opened = openStep(context, step, {});
    if (!passes(place, opened)) return false;
    passes(place + ".reveal", revealed(step, opened->task->setup(), opened->overlays));
    passes(place + ".leads", openStart(opened->task->setup().game().link().setAll(step.leads)));
    return true;
  }

  void lintClaim(const LessonClaim& claim, const Link& board, bool shouldBeTrue, const std::string& place) {
    const Result<std::string> found = measure(claim, board, {Deadline::after(seconds_)});
    if (!passes(place, found)) return;
    ++report_.claimsChecked;
    if ((*found == claim.value) == shouldBeTrue) return;
    const Message untrue =
        Message("claim.false").with("claimed", excerpt(claim.value)).with("found", excerpt(*found));
    addFault(place, shouldBeTrue ? untrue : "claim.true");
  }

  double seconds_;
  LintReport report_;
};

}  // namespace

LintReport lintLesson(const Lesson& lesson, double seconds) {
  return Linter(seconds).lint(lesson);
}

}  // namespace vidlicka

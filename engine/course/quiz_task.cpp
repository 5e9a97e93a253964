#include "course/step.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "exercises/keys.hpp"
#include "link/keys.hpp"
#include "play/questions.hpp"
#include "play/tree_explorer.hpp"

namespace vidlicka {
namespace {

// The board is there to try things on: the student moves for both sides.
class OptionsTask final : public Task {
 public:
  OptionsTask(Setup given, const LessonStep& step, std::optional<int> chosen)
      : Task(std::move(given)),
        step_(step),
        chosen_(chosen),
        match_(setup().resumeMatch(Opponent::None, game().toMove())) {}

  [[nodiscard]] Link link() const override {
    return setup()
        .linkWith(match_.workLink())
        .set(keys::kAnswer, chosen_ ? std::to_string(*chosen_ + 1) : "");
  }

  [[nodiscard]] Message question() const override { return say(step_.text); }
  [[nodiscard]] bool solved() const override {
    return !setup().isOpen() && chosen_ && step_.options[*chosen_].isRight();
  }
  void touch(const Touch& touch) override { match_.touch(touch); }

  void show(View& view, Display display) override {
    if (!solved()) view.controls.push_back(isTyped() ? numberField() : options());
    if (!isTyped()) view.handout = optionsInWords();
    const bool moved = match_.record().ply() != setup().start.ply();
    if (moved)
      view.actions.push_back(
          ui::button("restart", "quiz.putBack", [this] { putBack(); }).withIcon(Icon::Undo));
    if (display.shows("values")) showRatings(display, context().oracle, match_.game());
    match_.show(view, display);
    if (display.shows("tree")) tree_.show(view, context(), match_);

    if (isTyped() && !solved())
      leadOn(view, ui::button("check", "strategy.mode.check", [this] { takeTyped(); }));

    if (solved()) {
      setStatus(view, Message("quiz.right").with("answer", say(step_.options[*chosen_].text)), Tone::Win);
    } else if (!miss_.empty() && !match_.isHandling()) {
      setStatus(view, miss_, Tone::Loss);
    } else if (match_.isHandling() || (moved && !chosen_)) {
      view.statusTone = Tone::Plain;
    } else if (chosen_ && setup().isOpen()) {
      setStatus(view, "task.answered", Tone::Plain);
    } else if (chosen_) {
      setStatus(view, Message::sentences({say(step_.options[*chosen_].why), "attempt.again"}), Tone::Loss);
    } else if (isTyped()) {
      setStatus(view, "quiz.type", Tone::Plain);
    } else {
      setStatus(view, game().outcome() ? "quiz.choose" : "quiz.chooseOrTry", Tone::Plain);
    }
  }

 private:
  [[nodiscard]] Message say(const Wording& wording) const { return wording.in(*context().language); }

  // An open task keeps the answer as a choice, since it has no place for any other number.
  [[nodiscard]] bool isTyped() const { return step_.isTyped && !setup().isOpen(); }

  Widget numberField() {
    const auto type = [this](const std::string& text) {
      typed_ = text;
      miss_ = {};
      chosen_.reset();
    };
    return ui::field("number", "quiz.number", typed_, type).live();
  }

  void takeTyped() {
    const std::optional<Number> number = readScore(typed_);
    miss_ = number ? Message::sentences({"quiz.otherNumber", say(step_.why)}) : "score.notANumber";
    for (int index = 0; index < step_.options.size(); ++index) {
      if (!number || readScore(say(step_.options[index].text).text()) != number) continue;
      chosen_ = index;
      miss_ = {};
    }
    if (solved()) putBack();
  }

  // These moves are only scribbles, so no record of them is kept.
  void putBack() {
    match_ = Match(context(), setup().start, Opponent::None, game().toMove(), setup().start.ply());
  }

  [[nodiscard]] Widgets optionsInWords() const {
    Widgets lines;
    for (const QuizOption& option : step_.options) {
      lines.push_back(ui::text(Message::sentences({Message::literal("•"), say(option.text)})));
    }
    return lines;
  }

  Widget options() {
    Widgets items;
    for (int index = 0; index < step_.options.size(); ++index) {
      const auto choose = [this, index] {
        chosen_ = index;
        if (solved() || match_.isHandling()) putBack();
      };
      items.push_back(ui::item("answer-" + std::to_string(index + 1), say(step_.options[index].text),
                               chosen_ == index, choose));
    }
    return ui::stack("answers", std::move(items)).as(Role::Answers);
  }

  const LessonStep& step_;
  std::optional<int> chosen_;
  Match match_;
  TreeExplorer tree_;
  std::string typed_;
  // What is said of a typed number that is none of the options.
  Message miss_;
};

// An answer can be guessed, so its reason is asked for as well.
class ReasonedTask final : public Task {
 public:
  ReasonedTask(TaskPtr asked, const LessonStep& step, std::optional<int> chosen)
      : Task(asked->setup()), asked_(std::move(asked)), step_(step), chosen_(chosen) {}

  [[nodiscard]] Link link() const override {
    return asked_->link().set(kBecauseKey, chosen_ ? std::to_string(*chosen_ + 1) : "");
  }

  [[nodiscard]] Message question() const override { return asked_->question(); }
  [[nodiscard]] Message paperQuestion() const override { return asked_->paperQuestion(); }
  [[nodiscard]] bool solved() const override { return asked_->solved() && chosen_ == 0; }
  [[nodiscard]] Message obstacle() const override { return asked_->obstacle(); }
  [[nodiscard]] Player studentsSide() const override { return asked_->studentsSide(); }
  [[nodiscard]] std::optional<ModelAnswer> modelAnswer() const override { return asked_->modelAnswer(); }

  void update() override { asked_->update(); }
  void touch(const Touch& touch) override {
    if (!isAsking()) asked_->touch(touch);
  }
  void paint(Cell cell) override {
    if (!isAsking()) asked_->paint(cell);
  }
  bool press(std::string_view key, Cell cursor) override { return asked_->press(key, cursor); }

  void show(View& view, Display display) override {
    asked_->show(view, std::move(display));
    if (!isAsking()) return;
    view.controls = {reasons()};
    view.messages.clear();
    view.actions.clear();
    if (chosen_) return setStatus(view, "because.wrong", Tone::Loss);
    // A checker's own words may give the reason away.
    const Message right = step_.kind == StepKind::Options ? view.status : "because.right";
    // In Slovak and Czech, a full stop would turn a number into an ordinal.
    const bool isSentence = say(right, *context().language).ends_with('.');
    setStatus(view,
              isSentence ? Message::sentences({right, "because.ask"})
                         : Message("because.askAfter").with("words", right),
              Tone::Win);
  }

 private:
  [[nodiscard]] bool isAsking() const { return asked_->solved() && !solved() && !setup().isOpen(); }

  Widget reasons() {
    Widgets items;
    for (int index = 0; index < step_.reasons.size(); ++index) {
      items.push_back(ui::item("because-" + std::to_string(index + 1),
                               step_.reasons[index].in(*context().language), chosen_ == index,
                               [this, index] { chosen_ = index; }));
    }
    // The right one stands first in the file.
    const size_t turns = std::accumulate(step_.id.begin(), step_.id.end(), size_t{0}) % items.size();
    std::ranges::rotate(items, items.begin() + static_cast<std::ptrdiff_t>(turns));
    return ui::stack("reasons", std::move(items)).as(Role::Answers);
  }

  TaskPtr asked_;
  const LessonStep& step_;
  std::optional<int> chosen_;
};

class PlacesTask final : public Task {
 public:
  PlacesTask(Setup given, const LessonStep& step, std::set<Cell> wanted)
      : Task(std::move(given)), step_(step), wanted_(std::move(wanted)) {}

  [[nodiscard]] Link link() const override {
    const Scene scene = game().scene({});
    std::vector<std::string> names;
    names.reserve(found_.size());
    for (const Cell place : found_) {
      names.push_back(scene.nameOf(place));
    }
    return setup().start.link().set(keys::kFound, join(names, ","));
  }

  [[nodiscard]] Message question() const override { return step_.text.in(*context().language); }
  [[nodiscard]] bool solved() const override { return !setup().isOpen() && found_.size() == wanted_.size(); }

  void touch(const Touch& touch) override {
    if (solved()) return;
    wrong_.reset();
    if (setup().isOpen()) {
      if (std::erase(found_, touch.cell) == 0) found_.push_back(touch.cell);
    } else if (!wanted_.contains(touch.cell)) {
      wrong_ = touch.cell;
    } else if (!std::ranges::contains(found_, touch.cell)) {
      found_.push_back(touch.cell);
    }
  }

  void show(View& view, Display display) override {
    // A tooltip would answer for the student.
    if (!solved()) display.pointer.reset();
    Scene& scene = showPosition(view, setup().start.now(), display);
    for (const Cell cell : found_) {
      scene.marks.push_back({cell, Figure::Wash, Tone::Focus});
      scene.marks.push_back(selectedMark(cell));
    }
    view.handout = {ui::text("quiz.circle")};
    if (solved()) return setStatus(view, "quiz.found", Tone::Win);
    view.status = found_.empty() || setup().isOpen()
                      ? "quiz.tap"
                      : Message("quiz.more").with("n", wanted_.size() - found_.size());
    if (!wrong_) return;
    scene.marks.push_back({*wrong_, Figure::Frame, Tone::Loss, "quiz.notThere"});
    setStatus(view, Message::sentences({"quiz.notThere", step_.why.in(*context().language)}), Tone::Loss);
  }

 private:
  const LessonStep& step_;
  std::set<Cell> wanted_;
  std::vector<Cell> found_;
  std::optional<Cell> wrong_;
};

Result<std::vector<Cell>> parsePlaces(const Scene& scene, const std::string& list) {
  std::vector<Cell> places;
  for (const std::string_view name : split(list, ',')) {
    const Result<Cell> place = scene.parsePlace(name);
    if (!place) return failure(place.error());
    places.push_back(*place);
  }
  return places;
}

Result<TaskPtr> openPlaces(Setup setup, const LessonStep& step) {
  const Scene scene = setup.game().scene({});
  const Result<std::vector<Cell>> wanted = parsePlaces(scene, setup.isOpen() ? "" : step.cells);
  if (!wanted) return failure(lessonFault("cells", wanted.error()));
  const Result<std::vector<Cell>> found = parsePlaces(scene, setup.link.get(keys::kFound));
  if (!found) return faultIn(keys::kFound, found.error());
  TaskPtr task =
      std::make_unique<PlacesTask>(std::move(setup), step, std::set(wanted->begin(), wanted->end()));
  for (const Cell place : *found) {
    task->touch({place});
  }
  return task;
}

Result<TaskPtr> openOptions(Setup setup, const LessonStep& step) {
  const Result<int> number = setup.link.number(keys::kAnswer, 1, static_cast<int>(step.options.size()));
  if (!number) return failure(number.error());
  const std::optional<int> chosen = setup.link.has(keys::kAnswer) ? std::optional(*number - 1) : std::nullopt;
  return std::make_unique<OptionsTask>(std::move(setup), step, chosen);
}

}  // namespace

Result<TaskPtr> withReason(TaskPtr task, const Link& link, const LessonStep& step) {
  if (step.reasons.empty()) return refuseKeys(link, {kBecauseKey}).transform([&] { return std::move(task); });
  return link.number(kBecauseKey, 1, static_cast<int>(step.reasons.size()))
      .transform([&](int number) -> TaskPtr {
        const std::optional<int> chosen = link.has(kBecauseKey) ? std::optional(number - 1) : std::nullopt;
        return std::make_unique<ReasonedTask>(std::move(task), step, chosen);
      });
}

Result<TaskPtr> openQuiz(Context& context, const Link& link, const LessonStep& step) {
  const bool hasOptions = step.kind == StepKind::Options;
  const Result<void> known = hasOptions ? refuseTaskKeys(link, std::array{keys::kFrom, keys::kAnswer})
                                        : refuseTaskKeys(link, std::array{keys::kFound});
  Result<Setup> setup = known.and_then([&] { return Setup::read(context, link, {.inLesson = true}); });
  if (!setup) return failure(setup.error());
  return hasOptions ? openOptions(std::move(*setup), step) : openPlaces(std::move(*setup), step);
}

}  // namespace vidlicka

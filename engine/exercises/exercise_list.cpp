#include "exercises/exercise_list.hpp"

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "link/keys.hpp"
#include "play/questions.hpp"

namespace vidlicka {
namespace {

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
    if (list_ && !list_->isFor(view.game)) list_.reset();
    const auto toggle = [this, game = view.game] {
      list_ = list_ ? std::nullopt : std::make_optional<ExerciseList>(context_, game);
    };
    view.panel.push_back(ui::toggle("exercises", "task.offer", list_.has_value(), toggle));
    if (list_) view.panel.push_back(list_->links());
    return view;
  }

 private:
  Context& context_;
  ScreenPtr play_;
  std::optional<ExerciseList> list_;
};

}  // namespace

ExerciseList::ExerciseList(Context& context, GamePtr shown) : context_(&context), shown_(std::move(shown)) {
  // As the exercises' links will have it, where the players may have other numbers.
  if (const Result<Record> record = Record::open(shown_->link())) position_ = record->now();
}

Widget ExerciseList::links() {
  Widgets links;
  for (const TaskKind* kind : taskKinds()) {
    if (const std::optional<Link> link = offerOf(*kind))
      links.push_back(ui::link(kind->title(), *link).as(Role::Entry));
  }
  if (links.empty()) links.push_back(ui::note("task.noneSuits"));
  return ui::row("exercise-links", std::move(links)).as(Role::Chips);
}

// An argument that has no `goal` can only show a win.
Widgets ExerciseList::argumentLinks(Value value) {
  Widgets links;
  for (const TaskKind* kind : taskKinds()) {
    if (!position_ || kind->checker == nullptr || (value == Value::Draw && !kind->reads(keys::kGoal.name)))
      continue;
    const Player arguer = value == Value::Loss ? opponentOf(position_->toMove()) : position_->toMove();
    Link terms = kind->reads(keys::kSide.name) ? sideLink(arguer, *position_) : Link();
    if (value == Value::Draw) terms.setChoice(keys::kGoal, Goal::NotLose);
    if (const std::optional<Link> link = offerOf(*kind, terms))
      links.push_back(
          ui::link(kind->title(), *link).named("argue-" + std::string(kind->name)).as(Role::Entry));
  }
  return links;
}

std::optional<Link> ExerciseList::offerOf(const TaskKind& kind, const Link& terms) {
  if (!position_ || (kind.spoils && context_->isOpenTask())) return std::nullopt;
  // An author's question would stand in place of this exercise's.
  Link link = shown_->link().set(keys::kQuestion, "").set(keys::kTask, kind.name).setAll(terms);
  if (kind.termsToOffer != nullptr) {
    const std::optional<Solution> solution = askSolution(context_->oracle, *position_);
    if (!solution) return std::nullopt;
    link.setAll(kind.termsToOffer(*position_, solution->verdict.value));
  }
  if (!tasks_.contains(&kind)) tasks_[&kind] = openTask(*context_, link).value_or(nullptr);
  const TaskPtr& task = tasks_[&kind];
  return task && task->obstacle().empty() && task->isWorthOffering() ? std::optional(link) : std::nullopt;
}

ScreenPtr withExercises(Context& context, ScreenPtr play) {
  return std::make_unique<PlayWithExercises>(context, std::move(play));
}

}  // namespace vidlicka

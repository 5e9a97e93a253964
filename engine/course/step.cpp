#include "course/step.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "core/text.hpp"
#include "exercises/keys.hpp"
#include "exercises/kinds.hpp"
#include "exercises/task_kind.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

// The student has changed sides.
constexpr Key kSwapped{keys::kAnswer.name, KeyType::Choice, KeyRole::Work, "usual,swapped"};

class GameTask final : public Task {
 public:
  GameTask(Setup given, Opponent opponent, Player usualSide, bool swapped)
      : Task(std::move(given)),
        usualSide_(usualSide),
        match_(setup().resumeMatch(opponent, swapped ? opponentOf(usualSide) : usualSide)) {}

  [[nodiscard]] Link link() const override {
    return setup().linkWith(match_.workLink()).setChoice(kSwapped, match_.student() != usualSide_);
  }

  [[nodiscard]] Message question() const override { return "gameStep.question"; }
  [[nodiscard]] Message paperQuestion() const override { return "gameStep.question.paper"; }
  [[nodiscard]] bool solved() const override { return match_.result().has_value(); }
  [[nodiscard]] Player studentsSide() const override { return match_.student(); }

  void update() override { match_.update(); }
  void touch(const Touch& touch) override { match_.touch(touch); }

  void show(View& view, Display display) override {
    if (!solved()) view.actions.push_back(restartButton(setup(), match_));
    if (match_.againstComputer()) {
      view.actions.push_back(
          ui::button("swap-sides", "gameStep.swap", [this] { swapSides(); }).withIcon(Icon::Rotate));
    }
    match_.show(view, std::move(display));
  }

 private:
  void swapSides() {
    const Record& start = setup().start;
    match_ = Match(context(), start, match_.opponent(), opponentOf(match_.student()), start.ply());
  }

  Player usualSide_;
  Match match_;
};

// A link has no empty values, so this stands for a key of the step's board that the student has emptied.
constexpr std::string_view kEmptied = "none";

std::vector<Overlay> overlaysOf(const Game& game) {
  std::vector<Overlay> overlays = game.overlays();
  overlays.push_back({.name = "tree", .spoils = true});
  return overlays;
}

Result<Link> withWork(const Link& board, const Link& work, bool takesMoves) {
  Link worked = board;
  for (const auto& [key, value] : work.entries()) {
    worked.set(key, board.has(key) && value == kEmptied ? "" : value);
  }
  if (!takesMoves)
    return refuseKeys(work, {keys::kPlay, keys::kRedo, keys::kHistory, keys::kTaps}).transform([&] {
      return worked;
    });
  const std::string given = board.get(keys::kPlay);
  const std::string played = worked.get(keys::kPlay);
  const std::vector<std::string_view> givenMoves = split(given, ',');
  if (!std::ranges::starts_with(split(played, ','), givenMoves))
    return faultIn(keys::kPlay, Message("error.keyNeedsTask").with("value", excerpt(work.get(keys::kPlay))));
  return worked.set(keys::kFrom, std::to_string(givenMoves.size()));
}

bool takesMoves(const LessonStep& step, const Link& board) {
  if (step.kind != StepKind::Task) return step.kind == StepKind::Options || step.kind == StepKind::Game;
  const Result<const TaskKind*> kind = taskKindOf(board);
  return !kind || (*kind)->reads(keys::kFrom.name);
}

Result<TaskPtr> openTaskOf(const LessonStep& step, Context& context, const Link& link) {
  if (step.kind == StepKind::Rules) return openRulesTask(context, link, step);
  if (const Result<void> known = refuseKeys(link, {kDraftKey}); !known) return failure(known.error());
  if (step.kind == StepKind::Game) return openGameTask(context, link);
  if (step.kind != StepKind::Task) return openQuiz(context, link, step);
  TaskPlacement placement{
      .inLesson = true, .realGame = step.realGame, .coversSmaller = step.proves == ProofReach::Range};
  if (!step.why.empty()) placement.why = [&step, &context] { return step.why.in(*context.language); };
  return openTask(context, link, std::move(placement));
}

Result<OpenStep> openOn(const Link& board, Context& context, const LessonStep& step, const Link& work) {
  Result<Link> link = withWork(board, work, takesMoves(step, board));
  if (!link) return failure(link.error());
  // A computer that plays well would teach the strategy.
  if (context.isOpenTask() && !lists("human,none", link->get(keys::kOpponent)))
    link->set(keys::kOpponent, "");
  Result<TaskPtr> task =
      openTaskOf(step, context, Link(*link).set(kBecauseKey, "")).and_then([&](TaskPtr asked) {
        return withReason(std::move(asked), *link, step);
      });
  if (!task) return failure(task.error());
  Result<OverlaySet> overlays = OverlaySet::open(context, board, overlaysOf((*task)->setup().game()));
  if (!overlays) return failure(overlays.error());
  overlays->hideSpoilers();
  return OpenStep{&board, std::move(*task), std::move(*overlays)};
}

}  // namespace

Result<TaskPtr> openGameTask(Context& context, const Link& link) {
  Result<Setup> setup = refuseTaskKeys(link, std::array{keys::kFrom, keys::kAnswer}).and_then([&] {
    return Setup::read(context, link, {.inLesson = true});
  });
  if (!setup) return failure(setup.error());
  if (setup->game().outcome()) return failure("gameStep.over");
  const Result<Opponent> opponent = readOpponent(context, link);
  if (!opponent) return failure(opponent.error());
  const Result<Player> side = readSide(link, setup->game());
  if (!side) return failure(side.error());
  return link.choice<bool>(kSwapped).transform([&](bool swapped) -> TaskPtr {
    return std::make_unique<GameTask>(std::move(*setup), *opponent, *side, swapped);
  });
}

Result<OpenStep> openStep(Context& context, const LessonStep& step, const Link& work) {
  Result<OpenStep> opened = openOn(step.board, context, step, work);
  if (opened || work.entries().empty()) return opened;
  for (const Link& former : step.formerBoards) {
    if (Result<OpenStep> asItWas = openOn(former, context, step, work)) return asItWas;
  }
  return opened;
}

Link workOn(const Link& board, const Link& taskLink) {
  // The step's board says where the student's moves begin.
  const Link worked = taskLink.only({KeyRole::Work}).set(keys::kFrom, "");
  const Link given = board.only({KeyRole::Work}).set(keys::kFrom, "");
  Link work;
  for (const auto& [key, value] : worked.entries()) {
    if (value != given.get(key)) work.set(key, value);
  }
  for (const Link::Entry& entry : given.entries()) {
    if (!worked.has(entry.key)) work.set(entry.key, kEmptied);
  }
  return work;
}

Result<OverlaySet> revealed(const LessonStep& step, const Setup& setup, OverlaySet overlays) {
  const std::vector<Overlay> available = overlaysOf(setup.game());
  const std::string names = step.reveal.get(keys::kShow);
  const Result<OverlaySet> known =
      OverlaySet::open(*setup.context, Link().set(keys::kShow, names), available);
  if (!known) return failure(known.error());
  for (const std::string_view name : split(names, ',')) {
    if (!overlays.shows(name)) overlays.toggle(std::string(name));
  }
  const Link shown = overlays.link().setAll(Link(step.reveal).set(keys::kShow, ""));
  return OverlaySet::open(*setup.context, shown, available);
}

}  // namespace vidlicka

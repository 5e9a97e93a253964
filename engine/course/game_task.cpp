#include "course/game_task.hpp"

#include <array>
#include <memory>
#include <utility>

#include "exercises/duel.hpp"
#include "exercises/keys.hpp"
#include "link/keys.hpp"

namespace vidlicka::teach {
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

}  // namespace vidlicka::teach

// "Who wins?": the student picks a side, and then plays it.
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "exercises/another.hpp"
#include "exercises/exercise_list.hpp"
#include "exercises/kinds.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

enum class Pick : std::uint8_t { Mover, Other, Draw };
constexpr Key kPick{keys::kAnswer.name, KeyType::Choice, KeyRole::Work, "mover,other,draw"};

std::string pickName(Pick pick) {
  return std::string(choiceName(kPick, static_cast<int>(pick)));
}

// For the player to move.
Value valueClaimedBy(Pick pick) {
  if (pick == Pick::Draw) return Value::Draw;
  return pick == Pick::Mover ? Value::Win : Value::Loss;
}

class WhoTask final : public Task {
 public:
  WhoTask(Setup given, std::optional<Pick> pick, Opponent opponent)
      : Task(std::move(given)), opponent_(opponent), pick_(pick) {
    if (pick) match_ = setup().resumeMatch(opponent_, sideFor(*pick));
  }

  [[nodiscard]] Link link() const override {
    Link link = setup().linkWith(match_ ? match_->workLink() : Link());
    link.set(keys::kOpponent, setup().isOpen() ? setup().link.get(keys::kOpponent) : "");
    return link.set(kPick, pick_ ? pickName(*pick_) : "");
  }

  [[nodiscard]] Message question() const override {
    if (pick_) {
      return Message(pick_ == Pick::Draw ? "who.picked.draw" : "who.picked")
          .with("player", game().nameOf(sideFor(*pick_)));
    }
    return Message::sentences({Message("status.turnOf").with("player", game().moverName()),
                               setup().isOpen() ? "who.question.open" : "who.question"});
  }

  [[nodiscard]] Message paperQuestion() const override {
    return Message::sentences(
        {Message("status.turnOf").with("player", game().moverName()), "who.question.paper"});
  }

  // Of two or three answers, marking any one would tell the right one, so an open task marks none.
  [[nodiscard]] bool solved() const override {
    return !setup().isOpen() && match_ && match_->result() && meets(goal(), *match_->result()) &&
           isPickRight();
  }

  [[nodiscard]] Message obstacle() const override {
    return !setup().isOpen() && valueOf(game()) == Value::Unknown ? "unsuitable.unsolved" : Message();
  }

  void update() override {
    if (match_) match_->update();
  }

  void touch(const Touch& touch) override {
    if (match_) match_->touch(touch);
  }

  void show(View& view, Display display) override {
    if (!match_) return showPicks(view, display);
    Widget again = ui::button("restart", "who.again", [this] {
      match_.reset();
      pick_.reset();
    });
    match_->show(view, std::move(display));
    if (solved()) {
      setStatus(view,
                Message::sentences({view.status, pick_ == Pick::Draw ? "who.solvedDraw" : "who.solved"}),
                Tone::Win);
      if (!setup().placement.inLesson) offerArguments(view);
      return;
    }
    const bool isOver = match_->result().has_value();
    if (isOver && setup().isOpen()) {
      setStatus(view, Message::sentences({view.status, "who.unmarked"}), Tone::Notice);
      leadOn(view, std::move(again));
    } else if (isOver && valueOf(game()) && !isPickRight()) {
      setStatus(view, Message::sentences({view.status, "who.wrong"}), Tone::Loss);
      leadOn(view, std::move(again));
    } else {
      view.actions.insert(view.actions.begin(), std::move(again).withIcon(Icon::Restart));
      if (isOver && valueOf(game())) showMistake(view, setup(), *match_, goal());
    }
  }

 private:
  [[nodiscard]] Goal goal() const { return pick_ == Pick::Draw ? Goal::NotLose : Goal::Win; }

  [[nodiscard]] Player sideFor(Pick pick) const {
    return pick == Pick::Other ? opponentOf(game().toMove()) : game().toMove();
  }

  // One game does not show what a position is worth, so the solver has the last word.
  [[nodiscard]] bool isPickRight() const { return pick_ && valueOf(game()) == valueClaimedBy(*pick_); }

  void offerArguments(View& view) {
    if (!arguments_) arguments_.emplace(context(), setup().start.now());
    Widgets links = arguments_->argumentLinks(valueClaimedBy(*pick_));
    if (links.empty()) return;
    links.insert(links.begin(), ui::text("who.proveIt"));
    view.messages.insert(view.messages.begin(), ui::row("arguments", std::move(links)).as(Role::Chips));
  }

  void showPicks(View& view, const Display& display) {
    showPosition(view, setup().start.now(), display);
    view.status = "who.choose";
    Widgets picks;
    const auto offer = [&](Pick pick, Message label) {
      picks.push_back(ui::button("answer-" + pickName(pick), std::move(label), [this, pick] {
        pick_ = pick;
        match_.emplace(context(), setup().start, opponent_, sideFor(pick), setup().start.ply());
      }));
    };
    offer(Pick::Mover, Message("who.mover").with("player", game().moverName()));
    offer(Pick::Other, Message("who.other").with("player", game().waiterName()));
    if (game().mayDraw()) offer(Pick::Draw, "who.draw");
    view.controls.push_back(ui::stack("answers", std::move(picks)).as(Role::Answers));
  }

  Opponent opponent_;
  std::optional<Pick> pick_;
  // There once a side is picked.
  std::optional<Match> match_;
  std::optional<ExerciseList> arguments_;
};

Result<std::optional<Pick>> readPick(const Setup& setup) {
  if (!setup.link.has(kPick)) {
    if (setup.played.ply() > setup.start.ply()) return faultIn(kPick, "error.answerMissing");
    return std::nullopt;
  }
  return setup.link.choice(kPick, setup.game().mayDraw() ? kPick.choices : "mover,other")
      .and_then([&](const std::string& /*name*/) { return setup.link.choice<Pick>(kPick); });
}

Result<TaskPtr> openWhoTask(Setup setup) {
  const Result<std::optional<Pick>> pick = readPick(setup);
  if (!pick) return failure(pick.error());
  const Result<Opponent> opponent = readOpponentAmong(setup, keys::kOpponent.choices);
  if (!opponent) return failure(opponent.error());
  // A win over a weaker one would say nothing of the pick.
  const Opponent chosen = setup.isOpen() ? *opponent : Opponent::Perfect;
  return std::make_unique<WhoTask>(std::move(setup), *pick, chosen);
}

std::optional<Difficulty> whoDifficulty(const Candidate& candidate) {
  const Verdict verdict = candidate.game.solve(candidate.limits).verdict;
  if (verdict.value == Value::Unknown) return std::nullopt;
  return Difficulty{lengthOf(candidate.game, verdict), verdict.value == Value::Win};
}

constexpr std::array kWhoKeys{keys::kFrom, keys::kAnswer, keys::kOpponent};
constexpr Variation kWhoVariation{whoDifficulty};

}  // namespace

const TaskKind kWho{.name = "who",
                    .keys = kWhoKeys,
                    .obstacle = needsMoves,
                    .open = openWhoTask,
                    .keepsSecret = true,
                    .variation = &kWhoVariation};

}  // namespace vidlicka

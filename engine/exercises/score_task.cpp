// "What is the result?": the student names the score of the best play, over a board to try moves on.
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "exercises/kinds.hpp"
#include "families/custom/family.hpp"
#include "link/keys.hpp"
#include "play/questions.hpp"

namespace vidlicka {
namespace {

class ScoreTask final : public Task {
 public:
  ScoreTask(Setup given, std::optional<Number> answer)
      : Task(std::move(given)),
        match_(setup().resumeMatch(Opponent::None, game().toMove())),
        typed_(answer ? std::to_string(*answer) : ""),
        answer_(answer) {}

  [[nodiscard]] Link link() const override { return linkWith(answer_); }

  [[nodiscard]] Message question() const override {
    const Message difference = Message("score.question.gains")
                                   .with("first", game().nameOf(Player::First))
                                   .with("second", game().nameOf(Player::Second));
    const custom::CustomRules* own = custom::rulesOf(game());
    return Message::sentences({Message("status.turnOf").with("player", game().moverName()), "score.question",
                               own != nullptr && own->source().text.hasGains ? difference : Message()});
  }

  [[nodiscard]] bool solved() const override { return answer_ && answer_ == truth(); }

  [[nodiscard]] Message obstacle() const override {
    const std::optional<Solution> solution =
        setup().isOpen() ? std::nullopt : askSolution(context().oracle, game());
    return solution && !solution->verdict.score ? "unsuitable.unsolved" : Message();
  }

  [[nodiscard]] std::optional<ModelAnswer> modelAnswer() const override {
    return truth().transform([&](Number score) {
      return ModelAnswer{linkWith(score), Message("score.verdict").with("score", score)};
    });
  }

  void touch(const Touch& touch) override { match_.touch(touch); }

  void show(View& view, Display display) override {
    view.actions.push_back(restartButton(setup(), match_));
    match_.show(view, std::move(display));
    if (match_.record().ply() == setup().start.ply() && !match_.isHandling()) view.status = "score.prompt";
    const auto type = [this](const std::string& text) {
      typed_ = text;
      answer_.reset();
      isUnreadable_ = false;
    };
    view.controls.insert(view.controls.begin(), ui::field("score", "score.field", typed_, type).live());
    if (solved() && !setup().placement.inLesson) offerStrategies(view);
    if (solved()) return setStatus(view, Message("score.right").with("score", *answer_), Tone::Win);
    leadOn(view, ui::button("check", "score.check", [this] {
             answer_ = readScore(typed_);
             isUnreadable_ = !answer_;
           }));
    if (isUnreadable_) setStatus(view, "score.notANumber", Tone::Notice);
    if (answer_ && !truth()) setStatus(view, "attempt.checking", Tone::Plain);
    if (answer_ && truth()) setStatus(view, whyWrong(), Tone::Loss);
  }

 private:
  [[nodiscard]] Link linkWith(std::optional<Number> answer) const {
    return setup().linkWith(match_.workLink()).set(keys::kAnswer, answer ? std::to_string(*answer) : "");
  }

  // Empty while the solver works.
  [[nodiscard]] std::optional<Number> truth() const {
    return askSolution(context().oracle, game()).value_or(Solution{}).verdict.score;
  }

  // A strategy for each side makes the whole proof.
  void offerStrategies(View& view) const {
    Widgets links{ui::text("score.proveIt")};
    for (const Player player : {Player::First, Player::Second}) {
      Link exercise = setup().start.link().set(keys::kQuestion, "").set(keys::kTask, "strategy");
      exercise.setAll(sideLink(player, game())).set(keys::kGoal, std::to_string(*answer_));
      links.push_back(ui::link(game().nameOf(player), exercise)
                          .named("secure-" + std::to_string(links.size()))
                          .as(Role::Entry));
    }
    view.messages.push_back(ui::row("arguments", std::move(links)).as(Role::Chips));
  }

  [[nodiscard]] Message whyWrong() const {
    const Player maximiser = *game().traits().maximiser;
    const bool isTooLow = *answer_ < *truth();
    return Message(isTooLow ? "score.tooLow" : "score.tooHigh")
        .with("player", game().nameOf(isTooLow ? maximiser : opponentOf(maximiser)))
        .with("score", *answer_);
  }

  Match match_;
  std::string typed_;
  // Once it has been given to be checked.
  std::optional<Number> answer_;
  bool isUnreadable_ = false;
};

Result<TaskPtr> openScoreTask(Setup setup) {
  const std::string typed = setup.link.get(keys::kAnswer);
  const std::optional<Number> answer = readScore(typed);
  if (!typed.empty() && !answer) return faultIn(keys::kAnswer, "score.notANumber");
  return std::make_unique<ScoreTask>(std::move(setup), answer);
}

constexpr std::array kScoreKeys{keys::kFrom, keys::kAnswer};

}  // namespace

const TaskKind kScoreTask{
    .name = "score", .keys = kScoreKeys, .obstacle = needsMoves, .open = openScoreTask, .isForScores = true};

}  // namespace vidlicka

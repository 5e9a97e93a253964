// "Play it out": a whole game against the computer, to win or not to lose.
#include <array>
#include <memory>
#include <optional>
#include <utility>

#include "exercises/another.hpp"
#include "exercises/kinds.hpp"
#include "link/keys.hpp"

namespace vidlicka {
namespace {

struct BeatTerms {
  Player student = Player::First;
  Goal goal = Goal::Win;

  static Result<BeatTerms> read(const Link& link, const Game& game) {
    const Result<Player> student = readSide(link, game);
    if (!student) return failure(student.error());
    return link.choice<Goal>(keys::kGoal).transform([&](Goal goal) { return BeatTerms{*student, goal}; });
  }

  [[nodiscard]] Link link(const Game& game) const {
    return sideLink(student, game).setChoice(keys::kGoal, goal);
  }

  // `value` is for the player to move.
  [[nodiscard]] bool canBeMet(const Game& game, Value value) const {
    return meets(goal, game.toMove() == student ? value : opposite(value));
  }
};

class BeatTask final : public Task {
 public:
  BeatTask(Setup given, BeatTerms terms, Opponent opponent)
      : Task(std::move(given)), terms_(terms), match_(setup().resumeMatch(opponent, terms.student)) {}

  [[nodiscard]] Link link() const override {
    return setup()
        .linkWith(match_.workLink())
        .set(keys::kOpponent, setup().link.get(keys::kOpponent))
        .setAll(terms_.link(game()));
  }

  [[nodiscard]] Message question() const override {
    return Message(terms_.goal == Goal::Win ? "beat.question" : "beat.question.hold")
        .with("player", game().nameOf(terms_.student));
  }

  [[nodiscard]] Message paperQuestion() const override {
    const Message task =
        Message(terms_.goal == Goal::Win ? "beat.question.paper" : "beat.question.hold.paper")
            .with("player", game().nameOf(terms_.student));
    return Message::sentences({Message("status.turnOf").with("player", game().moverName()), task});
  }

  [[nodiscard]] bool solved() const override {
    return match_.result() && meets(terms_.goal, *match_.result());
  }

  [[nodiscard]] Message obstacle() const override {
    const std::optional<Value> value = valueOf(game());
    if (!value || terms_.canBeMet(game(), *value)) return {};
    return value == Value::Unknown ? "unsuitable.unsolved" : "unsuitable.outOfReach";
  }

  [[nodiscard]] Player studentsSide() const override { return terms_.student; }

  void update() override { match_.update(); }
  void touch(const Touch& touch) override { match_.touch(touch); }

  void show(View& view, Display display) override {
    if (!solved()) view.actions.push_back(restartButton(setup(), match_));
    match_.show(view, std::move(display));
    if (solved()) return setStatus(view, Message::sentences({view.status, "beat.solved"}), Tone::Win);
    if (match_.result()) showMistake(view, setup(), match_, terms_.goal);
  }

 private:
  BeatTerms terms_;
  Match match_;
};

Result<TaskPtr> openBeatTask(Setup setup) {
  const Result<Opponent> opponent = readOpponentAmong(setup, "perfect,medium,easy,random");
  if (!opponent) return failure(opponent.error());
  return BeatTerms::read(setup.link, setup.game()).transform([&](BeatTerms terms) -> TaskPtr {
    return std::make_unique<BeatTask>(std::move(setup), terms, *opponent);
  });
}

// As the winner, or in a draw as the one who is to move.
Link termsToOffer(const Game& game, Value value) {
  const Player student = value == Value::Loss ? opponentOf(game.toMove()) : game.toMove();
  return BeatTerms{student, value == Value::Draw ? Goal::NotLose : Goal::Win}.link(game);
}

std::optional<Difficulty> beatDifficulty(const Candidate& candidate) {
  const Result<BeatTerms> terms = BeatTerms::read(candidate.link, candidate.game);
  const Verdict verdict = candidate.game.solve(candidate.limits).verdict;
  if (!terms || !terms->canBeMet(candidate.game, verdict.value)) return std::nullopt;
  return Difficulty{lengthOf(candidate.game, verdict)};
}

// A student who was to move still is, and one who was to wait still waits.
Link withSameTurn(const Candidate& original) {
  Link link = onSimilarPosition(original);
  const Result<Record> record = Record::open(link);
  if (!record) return link;
  const bool moves = readSide(original.link, original.game) == original.game.toMove();
  const Player mover = record->now()->toMove();
  return link.set(keys::kSide, "").setAll(sideLink(moves ? mover : opponentOf(mover), *record->now()));
}

constexpr std::array kBeatKeys{keys::kFrom, keys::kSide, keys::kGoal, keys::kOpponent};
constexpr Variation kBeatVariation{beatDifficulty, withSameTurn};

}  // namespace

const TaskKind kBeat{.name = "beat",
                     .keys = kBeatKeys,
                     .obstacle = needsMoves,
                     .open = openBeatTask,
                     .spoils = true,
                     .keepsSecret = true,
                     .termsToOffer = termsToOffer,
                     .variation = &kBeatVariation};

}  // namespace vidlicka

// "Find the move": one that wins, one that holds the draw, or one that another module judges.
#include "exercises/kinds.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <utility>

#include "exercises/another.hpp"
#include "link/keys.hpp"
#include "play/questions.hpp"

namespace vidlicka {
namespace {

class MoveTask : public Task {
 public:
  // Without a judge, the move has to keep the position's value.
  MoveTask(Setup given, const char* question, Attempt::Judge judge = {})
      : Task(std::move(given)),
        question_(question),
        attempt_(context(), setup().start.now(), {}, std::move(judge)) {
    const Record& played = setup().played;
    if (played.ply() > setup().start.ply()) {
      attempt_.submit(played.moves()[played.ply() - 1]);
    } else {
      attempt_.resume(setup().link).value();
    }
  }

  [[nodiscard]] Link link() const override {
    Record record = setup().start;
    const bool hasMove = solved() && record.play(attempt_.solved()->lastMove());
    return setup().linkWith(hasMove ? record.link() : attempt_.workLink());
  }

  [[nodiscard]] Message question() const override {
    return Message::sentences({Message("status.turnOf").with("player", game().moverName()), question_,
                               game().hasLongTurns() ? "move.wholeTurn" : Message()});
  }

  [[nodiscard]] bool solved() const override { return attempt_.solved() != nullptr; }

  void update() override { attempt_.update(); }
  void touch(const Touch& touch) override { attempt_.touch(touch); }

  void show(View& view, Display display) override {
    attempt_.show(view, std::move(display));
    const auto& why = setup().placement.why;
    if (why && view.statusTone == Tone::Loss) view.status = Message::sentences({why(), "attempt.again"});
  }

 private:
  const char* question_;
  Attempt attempt_;
};

// The move has to keep a win, or a draw.
template <Value kValue>
class KeepValueTask final : public MoveTask {
 public:
  explicit KeepValueTask(Setup given)
      : MoveTask(std::move(given), kValue == Value::Win ? "move.question" : "hold.question") {}

  [[nodiscard]] Message obstacle() const override {
    return unlessValueIs(kValue, kValue, kValue == Value::Win ? "unsuitable.notWon" : "unsuitable.notDrawn");
  }

  // It is no exercise where any move will do.
  [[nodiscard]] bool isWorthOffering() const override {
    if (valueOf(game()) != kValue) return false;
    if (!game().ratesMoves()) return true;
    return std::ranges::any_of(askRatings(context().oracle, game()).moves, [](const RatedMove& rated) {
      return rated.verdict.value != kValue && rated.verdict.value != Value::Unknown;
    });
  }
};

Result<void> checkOneMove(const Setup& setup) {
  if (setup.played.ply() <= setup.start.ply() + 1) return {};
  return faultIn(keys::kFrom, Message("error.oneMoveOnly").with("value", setup.start.ply()));
}

template <Value kValue>
Result<TaskPtr> openMoveTask(Setup setup) {
  return checkOneMove(setup).transform(
      [&]() -> TaskPtr { return std::make_unique<KeepValueTask<kValue>>(std::move(setup)); });
}

template <Value kValue>
std::optional<Difficulty> moveDifficulty(const Candidate& candidate) {
  const Verdict verdict = candidate.game.solve(candidate.limits).verdict;
  if (verdict.value != kValue) return std::nullopt;
  return Difficulty{lengthOf(candidate.game, verdict)};
}

// By a few random moves, since all of them may take too long.
template <Value kValue>
bool canGoWrong(const Candidate& candidate) {
  constexpr int kSamples = 4;
  const Game& game = candidate.game;
  for (int sample = 0; sample < kSamples; ++sample) {
    const Result<GamePtr> after =
        game.play(game.chooseMove(Level::Random, candidate.random, candidate.limits));
    if (!after) return false;
    const Value kept =
        verdictOfMove(game.state(), (*after)->state(), (*after)->solve(candidate.limits).verdict).value;
    if (kept != kValue && kept != Value::Unknown) return true;
  }
  return false;
}

Message needsDraws(const Game& game) {
  return game.mayDraw() ? needsMoves(game) : "unsuitable.neverDrawn";
}

constexpr std::array kMoveKeys{keys::kFrom};
template <Value kValue>
constexpr Variation kMoveVariation{moveDifficulty<kValue>, onSimilarPosition, canGoWrong<kValue>};

}  // namespace

const TaskKind kMove{.name = "move",
                     .keys = kMoveKeys,
                     .obstacle = needsMoves,
                     .open = openMoveTask<Value::Win>,
                     .spoils = true,
                     .variation = &kMoveVariation<Value::Win>};

const TaskKind kHold{.name = "hold",
                     .keys = kMoveKeys,
                     .obstacle = needsDraws,
                     .open = openMoveTask<Value::Draw>,
                     .spoils = true,
                     .variation = &kMoveVariation<Value::Draw>};

Result<TaskPtr> openMoveTask(Setup setup, const char* question, Attempt::Judge judge) {
  return checkOneMove(setup).transform(
      [&]() -> TaskPtr { return std::make_unique<MoveTask>(std::move(setup), question, std::move(judge)); });
}

}  // namespace vidlicka

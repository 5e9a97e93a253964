// "Find the move": one that wins, one that holds the draw, or a fork.
#include "play/attempt.hpp"
#include "teach/catalogue.hpp"

namespace vidlicka::teach {
namespace {

// Why the move that led to this position is not a sound fork.
Message forkFlaw(const lines::Position& after) {
  if (!after.completingCells(after.turn).empty()) return "lines.flaw.noBlock";
  const std::vector<Cell> threats = after.completingCells(lines::opponentOf(after.turn));
  if (threats.size() > 1) return {};
  if (threats.empty()) return "fork.noThreat";
  return Message("fork.oneThreat").with("cell", after.board().labelOf(threats.front()));
}

class MoveTask final : public Task {
 public:
  // Without a judge, the move has to keep `value`.
  MoveTask(Setup given, const char* question, std::optional<Value> value, Attempt::Judge judge = {})
      : Task(std::move(given)),
        question_(question),
        value_(value),
        attempt_(context(), setup().start.now(), {}, std::move(judge)) {
    if (setup().played.ply() > setup().start.ply()) attempt_.submit(setup().played.moves().back());
  }

  [[nodiscard]] Link link() const override {
    Record record = setup().start;
    if (solved()) record.play(attempt_.solved()->lastMove()).value();
    return setup().linkAfter(record);
  }

  [[nodiscard]] Message question() const override {
    return Message::sentences({Message("status.turnOf").with("player", game().moverName()), question_,
                               game().hasLongTurns() ? "move.wholeTurn" : Message()});
  }

  [[nodiscard]] bool solved() const override { return attempt_.solved() != nullptr; }

  [[nodiscard]] Message obstacle() const override {
    if (!value_) return {};
    return unlessValueIs(*value_, *value_,
                         value_ == Value::Win ? "unsuitable.notWon" : "unsuitable.notDrawn");
  }

  void update() override { attempt_.update(); }
  void show(View& view, Display display) override { attempt_.show(view, std::move(display)); }
  void touch(const Touch& touch) override { attempt_.touch(touch); }

 private:
  const char* question_;
  std::optional<Value> value_;
  Attempt attempt_;
};

Result<TaskPtr> open(Setup setup, const char* question, std::optional<Value> value,
                     Attempt::Judge judge = {}) {
  if (setup.played.ply() > setup.start.ply() + 1) {
    return faultIn("from", Message("error.oneMoveOnly").with("value", setup.start.ply()));
  }
  return std::make_unique<MoveTask>(std::move(setup), question, value, std::move(judge));
}

}  // namespace

std::vector<Cell> soundForks(const lines::Position& position) {
  std::vector<Cell> forks = position.forkingCells(position.turn);
  std::erase_if(forks, [&](Cell cell) { return !forkFlaw(position.after(cell)).empty(); });
  return forks;
}

Result<TaskPtr> openMove(Setup setup) {
  return open(std::move(setup), "move.question", Value::Win);
}

Result<TaskPtr> openHold(Setup setup) {
  return open(std::move(setup), "hold.question", Value::Draw);
}

Result<TaskPtr> openFork(Setup setup) {
  return open(std::move(setup), "fork.question", std::nullopt,
              [](const Game& /*before*/, const Game& after) { return forkFlaw(*linePosition(after)); });
}

}  // namespace vidlicka::teach

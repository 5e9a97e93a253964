// "Find the forced win": every move has to threaten, so the rules alone mark it, on any board.
#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "exercises/another.hpp"
#include "exercises/kinds.hpp"
#include "families/lines/exercises/kinds.hpp"
#include "families/lines/solver/solver.hpp"
#include "link/keys.hpp"

namespace vidlicka::lines::exercises {
namespace {

// Why a move does not keep the attack going; empty if it does.
Message flawOf(const lines::LinePosition& position, Cell move) {
  const lines::LinePosition next = position.after(move);
  if (next.outcome() == Value::Loss) return {};
  if (!next.completingCells(next.turn).empty()) return "lines.flaw.noBlock";
  return next.completingCells(position.turn).empty() ? "forced.noThreat" : Message();
}

std::optional<std::string> block(const Record& record) {
  const lines::LinePosition& position = positionIn(*record.now());
  const std::vector<Cell> threats = position.completingCells(lines::opponentOf(position.turn));
  return threats.empty() ? std::nullopt : std::optional(position.board().nameOf(threats.front()));
}

// Of the attacker, in the shortest such win that was found; 0 if there is none.
int movesToWin(const Game& game) {
  return static_cast<int>(lines::forcingSequence(positionIn(game)).size() + 1) / 2;
}

class ForcedTask final : public Task {
 public:
  explicit ForcedTask(Setup given)
      : Task(std::move(given)),
        moves_(movesToWin(game())),
        match_(setup().resumeMatch(Opponent::Perfect, game().toMove())) {
    match_.setComputer(block);
  }

  [[nodiscard]] Link link() const override { return setup().linkWith(match_.workLink()); }

  [[nodiscard]] Message question() const override {
    return Message("forced.question").with("player", game().moverName()).with("n", moves_);
  }

  [[nodiscard]] bool solved() const override { return match_.result() == Value::Win; }

  void update() override {
    match_.update();
    if (examined_ == match_.record().now()) return;
    examined_ = match_.record().now();
    flaw_ = {};
    const auto attacks = [&](Cell cell) { return flawOf(position(), cell).empty(); };
    stuck_ = !solved() && std::ranges::none_of(position().freeCells(), attacks);
  }

  void touch(const Touch& touch) override {
    if (!match_.awaitsStudent()) return;
    flaw_ = position().cells[touch.cell] == lines::Stone::None ? flawOf(position(), touch.cell) : Message();
    refused_ = touch.cell;
    if (flaw_.empty()) match_.touch(touch);
  }

  void show(View& view, Display display) override {
    if (!solved()) {
      view.actions = match_.undoButtons();
      view.actions.push_back(restartButton(setup(), match_));
    }
    match_.show(view, std::move(display));
    if (solved()) return setStatus(view, Message::sentences({view.status, "forced.solved"}), Tone::Win);
    if (!flaw_.empty()) {
      const Board& board = position().board();
      const Message wrong = Message("attempt.wrong").with("move", board.labelOf(refused_));
      setStatus(view, Message::sentences({wrong, flaw_, "attempt.again"}), Tone::Loss);
      match_.game().drawMove(view.stage->scene, board.nameOf(refused_), Tone::Loss);
    }
    if (stuck_ && match_.awaitsStudent()) setStatus(view, "forced.stuck", Tone::Loss);
  }

 private:
  [[nodiscard]] const lines::LinePosition& position() const { return positionIn(match_.game()); }

  int moves_;
  Match match_;
  Message flaw_;
  Cell refused_ = 0;
  // Whether no move attacks in `examined_`, which is slow to find out on a large board.
  GamePtr examined_;
  bool stuck_ = false;
};

Message needsForcedWin(const Game& game) {
  if (Message obstacle = needsAttack(game); !obstacle.empty()) return obstacle;
  return movesToWin(game) == 0 ? "unsuitable.noForcedWin" : Message();
}

Result<TaskPtr> openForcedTask(Setup setup) {
  const std::vector<Cell> moves = cellsOf(positionIn(setup.game()).board(), setup.played.moves());
  for (int ply = setup.start.ply(); ply < moves.size(); ply += 2) {
    if (flawOf(positionIn(*setup.played.at(ply)), moves[ply]).empty()) continue;
    return faultIn(ply < setup.played.ply() ? keys::kPlay : keys::kRedo,
                   Message("error.notForcing").with("value", setup.played.moves()[ply]));
  }
  return std::make_unique<ForcedTask>(std::move(setup));
}

std::optional<Difficulty> forcedDifficulty(const Candidate& candidate) {
  return Difficulty{movesToWin(candidate.game)};
}

constexpr std::array kForcedKeys{keys::kFrom};
constexpr Variation kForcedVariation{forcedDifficulty};

}  // namespace

const TaskKind kForced{.name = "forced",
                       .keys = kForcedKeys,
                       .obstacle = needsForcedWin,
                       .open = openForcedTask,
                       .spoils = true,
                       .variation = &kForcedVariation};

}  // namespace vidlicka::lines::exercises

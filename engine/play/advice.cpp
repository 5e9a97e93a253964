#include "play/advice.hpp"

#include <optional>
#include <string>

#include "core/language.hpp"
#include "play/questions.hpp"

namespace vidlicka {
namespace {

Message winnerOf(const Game& game, Value value) {
  return value == Value::Win ? game.moverName() : game.waiterName();
}

}  // namespace

Message outcomeWords(const Game& game) {
  if (game.traits().isScored())
    return game.result() ? Message("score.final").with("score", *game.result()) : "score.comesBack";
  if (game.outcome() == Value::Draw) return "status.draw";
  return Message("status.wins").with("player", winnerOf(game, *game.outcome()));
}

Message verdictWords(const Game& game, const Verdict& verdict) {
  if (game.outcome()) return outcomeWords(game);
  if (verdict.score) return Message("score.verdict").with("score", *verdict.score);
  if (verdict.value == Value::Unknown) return "verdict.unknown";
  if (verdict.value == Value::Draw) return "verdict.draw";
  const int moves = game.forStudents(verdict).winnersMoves().value_or(0);
  return Message(moves > 0 ? "verdict.winsIn" : "verdict.wins")
      .with("player", winnerOf(game, verdict.value))
      .with("n", moves);
}

Message inVoice(const Message& message, std::string_view voice) {
  if (message.key().empty()) return message;
  const std::string variant = message.key() + "." + std::string(voice);
  Message voiced(hasTranslation(variant) ? variant : message.key());
  for (const auto& [name, value] : message.arguments()) {
    voiced = std::move(voiced).with(name.c_str(), inVoice(value, voice));
  }
  return voiced;
}

void Hint::update(const Match& match) {
  if (position_ != match.record().now()) told_ = Told::Nothing;
  position_ = match.record().now();
}

Widget Hint::button(const Match& match) {
  const auto tellMore = [this] { told_ = told_ == Told::Nothing ? Told::Idea : Told::Move; };
  return ui::button("hint", told_ == Told::Nothing ? "hint.idea" : "hint.showMove", tellMore)
      .withIcon(Icon::Hint)
      .enabledIf(match.awaitsStudent() && told_ != Told::Move);
}

void Hint::show(View& view, Oracle& oracle) const {
  if (told_ == Told::Nothing) return;
  const std::optional<Solution> solution = askSolution(oracle, *position_);
  Message words = "verdict.working";
  if (solution && told_ == Told::Idea) {
    words = position_->idea(*solution);
  } else if (solution) {
    words = "verdict.unknown";
    if (const Result<GamePtr> next = position_->play(solution->best)) {
      const bool proved = solution->verdict.isProved();
      words = Message(proved ? "hint.move" : "hint.guess").with("move", (*next)->lastMoveLabel());
      position_->drawMove(view.stage->scene, solution->best, Tone::Focus);
    }
  }
  view.messages.push_back(ui::feedback("hint-text", words, Tone::Focus));
}

Widget verdictOf(Oracle& oracle, const Match& match) {
  const Game& game = match.game();
  const std::optional<Solution> solution = askSolution(oracle, game);
  if (!solution) return ui::feedback("verdict", "verdict.working", Tone::Muted).as(Role::Verdict);
  const Value value = solution->verdict.value;
  Message forMover;
  if (value == Value::Win || value == Value::Loss) {
    const bool isStudent = match.againstComputer() && game.toMove() == match.student();
    forMover = Message((isStudent ? "verdict.you." : "verdict.mover.") + std::string(nameOf(value)));
  }
  const Message words = Message::sentences(
      {forMover, verdictWords(game, solution->verdict), solution->obstacle, solution->basis});
  // Coloured like everything else: for the player to move.
  return ui::feedback("verdict", words, solution->verdict.score ? Tone::Plain : toneOf(value))
      .as(Role::Verdict);
}

void rateMoves(Display& display, Widgets& messages, Oracle& oracle, const GamePtr& game) {
  const Ratings ratings = showRatings(display, oracle, *game);
  if (game->outcome() || game->effort() != Effort::Hard || !game->ratesMoves() || !game->legalMoves()) return;
  const int all = static_cast<int>(game->legalMoves()->size());
  const int proved = static_cast<int>(ratings.moves.size());
  if (ratings.done && proved == all) return;
  const Message label = Message("ratings.working").with("done", proved).with("all", all);
  const Widget button =
      ratings.done
          ? ui::button("rate-again", "ratings.again", [&oracle, game] { restartRatings(oracle, *game); })
          : ui::button("stop", "action.stop", [&oracle, game] { stopRatings(oracle, *game); });
  messages.push_back(ui::row("rating", {ui::progress(label, proved, all), button}));
}

}  // namespace vidlicka

#include "exercises/kinds.hpp"

#include <string>

#include "exercises/another.hpp"
#include "exercises/solution/hints.hpp"
#include "exercises/strategy/check_run.hpp"
#include "link/keys.hpp"
#include "play/mistakes.hpp"

namespace vidlicka {

void addGeneralTasks() {
  for (const TaskKind* kind : {&kWho, &kMove, &kHold, &kBeat, &kTable, &kReply, &kScoreTask}) {
    addTaskKind(*kind);
  }
  addAnotherJob();
  addCheckJob();
  addJobKind(kHintJob);
}

Result<Opponent> readOpponentAmong(const Setup& setup, std::string_view choices) {
  if (const Result<std::string> name = setup.link.choice(keys::kOpponent, choices); !name)
    return failure(name.error());
  return setup.isOpen() ? readOpponent(*setup.context, setup.link)
                        : setup.link.choice<Opponent>(keys::kOpponent);
}

void showMistake(View& view, const Setup& setup, Match& match, Goal goal) {
  const auto say = [&](const Message& reason) {
    setStatus(view, Message::sentences({view.status, reason}), Tone::Loss);
  };
  const auto startAgain = [&] {
    say("attempt.again");
    leadOn(view, ui::button("retry", "duel.again", [&setup, &match] { match.goTo(setup.start.ply()); }));
  };
  // Which move was wrong tells that the ones before it were right.
  if (setup.isOpen()) return startAgain();
  const auto [pending, mistake] =
      firstMistake(setup.context->oracle, match.record(), match.student(), setup.start.ply(),
                   goal == Goal::Win ? Value::Win : Value::Draw);
  if (pending) return say("review.working");
  if (!mistake) return startAgain();
  say(Message("duel.mistake").with("move", mistake->after->lastMoveLabel()).with("reason", mistake->reason));
  leadOn(view, ui::button("retry", "duel.retry", [&match, ply = mistake->ply] { match.goTo(ply); }));
}

Widget restartButton(const Setup& setup, Match& match) {
  const int start = setup.start.ply();
  // The moves are still in the record, so a slip of the finger can be taken back.
  if (const Record& record = match.record(); record.ply() == start && record.length() > start) {
    const auto back = [&match] { match.returnTo(match.record().line()); };
    return ui::button("undo-restart", "back.toGame", back).withIcon(Icon::Undo);
  }
  return ui::button("restart", "match.restart", [&match, start] { match.goTo(start); })
      .withIcon(Icon::Restart)
      .enabledIf(match.record().ply() > start);
}

}  // namespace vidlicka

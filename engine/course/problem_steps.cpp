#include "course/problem_steps.hpp"

#include <string>
#include <utility>

#include "link/keys.hpp"

namespace vidlicka::teach {
namespace {

Wording whoWins(Winner winner) {
  return {.builtIn = Message("problem.winner." + nameAmong(kWinners, winner))};
}

std::vector<QuizOption> winnerOptions(Winner right) {
  std::vector<QuizOption> options;
  for (const Winner winner : {Winner::First, Winner::Second, Winner::Draw}) {
    options.push_back(
        {whoWins(winner), winner == right ? Wording() : Wording{.builtIn = "problem.who.wrong"}});
  }
  return options;
}

}  // namespace

std::vector<LessonStep> openingSteps(const Link& game, const std::optional<Link>& small, Winner winner) {
  Link played = Link(game).setAll(small.value_or(Link()));
  if (!played.has(keys::kOpponent)) played.set(keys::kOpponent, "medium");
  LessonStep play{.id = kPlayStepId,
                  .kind = StepKind::Game,
                  .board = std::move(played),
                  .text = {.builtIn = small ? "problem.play.small" : "problem.play"}};
  LessonStep who{.id = kWhoStepId, .board = Link(game).set(keys::kOpponent, ""), .then = whoWins(winner)};
  if (small) {
    who.kind = StepKind::Options;
    who.text.builtIn = "problem.who.large";
    who.options = winnerOptions(winner);
    who.then.builtIn = "problem.who.right";
  } else {
    who.board.set(keys::kTask, "who");
  }
  return {std::move(play), std::move(who)};
}

}  // namespace vidlicka::teach

// "Test a strategy": a list of rules, or a published recipe, for the strategy checker's screen.
#include "families/lines/exercises/rule_list.hpp"

#include <array>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "exercises/checker.hpp"
#include "families/lines/exercises/kinds.hpp"
#include "families/lines/exercises/rule_list_editor.hpp"
#include "families/lines/family.hpp"
#include "families/lines/strategy/checker.hpp"
#include "link/keys.hpp"

namespace vidlicka::line_exercises {
namespace {

using lines::Stone;

Stone starterOf(const teach::Setup& setup) {
  return positionIn(*setup.start.start()).turn;
}

std::vector<std::string> namesOf(const Board& board, const std::vector<Cell>& cells) {
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const Cell cell : cells) {
    names.push_back(board.nameOf(cell));
  }
  return names;
}

teach::Finding findingOf(lines::Finding finding) {
  if (finding == lines::Finding::Holds) return teach::Finding::Holds;
  if (finding == lines::Finding::Fails) return teach::Finding::Fails;
  return finding == lines::Finding::OutOfTime ? teach::Finding::OutOfTime : teach::Finding::OutOfMemory;
}

class RuleList final : public teach::Strategy {
 public:
  RuleList(teach::Setup setup, Plan plan) : setup_(std::move(setup)), plan_(std::move(plan)) {}

  [[nodiscard]] Link link() const override { return writePlan(setup_, plan_); }

  [[nodiscard]] Player side() const override {
    const Player starter = setup_.start.start()->toMove();
    return plan_.side == starterOf(setup_) ? starter : opponentOf(starter);
  }

  [[nodiscard]] teach::Goal goal() const override {
    return plan_.goal == lines::Goal::Win ? teach::Goal::Win : teach::Goal::NotLose;
  }

  [[nodiscard]] bool isGiven() const override { return plan_.strategy.recipe() != nullptr; }
  [[nodiscard]] bool isCheckedAtOnce() const override { return setup_.game().effort() == Effort::Instant; }

  [[nodiscard]] teach::Advice advise(const Game& game, const std::vector<std::string>& moves) const override {
    const lines::Position& position = positionIn(game);
    const lines::Offer offer = plan_.strategy.offer(position, cellsOf(position.board(), moves));
    // The place after the last rule stands for "any free cell".
    return {.moves = namesOf(position.board(), offer.cells),
            .reason = offer.reason,
            .part = offer.step.value_or(plan_.strategy.rules().size()),
            .isFreeChoice = !offer.step};
  }

  [[nodiscard]] Result<teach::StrategyReport> check(const SearchLimits& limits,
                                                    const Progress& onProgress) const override {
    const lines::Position& position = positionIn(setup_.game());
    const Board& board = position.board();
    const lines::Claim claim{position, cellsOf(board, setup_.start.moves()), plan_.strategy, plan_.side,
                             plan_.goal};
    const auto tell = [&](const lines::CheckProgress& soFar) {
      onProgress({.positions = soFar.positions, .clearedPlies = soFar.clearedPlies});
    };
    return lines::checkStrategy(claim, limits, tell).transform([&](const lines::CheckReport& report) {
      return teach::StrategyReport{findingOf(report.finding), report.progress.positions,
                                   report.progress.clearedPlies, namesOf(board, report.counterexample)};
    });
  }

  [[nodiscard]] Message question() const override {
    const bool moves = side() == setup_.game().toMove();
    return Message(isGiven() ? "strategy.question.recipe" : "strategy.question")
        .with("player", moves ? setup_.game().moverName() : setup_.game().waiterName())
        .with("goal", teach::promiseWords(goal()));
  }

  [[nodiscard]] Message prompt() const override {
    return isGiven() ? "strategy.prompt.recipe" : "strategy.prompt";
  }

  void showEditor(View& view, Editing editing) const override {
    showRuleList(view, setup_, plan_, std::move(editing));
  }

 private:
  teach::Setup setup_;
  Plan plan_;
};

Result<teach::StrategyPtr> readRuleList(const teach::Setup& setup) {
  if (!needsLineGame(setup.game()).empty())
    return faultIn(keys::kGame, Message("cli.needsLines").with("value", setup.link.get(keys::kGame)));
  return readPlan(setup).transform(
      [&](Plan plan) -> teach::StrategyPtr { return std::make_unique<RuleList>(setup, std::move(plan)); });
}

// A recipe is the question, but a list of rules is an answer.
Link recipeIn(const Link& link) {
  const Result<lines::Strategy> strategy = lines::Strategy::parse(link.get(keys::kRules));
  const bool isRecipe = strategy && strategy->recipe() != nullptr;
  return Link().set(keys::kRules, isRecipe ? link.get(keys::kRules) : "");
}

constexpr std::array kKeys{keys::kFrom, keys::kSide, keys::kGoal, keys::kRules, keys::kMode};
constexpr std::array<teach::CheckOption, 3> kOptions{{
    {"rules", keys::kRules, "For a line game: rules in order, such as win,block,centre, or a recipe's name",
     true},
    {"side", keys::kSide, "Who follows the rules: o, x, first or second", true},
    {"goal", keys::kGoal, "win or not-lose", true},
}};
constexpr teach::Checker kChecker{kOptions, teach::checkStrategyInFull};

}  // namespace

const teach::TaskKind kRuleList{.name = "strategy",
                                .keys = kKeys,
                                .obstacle = needsOpenLineGame,
                                .open = teach::openStrategyTask,
                                .givenWork = recipeIn,
                                .checker = &kChecker,
                                .readStrategy = readRuleList};

Result<Plan> readPlan(const teach::Setup& setup) {
  const Link& link = setup.link;
  const Result<lines::Strategy> strategy = lines::Strategy::parse(link.get(keys::kRules));
  if (!strategy) return faultIn(keys::kRules, strategy.error());
  const Result<std::string> side = link.choice(keys::kSide, "first,second,o,x");
  if (!side) return failure(side.error());
  Plan plan{*strategy, *side == "first" ? starterOf(setup) : opponentOf(starterOf(setup))};
  if (*side == "o" || *side == "x") plan.side = *side == "o" ? Stone::O : Stone::X;
  if (const lines::Recipe* recipe = strategy->recipe()) {
    if (!link.has(keys::kSide)) plan.side = recipe->side;
    plan.goal = recipe->goal;
  }
  const Result<lines::Goal> goal = lines::parseGoal(link.get(keys::kGoal, nameOf(plan.goal)));
  if (!goal) return faultIn(keys::kGoal, goal.error());
  plan.goal = *goal;
  const Result<void> suits = strategy->suits(positionIn(setup.game()), plan.side, plan.goal);
  if (!suits) return faultIn(keys::kRules, suits.error());
  return plan;
}

Link writePlan(const teach::Setup& setup, const Plan& plan) {
  Link link;
  link.set(keys::kRules, plan.strategy.text());
  if (plan.strategy.recipe() != nullptr) return link;
  return link.set(keys::kSide, plan.side == starterOf(setup) ? "" : "second")
      .set(keys::kGoal, nameOf(plan.goal));
}

}  // namespace vidlicka::line_exercises

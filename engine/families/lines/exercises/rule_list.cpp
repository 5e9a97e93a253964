// "Test a strategy": a list of rules, or a published recipe, for the strategy checker's screen.
#include "families/lines/exercises/rule_list.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "exercises/written/written.hpp"
#include "families/lines/exercises/kinds.hpp"
#include "families/lines/family.hpp"
#include "families/lines/strategy/strategy.hpp"
#include "link/keys.hpp"

namespace vidlicka::lines::exercises {
namespace {

constexpr std::string_view kStrategyTask = "strategy";

Stone starterOf(const Setup& setup) {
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

class RuleList final : public Strategy {
 public:
  RuleList(Setup setup, RuleListPlan plan) : setup_(std::move(setup)), plan_(std::move(plan)) {}

  [[nodiscard]] Link link() const override { return writePlan(setup_, plan_); }

  [[nodiscard]] Player side() const override {
    const Player starter = setup_.start.start()->toMove();
    return plan_.side == starterOf(setup_) ? starter : opponentOf(starter);
  }

  [[nodiscard]] Goal goal() const override { return plan_.goal; }
  [[nodiscard]] bool isGiven() const override { return plan_.strategy.recipe() != nullptr; }
  [[nodiscard]] bool isCheckedAtOnce() const override { return setup_.game().effort() == Effort::Instant; }

  [[nodiscard]] Advice advise(const Game& game, const std::vector<std::string>& moves) const override {
    const lines::LinePosition& position = positionIn(game);
    const lines::Offer offer = plan_.strategy.offer(position, cellsOf(position.board(), moves));
    // The place after the last rule stands for "any free cell".
    return {.moves = namesOf(position.board(), offer.cells),
            .reason = offer.reason,
            .part = offer.step.value_or(plan_.strategy.rules().size()),
            .isFreeChoice = !offer.step};
  }

  [[nodiscard]] Result<proof::Report> check(const SearchLimits& limits,
                                            const proof::ProgressListener& onProgress) const override {
    const LinePosition& position = positionIn(setup_.game());
    return checkStrategy(
        {position, cellsOf(position.board(), setup_.start.moves()), plan_.strategy, plan_.side, plan_.goal},
        limits, onProgress);
  }

  [[nodiscard]] Message question() const override {
    const bool moves = side() == setup_.game().toMove();
    return Message(isGiven() ? "strategy.question.recipe" : "strategy.question")
        .with("player", moves ? setup_.game().moverName() : setup_.game().waiterName())
        .with("goal", promiseWords(goal()));
  }

  [[nodiscard]] Message prompt() const override {
    return isGiven() ? "strategy.prompt.recipe" : "strategy.prompt";
  }

  void showEditor(View& view, Editing editing) const override {
    showRuleList(view, setup_, plan_, std::move(editing));
  }

 private:
  Setup setup_;
  RuleListPlan plan_;
};

using PlanHandler = std::function<void(const RuleListPlan& changed)>;

Widget editButton(const std::string& id, Message label, RuleListPlan plan, std::vector<Rule> rules,
                  const PlanHandler& change) {
  plan.strategy = LineStrategy(std::move(rules));
  return ui::button(id, std::move(label), [plan, change] { change(plan); });
}

void addRuleButtons(Widgets& row, const RuleListPlan& plan, int index, const PlanHandler& change) {
  const std::vector<Rule>& rules = plan.strategy.rules();
  // Named after the rule, so that the keyboard's focus moves with it.
  const std::string name(nameOf(rules[index]));
  const bool isRepeat = std::ranges::find(rules, rules[index]) < rules.begin() + index;
  const auto add = [&](const std::string& action, Icon icon, const std::vector<Rule>& edited) {
    const std::string id = action + "-" + name + (isRepeat ? std::to_string(index) : "");
    const Message label = Message("plan." + action).with("rule", labelOf(rules[index]));
    row.push_back(editButton(id, label, plan, edited, change).shownAs(icon).enabledIf(edited != rules));
  };
  const auto swappedWith = [&](int other) {
    std::vector<Rule> swapped = rules;
    std::swap(swapped[index], swapped[std::clamp(other, 0, static_cast<int>(rules.size()) - 1)]);
    return swapped;
  };
  std::vector<Rule> without = rules;
  without.erase(without.begin() + index);
  add("up", Icon::Up, swappedWith(index - 1));
  add("down", Icon::Down, swappedWith(index + 1));
  add("remove", Icon::Close, without);
}

Widget unusedRules(const RuleListPlan& plan, const PlanHandler& change) {
  Widgets buttons;
  for (const Rule rule : kListRules) {
    std::vector<Rule> rules = plan.strategy.rules();
    if (std::ranges::contains(rules, rule) || rules.size() == kMaxRules) continue;
    rules.push_back(rule);
    buttons.push_back(editButton("add-" + std::string(nameOf(rule)), labelOf(rule), plan, rules, change));
  }
  return ui::fold("add-rule", "plan.add", true, {ui::row("unused", std::move(buttons)).as(Role::Chips)});
}

Widget rulesInOrder(const RuleListPlan& plan, std::optional<int> active, const PlanHandler& change) {
  const std::vector<Rule>& rules = plan.strategy.rules();
  const int count = static_cast<int>(rules.size());
  Widgets rows;
  for (int index = 0; index <= count; ++index) {
    Widgets row{ui::text(index < count ? labelOf(rules[index]) : "rule.any")};
    const bool editable = index < count && plan.strategy.recipe() == nullptr;
    if (editable) addRuleButtons(row, plan, index, change);
    const std::string id = editable ? row.back().id + "-row" : "";
    rows.push_back(ui::row(id, std::move(row)).as(index == active ? Role::Active : Role::Plain));
  }
  return ui::stack("rules", std::move(rows)).as(Role::RuleList);
}

Widgets rulesInWords(const RuleListPlan& plan) {
  const std::vector<Rule>& rules = plan.strategy.rules();
  Widgets lines;
  for (const Rule rule : rules) {
    lines.push_back(
        ui::text(Message("plan.numbered").with("n", lines.size() + 1).with("rule", labelOf(rule))));
  }
  if (rules.empty()) {
    lines.push_back(ui::text("plan.choices"));
    for (const Rule rule : kListRules) {
      lines.push_back(ui::text(Message::sentences({Message::literal("•"), labelOf(rule)})));
    }
  }
  lines.push_back(ui::text("plan.howItWorks"));
  return lines;
}

Widget aimChoices(const RuleListPlan& plan, const PlanHandler& change) {
  const auto setSide = [plan, change](const std::string& side) {
    change({plan.strategy, side == "o" ? Stone::O : Stone::X, plan.goal});
  };
  const auto setGoal = [plan, change](const std::string& goal) {
    change({plan.strategy, plan.side, parseGoal(goal).value_or(plan.goal)});
  };
  return ui::row("aim", {ui::choice("side", "plan.side", ui::optionsFrom("o,x", "brush."),
                                    plan.side == Stone::O ? "o" : "x", setSide),
                         ui::choice("goal", "plan.goal", ui::optionsFrom("win,not-lose", "plan.goal."),
                                    std::string(nameOf(plan.goal)), setGoal)});
}

bool isMended(const Recipe& recipe) {
  return recipe.name.ends_with("mended");
}

// To a recipe, on its own board.
Widget linkTo(const Recipe& recipe) {
  Link link = writePosition(recipe.start()).set(keys::kTask, kStrategyTask).set(keys::kRules, recipe.name);
  return ui::link(recipe.title(), std::move(link));
}

// Where its hole is, and the way to the mended one. Among the replies they would cover the failing game.
void addRecipeNote(Widgets& controls, const Recipe& recipe) {
  Widgets note{ui::feedback("recipe-note", recipe.note(), Tone::Focus)};
  for (const Recipe& other : recipes()) {
    if (other.dimensions == recipe.dimensions && isMended(other) && &other != &recipe)
      note.push_back(linkTo(other).as(Role::Entry));
  }
  controls.insert(controls.begin(), note.begin(), note.end());
}

void addRecipeLinks(Widgets& panel, const Setup& setup, const RuleListPlan& plan) {
  if (plan.strategy.recipe() != nullptr) {
    Link own = setup.start.link().set(keys::kTask, kStrategyTask);
    own.setAll(writePlan(setup, {{}, plan.side, plan.goal}));
    panel.push_back(ui::link("strategy.own", std::move(own)).as(Role::Entry));
  }
  Link inWords =
      setup.start.link().set(keys::kTask, kStrategyTask).set(written::kStrategy, written::kEmptyStrategy);
  panel.push_back(ui::link("written.instead", std::move(inWords)).as(Role::Entry));
  Widgets links;
  for (const Recipe& recipe : recipes()) {
    if (!isMended(recipe) || !setup.isOpen()) links.push_back(linkTo(recipe));
  }
  links.push_back(ui::note("source.musilek"));
  panel.push_back(ui::fold("recipes", "strategy.recipes", false, std::move(links)));
}

}  // namespace

Result<StrategyPtr> readRuleList(const Setup& setup) {
  if (!needsLineGame(setup.game()).empty())
    return faultIn(keys::kGame, Message("cli.needsLines").with("value", setup.link.get(keys::kGame)));
  return readPlan(setup).transform(
      [&](RuleListPlan plan) -> StrategyPtr { return std::make_unique<RuleList>(setup, std::move(plan)); });
}

Link recipeIn(const Link& link) {
  const Result<lines::LineStrategy> strategy = lines::LineStrategy::parse(link.get(keys::kRules));
  const bool isRecipe = strategy && strategy->recipe() != nullptr;
  return Link().set(keys::kRules, isRecipe ? link.get(keys::kRules) : "");
}

Result<RuleListPlan> readPlan(const Setup& setup) {
  const Link& link = setup.link;
  const Result<lines::LineStrategy> strategy = lines::LineStrategy::parse(link.get(keys::kRules));
  if (!strategy) return faultIn(keys::kRules, strategy.error());
  const Result<std::string> side = link.choice(keys::kSide, "first,second,o,x");
  if (!side) return failure(side.error());
  RuleListPlan plan{*strategy, *side == "first" ? starterOf(setup) : opponentOf(starterOf(setup))};
  if (*side == "o" || *side == "x") plan.side = *side == "o" ? Stone::O : Stone::X;
  if (const lines::Recipe* recipe = strategy->recipe()) {
    if (!link.has(keys::kSide)) plan.side = recipe->side;
    plan.goal = recipe->goal;
  }
  const Result<Goal> goal = lines::parseGoal(link.get(keys::kGoal, nameOf(plan.goal)));
  if (!goal) return faultIn(keys::kGoal, goal.error());
  plan.goal = *goal;
  const Result<void> suits = strategy->suits(positionIn(setup.game()), plan.side, plan.goal);
  if (!suits) return faultIn(keys::kRules, suits.error());
  return plan;
}

Link writePlan(const Setup& setup, const RuleListPlan& plan) {
  Link link;
  link.set(keys::kRules, plan.strategy.text());
  if (plan.strategy.recipe() != nullptr) return link;
  return link.set(keys::kSide, plan.side == starterOf(setup) ? "" : "second")
      .set(keys::kGoal, nameOf(plan.goal));
}

void showRuleList(View& view, const Setup& setup, const RuleListPlan& plan, Strategy::Editing editing) {
  const Recipe* recipe = plan.strategy.recipe();
  const PlanHandler change = [&setup, edit = editing.edit](const RuleListPlan& changed) {
    edit(writePlan(setup, changed));
  };
  Widgets title{ui::heading(recipe != nullptr ? recipe->title() : "plan.heading")};
  if (recipe == nullptr) title.append_range(editing.buttons);
  view.controls.push_back(ui::row("rules-title", std::move(title)).as(Role::TitleBar));
  view.controls.push_back(rulesInOrder(plan, editing.activePart, change));
  if (recipe == nullptr) view.controls.push_back(unusedRules(plan, change));
  view.controls.push_back(ui::note("plan.howItWorks"));
  view.handout = rulesInWords(plan);
  if (setup.placement.inLesson) return;

  if (recipe == nullptr) view.controls.push_back(aimChoices(plan, change));
  if (recipe != nullptr && editing.report != nullptr && editing.report->finding != proof::Finding::Open &&
      !setup.isOpen())
    addRecipeNote(view.controls, *recipe);
  addRecipeLinks(view.panel, setup, plan);
}

}  // namespace vidlicka::lines::exercises

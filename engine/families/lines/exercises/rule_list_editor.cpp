#include "families/lines/exercises/rule_list_editor.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "families/lines/exercises/kinds.hpp"
#include "families/lines/notation.hpp"
#include "link/keys.hpp"

namespace vidlicka::line_exercises {
namespace {

using namespace lines;
using PlanHandler = std::function<void(const Plan& changed)>;

Widget editButton(const std::string& id, Message label, Plan plan, std::vector<Rule> rules,
                  const PlanHandler& change) {
  plan.strategy = Strategy(std::move(rules));
  return ui::button(id, std::move(label), [plan, change] { change(plan); });
}

void addRuleButtons(Widgets& row, const Plan& plan, int index, const PlanHandler& change) {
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

Widget unusedRules(const Plan& plan, const PlanHandler& change) {
  Widgets buttons;
  for (const Rule rule : kListRules) {
    std::vector<Rule> rules = plan.strategy.rules();
    if (std::ranges::contains(rules, rule) || rules.size() == kMaxRules) continue;
    rules.push_back(rule);
    buttons.push_back(editButton("add-" + std::string(nameOf(rule)), labelOf(rule), plan, rules, change));
  }
  return ui::fold("add-rule", "plan.add", true, {ui::row("unused", std::move(buttons)).as(Role::Chips)});
}

Widget rulesInOrder(const Plan& plan, std::optional<int> active, const PlanHandler& change) {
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

Widgets rulesInWords(const Plan& plan) {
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

Widget aimChoices(const Plan& plan, const PlanHandler& change) {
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
  Link link = writePosition(recipe.start()).set(keys::kTask, kRuleList.name).set(keys::kRules, recipe.name);
  return ui::link(recipe.title(), std::move(link));
}

// Where its hole is, and the way to the mended one.
void addRecipeNote(Widgets& messages, const Recipe& recipe) {
  messages.push_back(ui::feedback("recipe-note", recipe.note(), Tone::Focus));
  for (const Recipe& other : recipes()) {
    if (other.dimensions == recipe.dimensions && isMended(other) && &other != &recipe)
      messages.push_back(linkTo(other).as(Role::Entry));
  }
}

void addRecipeLinks(Widgets& panel, const teach::Setup& setup, const Plan& plan) {
  if (plan.strategy.recipe() != nullptr) {
    Link own = setup.start.link().set(keys::kTask, kRuleList.name);
    own.setAll(writePlan(setup, {{}, plan.side, plan.goal}));
    panel.push_back(ui::link("strategy.own", std::move(own)).as(Role::Entry));
  }
  Widgets links;
  for (const Recipe& recipe : recipes()) {
    if (!isMended(recipe) || !setup.isOpen()) links.push_back(linkTo(recipe));
  }
  links.push_back(ui::note("source.musilek"));
  panel.push_back(ui::fold("recipes", "strategy.recipes", false, std::move(links)));
}

}  // namespace

void showRuleList(View& view, const teach::Setup& setup, const Plan& plan, teach::Strategy::Editing editing) {
  const Recipe* recipe = plan.strategy.recipe();
  const PlanHandler change = [&setup, edit = editing.edit](const Plan& changed) {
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
  if (recipe != nullptr && editing.isSettled && !setup.isOpen()) addRecipeNote(view.messages, *recipe);
  addRecipeLinks(view.panel, setup, plan);
}

}  // namespace vidlicka::line_exercises

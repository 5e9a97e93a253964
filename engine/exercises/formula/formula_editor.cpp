#include "exercises/formula/formula_editor.hpp"

#include <utility>
#include <vector>

#include "core/text.hpp"
#include "exercises/formula/formula_words.hpp"
#include "exercises/formula/menus.hpp"
#include "families/custom/family.hpp"
#include "proof/claim.hpp"

namespace vidlicka::claims {

FormulaEditor::FormulaEditor(GamePtr game, std::string text)
    : game_(std::move(game)), vocabulary_(Vocabulary::of(*game_)) {
  setText(std::move(text));
  isTyped_ = !menus_;
}

void FormulaEditor::setText(std::string text) {
  text_ = std::move(text);
  menus_ = MenuFormula::read(text_, vocabulary_);
  words_ = fault_ = {};
  if (trim(text_).empty() || (menus_ && menus_->lacksRemainders())) return;
  const Result<arguments::Claim> claim = arguments::Claim::read(*game_, text_);
  if (claim) {
    words_ = conditionWords(claim->tree());
  } else {
    fault_ = claim.error();
  }
}

Message FormulaEditor::prompt() const {
  if (!fault_.empty()) return "claim.prompt.mend";
  return isTyped_ ? "claim.prompt.type" : "claim.prompt.menus";
}

Widget FormulaEditor::tabs() {
  const auto choose = [this](const std::string& way) { isTyped_ = way == "typed"; };
  return ui::choice("way", "claim.way", ui::optionsFrom("menus,typed", "claim.way."),
                    isTyped_ ? "typed" : "menus", choose)
      .unlabelled();
}

Widgets FormulaEditor::controls() {
  Widgets all = isTyped_ ? typingControls() : menuControls();
  // An author's names are explained by their rules.
  const std::vector<Variable> names = game_->variant().rules->variables(game_->state());
  if (custom::rulesOf(*game_) == nullptr && lists("n,a,heaps,row", names.front().name))
    all.push_back(ui::note(Message("claim.names." + names.front().name)).named("names"));
  all.push_back(tabs());
  return all;
}

Widgets FormulaEditor::menuControls() {
  if (menus_) return menusFor(*menus_, vocabulary_, [this](const std::string& text) { setText(text); });
  if (!hasMenus()) return {ui::note("menus.none")};
  return {ui::note("menus.cannot"), ui::code(text_),
          ui::button("clear-formula", "menus.clear", [this] { setText(""); }).withIcon(Icon::Erase)};
}

Widgets FormulaEditor::typingControls() {
  std::optional<TextSpot> spot;
  if (const std::optional<formula::Location> at = formula::locationOf(fault_)) spot = {at->line, at->column};
  std::vector<std::string> names = vocabulary_.names;
  for (const Variable& variable : game_->variant().rules->variables(game_->state())) {
    if (variable.isList) names.push_back(variable.name);
  }
  return {ui::textArea("formula", "claim.formula", text_, [this](const std::string& text) { setText(text); })
              .withError(fault_, spot)
              .unlabelled(),
          ui::note(Message("claim.help").with("names", join(names, ", "))).named("formula-help")};
}

}  // namespace vidlicka::claims

#include "exercises/formula/formula_editor.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "exercises/formula/formula_words.hpp"
#include "families/custom/family.hpp"
#include "language/parser.hpp"

namespace vidlicka::formula {
namespace {

// A name cannot have this sign in it.
constexpr const char* kSomeNumber = "#";

std::vector<ui::Option> optionsOf(const std::vector<std::string>& texts) {
  std::vector<ui::Option> options;
  options.reserve(texts.size());
  for (const std::string& text : texts) {
    options.push_back({text, numberWords(text)});
  }
  return options;
}

// The controls of one test. They outlive it, so each handler holds its own copy of the formula.
class TestMenus {
 public:
  using Test = MenuFormula::Test;

  TestMenus(const MenuFormula& formula, size_t index, Widget::Handler setText)
      : formula_(formula), index_(index), setText_(std::move(setText)) {}

  [[nodiscard]] Widget all(const Vocabulary& vocabulary) const {
    Widgets row{subjectMenu(vocabulary), shapeMenu()};
    if (test().divides()) row.push_back(divisorMenu());
    if (test().compares() && vocabulary.names.size() > 1) row.push_back(otherMenu(vocabulary));
    if (test().compares() && test().name.empty())
      row.push_back(numberField("number", "menus.someNumber", &Test::number));
    if (test().shape == MenuFormula::Shape::Between) {
      row.push_back(numberField("number", "menus.least", &Test::number));
      row.push_back(numberField("most", "menus.most", &Test::most));
    }
    if (formula_.tests.size() > 1) row.push_back(removeButton());
    Widgets rows{ui::row(id("row"), std::move(row))};
    if (test().shape == MenuFormula::Shape::Remainder) rows.push_back(remainderButtons());
    return ui::stack(id("test"), std::move(rows));
  }

 private:
  [[nodiscard]] const Test& test() const { return formula_.tests[index_]; }
  [[nodiscard]] std::string id(const std::string& part) const {
    return part + "-" + std::to_string(index_ + 1);
  }

  template <typename... Value, typename Change>
  [[nodiscard]] std::function<void(Value...)> handler(const Change& change) const {
    return [formula = formula_, index = index_, setText = setText_, change](Value... value) mutable {
      change(formula.tests[index], value...);
      setText(formula.text());
    };
  }

  [[nodiscard]] Widget subjectMenu(const Vocabulary& vocabulary) const {
    const auto choose = [](Test& changed, const std::string& subject) {
      changed.subject = subject;
      if (changed.shape == MenuFormula::Shape::Cancel) changed.shape = MenuFormula::Shape::Remainder;
    };
    return ui::menu(id("subject"), "menus.subject", optionsOf(vocabulary.subjects), test().subject,
                    handler<const std::string&>(choose))
        .unlabelled();
  }

  [[nodiscard]] Widget shapeMenu() const {
    const std::vector<std::string_view> names = split(MenuFormula::kShapes, ',');
    const auto choose = [names](Test& changed, const std::string& name) {
      changed.shape = static_cast<MenuFormula::Shape>(std::ranges::find(names, name) - names.begin());
    };
    std::vector<ui::Option> options = ui::optionsFrom(MenuFormula::kShapes, "menus.shape.");
    if (!test().isOfXor()) options.pop_back();
    return ui::menu(id("shape"), "menus.shape", options, std::string(names[std::to_underlying(test().shape)]),
                    handler<const std::string&>(choose))
        .unlabelled();
  }

  [[nodiscard]] Widget divisorMenu() const {
    std::vector<std::string> divisors;
    for (Number divisor = 2; divisor <= MenuFormula::kLargestDivisor; ++divisor) {
      divisors.push_back(std::to_string(divisor));
    }
    const auto choose = [](Test& changed, const std::string& divisor) {
      changed.divisor = parseInteger(divisor).value();
      std::erase_if(changed.remainders, [&](Number remainder) { return remainder >= changed.divisor; });
    };
    return ui::menu(id("divisor"), "menus.divisor", optionsOf(divisors), std::to_string(test().divisor),
                    handler<const std::string&>(choose))
        .unlabelled();
  }

  [[nodiscard]] Widget remainderButtons() const {
    Widgets buttons;
    for (Number remainder = 0; remainder < test().divisor; ++remainder) {
      const auto flip = [remainder](Test& changed) {
        Numbers& chosen = changed.remainders;
        if (std::erase(chosen, remainder) == 0)
          chosen.insert(std::ranges::lower_bound(chosen, remainder), remainder);
      };
      const std::string digits = std::to_string(remainder);
      buttons.push_back(ui::item(id("remainder") + "-" + digits,
                                 Message("menus.remainder").with("n", remainder),
                                 std::ranges::contains(test().remainders, remainder), handler<>(flip))
                            .shownAs(digits));
    }
    return ui::row(id("remainders"), std::move(buttons)).as(Role::Chips);
  }

  [[nodiscard]] Widget otherMenu(const Vocabulary& vocabulary) const {
    std::vector<ui::Option> options = optionsOf(vocabulary.names);
    options.insert(options.begin(), {kSomeNumber, "menus.someNumber"});
    const auto choose = [](Test& changed, const std::string& name) {
      changed.name = name == kSomeNumber ? "" : name;
    };
    return ui::menu(id("other"), "menus.other", options, test().name.empty() ? kSomeNumber : test().name,
                    handler<const std::string&>(choose))
        .unlabelled();
  }

  [[nodiscard]] Widget numberField(const std::string& part, Message label, Number Test::* field) const {
    const auto choose = [field](Test& changed, Number number) { changed.*field = number; };
    return ui::number(id(part), std::move(label), test().*field, {0, MenuFormula::kLargestNumber},
                      handler<Number>(choose))
        .unlabelled();
  }

  [[nodiscard]] Widget removeButton() const {
    MenuFormula rest = formula_;
    rest.tests.erase(rest.tests.begin() + static_cast<std::ptrdiff_t>(index_));
    return ui::button(id("remove"), "menus.remove", std::bind_front(setText_, rest.text()))
        .shownAs(Icon::Close);
  }

  const MenuFormula& formula_;
  size_t index_;
  Widget::Handler setText_;
};

Widget joinerChoice(MenuFormula formula, size_t index, const Widget::Handler& setText) {
  const char* chosen = formula.anyWillDo ? "or" : "and";
  const auto choose = [formula = std::move(formula), setText](const std::string& joiner) mutable {
    formula.anyWillDo = joiner == "or";
    setText(formula.text());
  };
  return ui::choice("joiner-" + std::to_string(index), "menus.joiner",
                    ui::optionsFrom("and,or", "menus.joiner."), chosen, choose)
      .unlabelled();
}

// The same test of the next subject is the likeliest wish, as for a row and then a column.
Widget addButton(MenuFormula formula, const Vocabulary& vocabulary, const Widget::Handler& setText) {
  MenuFormula::Test added = formula.tests.back();
  const auto next = std::ranges::find(vocabulary.names, added.subject);
  const bool hasNext =
      vocabulary.names.end() - next > 1 && std::ranges::contains(vocabulary.subjects, next[1]);
  if (hasNext) added.subject = next[1];
  formula.tests.push_back(std::move(added));
  return ui::button("add-test", "menus.add", std::bind_front(setText, formula.text())).withIcon(Icon::Plus);
}

Widgets menusFor(const MenuFormula& formula, const Vocabulary& vocabulary, const Widget::Handler& setText) {
  Widgets all;
  for (size_t index = 0; index < formula.tests.size(); ++index) {
    if (index > 0) all.push_back(joinerChoice(formula, index, setText));
    all.push_back(TestMenus(formula, index, setText).all(vocabulary));
  }
  if (formula.tests.size() < MenuFormula::kMostTests) all.push_back(addButton(formula, vocabulary, setText));
  return all;
}

}  // namespace

Widget FormulaField::show(const std::string& saved, const proof::FormulaNames& names,
                          const Widget::Handler& save) {
  const auto type = [this, names, save](const std::string& typed) {
    const Result<proof::Readings> read = proof::readAsStudent(typed, names);
    typed_ = typed;
    saved_ = read ? read->plain : typed;
    save(saved_);
  };
  return ui::textArea("formula", "claim.formula", saved == saved_ ? typed_ : saved, type).unlabelled();
}

Widget whichReading(const proof::Readings& readings, const Widget::Handler& save) {
  Widgets row{ui::text("claim.whichReading")};
  for (const auto& [label, plain] : readings.choices) {
    row.push_back(ui::button("reading-" + std::to_string(row.size()), label, std::bind_front(save, plain)));
  }
  return ui::row("readings", std::move(row)).as(Role::Chips);
}

FormulaEditor::FormulaEditor(GamePtr game, const std::string& saved)
    : game_(std::move(game)),
      vocabulary_(Vocabulary::of(*game_)),
      names_(proof::FormulaNames::of(game_)),
      saved_(saved),
      readings_{saved} {
  Result<proof::Readings> read = proof::readAsStudent(saved, names_);
  if (read) readings_ = std::move(*read);
  menus_ = MenuFormula::read(text(), vocabulary_);
  if (trim(saved).empty() || (menus_ && menus_->lacksRemainders())) return;
  if (!read) {
    fault_ = read.error();
  } else if (const Result<language::Expression> tree = language::parseExpression(text())) {
    words_ = conditionWords(*tree);
  }
}

Message FormulaEditor::prompt(bool isTyped) const {
  if (!fault_.empty()) return "claim.prompt.mend";
  if (!readings_.choices.empty()) return "claim.prompt.choose";
  if (isTyped) return "claim.prompt.type";
  return trim(saved_).empty() ? "claim.prompt.build" : "claim.prompt.menus";
}

Widgets FormulaEditor::controls(bool& isTyped, FormulaField& field, const Widget::Handler& setText) const {
  Widgets all = isTyped ? Widgets{field.show(saved_, names_, setText).withError(fault_), help()}
                        : menuControls(setText);
  // An author's names are explained by their rules.
  const std::vector<Variable> names = game_->variant().rules->variables(game_->state());
  if (custom::rulesOf(*game_) == nullptr && lists("n,a,heaps,row", names.front().name))
    all.push_back(ui::note(Message("claim.names." + names.front().name)).named("names"));
  const auto choose = [&isTyped](const std::string& way) { isTyped = way == "typed"; };
  all.insert(all.begin(), ui::choice("way", "claim.way", ui::optionsFrom("menus,typed", "claim.way."),
                                     isTyped ? "typed" : "menus", choose)
                              .unlabelled());
  return all;
}

Widgets FormulaEditor::menuControls(const Widget::Handler& setText) const {
  if (menus_) return menusFor(*menus_, vocabulary_, setText);
  if (!hasMenus()) return {ui::note("menus.none")};
  return {ui::note("menus.cannot"), ui::code(saved_),
          ui::button("clear-formula", "menus.clear", [setText] { setText(""); }).withIcon(Icon::Erase)};
}

// Its examples have numbers that no usual game has for an answer.
Widget FormulaEditor::help() const {
  const std::string subject = hasMenus() ? vocabulary_.subjects.front() : "player";
  return ui::note(Message("claim.help")
                      .with("x", briefNumberWords(subject))
                      .with("names", join(names_.names, ", ")))
      .named("formula-help");
}

}  // namespace vidlicka::formula

#include "exercises/formula/menu_formula.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "families/custom/family.hpp"
#include "language/parser.hpp"
#include "language/syntax.hpp"
#include "link/numbers.hpp"
#include "proof/formula/claim.hpp"

namespace vidlicka::formula {
namespace {

using language::Expression;
using language::ExpressionKind;

struct NamesOfGame {
  std::vector<std::string> changing;
  std::vector<std::string> constants;
  std::vector<std::string> lists;
  // Of the short lists that keep their length.
  std::vector<std::string> items;
};

void addItems(NamesOfGame& names, const Game& game, const std::string& list) {
  constexpr size_t kMostItems = 8;
  const std::vector<Variable> all = game.variant().rules->variables(game.state());
  const size_t length = std::ranges::find(all, list, &Variable::name)->numbers.size();
  for (size_t place = 1; place <= length && length <= kMostItems; ++place) {
    names.items.push_back(list + "[" + std::to_string(place) + "]");
  }
}

NamesOfGame namesOf(const Game& game) {
  NamesOfGame names;
  if (const custom::CustomRules* own = custom::rulesOf(game)) {
    for (const language::Declaration& each : own->source().names.declarations) {
      if (each.type == language::kNumber)
        (each.changes ? names.changing : names.constants).push_back(each.name.spelling);
      if (each.type != language::kNumber.list() || !each.changes) continue;
      names.lists.push_back(each.name.spelling);
      if (!each.changesShape) addItems(names, game, each.name.spelling);
    }
    return names;
  }
  for (const Variable& each : game.variant().rules->variables(game.state())) {
    const bool isSide = each.name == "rows" || each.name == "columns";
    (each.isList ? names.lists : isSide ? names.constants : names.changing).push_back(each.name);
  }
  return names;
}

std::string textOf(const MenuFormula::Test& test) {
  const std::string other = test.name.empty() ? std::to_string(test.number) : test.name;
  switch (test.shape) {
    case MenuFormula::Shape::Remainder:
      return (test.subject.contains(' ') && !test.subject.ends_with(')') ? "(" + test.subject + ")"
                                                                         : test.subject) +
             " mod " + std::to_string(test.divisor) + " in [" + writeNumbers(test.remainders, ", ") + "]";
    case MenuFormula::Shape::Even: return "even(" + test.subject + ")";
    case MenuFormula::Shape::Odd: return "odd(" + test.subject + ")";
    case MenuFormula::Shape::Equal: return test.subject + " = " + other;
    case MenuFormula::Shape::Less: return test.subject + " < " + other;
    case MenuFormula::Shape::Greater: return test.subject + " > " + other;
    case MenuFormula::Shape::Between:
      return test.subject + " in " + std::to_string(test.number) + ".." + std::to_string(test.most);
    case MenuFormula::Shape::PowerOfTwo: return "power_of(2, " + test.subject + ")";
    case MenuFormula::Shape::Cancel: {
      const std::string end = " mod " + std::to_string(test.divisor) + ")";
      return "(" + replaceAll(test.subject, " xor ", end + " xor (") + end + " = 0";
    }
  }
  std::unreachable();
}

bool isNumberUpTo(const Expression& expression, Number most) {
  return expression.kind == ExpressionKind::Number && !expression.isWord && expression.number <= most;
}

std::optional<MenuFormula::Test> remainderTest(const Expression& remainder,
                                               const std::vector<Expression>& values) {
  if (remainder.kind != ExpressionKind::Arithmetic || remainder.op != language::Operator::Modulo)
    return std::nullopt;
  const Expression& divisor = remainder.operands[1];
  if (!isNumberUpTo(divisor, MenuFormula::kLargestDivisor) || divisor.number < 2) return std::nullopt;
  MenuFormula::Test test{language::print(remainder.operands[0]), MenuFormula::Shape::Remainder,
                         divisor.number};
  for (const Expression& value : values) {
    if (!isNumberUpTo(value, divisor.number - 1)) return std::nullopt;
    if (!std::ranges::contains(test.remainders, value.number)) test.remainders.push_back(value.number);
  }
  std::ranges::sort(test.remainders);
  return test;
}

std::optional<MenuFormula::Test> comparisonTest(const Expression& comparison, const Vocabulary& vocabulary) {
  const std::vector<Expression>& sides = comparison.operands;
  MenuFormula::Test test{language::print(sides[0])};
  switch (comparison.relations.front()) {
    case language::Relation::Equal:
      if (std::optional<MenuFormula::Test> remainder = remainderTest(sides[0], {sides[1]})) return remainder;
      test.shape = MenuFormula::Shape::Equal;
      break;
    case language::Relation::Less: test.shape = MenuFormula::Shape::Less; break;
    case language::Relation::Greater: test.shape = MenuFormula::Shape::Greater; break;
    default: return std::nullopt;
  }
  if (isNumberUpTo(sides[1], MenuFormula::kLargestNumber)) {
    test.number = sides[1].number;
    return test;
  }
  test.name = language::print(sides[1]);
  return std::ranges::contains(vocabulary.names, test.name) ? std::optional(test) : std::nullopt;
}

std::optional<MenuFormula::Test> cancelTest(const Expression& condition, const Vocabulary& vocabulary) {
  const std::string text = proof::printGrouped(condition);
  for (const std::string& subject : vocabulary.subjects) {
    MenuFormula::Test test{subject, MenuFormula::Shape::Cancel, 2};
    for (; test.isOfXor() && test.divisor <= MenuFormula::kLargestDivisor; ++test.divisor) {
      if (textOf(test) == text) return test;
    }
  }
  return std::nullopt;
}

std::optional<MenuFormula::Test> testOf(const Expression& condition, const Vocabulary& vocabulary) {
  const std::vector<Expression>& parts = condition.operands;
  if (std::optional<MenuFormula::Test> cancel = cancelTest(condition, vocabulary)) return cancel;
  if (condition.kind == ExpressionKind::In && parts[1].kind == ExpressionKind::Range) {
    const std::vector<Expression>& ends = parts[1].operands;
    if (!isNumberUpTo(ends[0], MenuFormula::kLargestNumber) ||
        !isNumberUpTo(ends[1], MenuFormula::kLargestNumber))
      return std::nullopt;
    return MenuFormula::Test{.subject = language::print(parts[0]),
                             .shape = MenuFormula::Shape::Between,
                             .number = ends[0].number,
                             .most = ends[1].number};
  }
  if (condition.kind == ExpressionKind::In && parts[1].kind == ExpressionKind::List)
    return remainderTest(parts[0], parts[1].operands);
  if (condition.kind == ExpressionKind::Comparison && parts.size() == 2)
    return comparisonTest(condition, vocabulary);
  if (condition.kind != ExpressionKind::Call) return std::nullopt;
  const std::string& name = condition.name.id;
  if (parts.size() == 1 && (name == "even" || name == "odd"))
    return MenuFormula::Test{language::print(parts[0]),
                             name == "even" ? MenuFormula::Shape::Even : MenuFormula::Shape::Odd};
  if (parts.size() == 2 && name == "power_of" && language::print(parts[0]) == "2")
    return MenuFormula::Test{language::print(parts[1]), MenuFormula::Shape::PowerOfTwo};
  return std::nullopt;
}

void collectOperands(const Expression& condition, ExpressionKind joiner,
                     std::vector<const Expression*>& found) {
  if (condition.kind != joiner) return found.push_back(&condition);
  for (const Expression& operand : condition.operands) {
    collectOperands(operand, joiner, found);
  }
}

}  // namespace

Vocabulary Vocabulary::of(const Game& game) {
  constexpr size_t kMostCombined = 4;
  const auto [changing, constants, lists, items] = namesOf(game);
  Vocabulary made{changing};
  made.subjects.append_range(items);
  made.names = made.subjects;
  made.names.insert(made.names.end(), constants.begin(), constants.end());
  const bool combines = changing.size() > 1 && changing.size() <= kMostCombined;
  if (combines) made.subjects.push_back(join(changing, " + "));
  if (changing.size() == 2) {
    const std::string difference = join(changing, " - ");
    made.subjects.insert(made.subjects.end(),
                         {difference, changing[1] + " - " + changing[0], "abs(" + difference + ")"});
  }
  if (combines) made.subjects.push_back(join(changing, " xor "));
  if (changing.size() == 1) made.subjects.push_back(changing.front() + " + 1");
  for (size_t index = 0; index < changing.size() && changing.size() * constants.size() <= kMostCombined;
       ++index) {
    for (const std::string& constant : constants) {
      made.subjects.push_back(constant + " - " + changing[index]);
    }
  }
  for (size_t index = 0; index < lists.size() && !combines; ++index) {
    for (const char* function : {"sum(", "len(", "xor("}) {
      made.subjects.push_back(function + lists[index] + ")");
    }
  }
  return made;
}

std::optional<MenuFormula> MenuFormula::read(std::string_view text, const Vocabulary& vocabulary) {
  if (vocabulary.subjects.empty()) return std::nullopt;
  if (trim(text).empty()) return MenuFormula{{{vocabulary.subjects.front()}}};
  const Result<Expression> tree = language::parseExpression(text);
  if (!tree) return std::nullopt;
  MenuFormula read{.anyWillDo = tree->kind == ExpressionKind::Or};
  std::vector<const Expression*> conditions;
  collectOperands(*tree, read.anyWillDo ? ExpressionKind::Or : ExpressionKind::And, conditions);
  if (conditions.size() > kMostTests) return std::nullopt;
  for (const Expression* condition : conditions) {
    std::optional<MenuFormula::Test> test = testOf(*condition, vocabulary);
    if (!test || !std::ranges::contains(vocabulary.subjects, test->subject)) return std::nullopt;
    read.tests.push_back(std::move(*test));
  }
  return read;
}

std::string MenuFormula::text() const {
  std::vector<std::string> parts(tests.size());
  std::ranges::transform(tests, parts.begin(), textOf);
  return join(parts, anyWillDo ? " or " : " and ");
}

bool MenuFormula::lacksRemainders() const {
  return std::ranges::any_of(tests, [](const MenuFormula::Test& test) {
    return test.shape == MenuFormula::Shape::Remainder && test.remainders.empty();
  });
}

}  // namespace vidlicka::formula

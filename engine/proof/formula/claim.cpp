#include "proof/formula/claim.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <string>

#include "core/text.hpp"
#include "families/custom/family.hpp"
#include "language/parser.hpp"
#include "language/syntax.hpp"
#include "link/numbers.hpp"

namespace vidlicka::proof {
namespace {

std::string valueText(const Variable& variable) {
  const std::string numbers = writeNumbers(variable.numbers, ", ");
  return variable.isList ? "[" + excerpt(numbers) + "]" : numbers;
}

using language::Expression;
using language::ExpressionKind;
using language::Operator;

bool isSum(const Expression& expression) {
  return expression.kind == ExpressionKind::Arithmetic &&
         (expression.op == Operator::Add || expression.op == Operator::Subtract ||
          expression.op == Operator::Xor);
}

bool hasRemainder(const Expression& expression) {
  return language::contains(expression, isRemainder);
}

Expression remainderOf(Expression number, Expression divisor) {
  return {.kind = ExpressionKind::Arithmetic,
          .operands = {std::move(number), std::move(divisor)},
          .op = Operator::Modulo};
}

// Brackets are not kept in a tree. Round a remainder, they leave one open between its `mod` and the last sign
// before it that binds more loosely.
class SchoolReader {
 public:
  explicit SchoolReader(std::string_view text) : lines_(split(text, '\n')) {}

  [[nodiscard]] Expression read(Expression expression) const {
    for (Expression& operand : expression.operands) {
      operand = read(std::move(operand));
    }
    for (language::Clause& clause : expression.clauses) {
      clause.value = read(std::move(clause.value));
    }
    if (expression.operands.size() < 2 || !isRemainder(expression.operands.back())) return expression;
    const auto others = std::span(expression.operands).first(expression.operands.size() - 1);
    if (std::ranges::any_of(others, hasRemainder) || isBracketed(expression.operands.back(), expression))
      return expression;
    if (isSum(expression)) return overWholeSum(std::move(expression));
    const auto isOrder = [](language::Relation relation) { return relation > language::Relation::NotEqual; };
    if (expression.kind != ExpressionKind::Comparison || std::ranges::any_of(expression.relations, isOrder))
      return expression;
    return overAllSides(std::move(expression));
  }

 private:
  static Expression overWholeSum(Expression sum) {
    const Expression last = sum.operands[1];
    sum.operands[1] = last.operands[0];
    Expression whole = remainderOf(std::move(sum), last.operands[1]);
    whole.at = last.at;
    return whole;
  }

  static Expression overAllSides(Expression comparison) {
    const Expression number = comparison.operands.back().operands[0];
    const Expression divisor = comparison.operands.back().operands[1];
    const auto isReduced = [&](const Expression& side) {
      return side.kind == ExpressionKind::Number && divisor.kind == ExpressionKind::Number &&
             side.number >= 0 && side.number < divisor.number;
    };
    comparison.operands.back() = number;
    for (Expression& side : comparison.operands) {
      if (!isReduced(side)) side = remainderOf(std::move(side), divisor);
    }
    return comparison;
  }

  [[nodiscard]] bool isBracketed(const Expression& remainder, const Expression& outer) const {
    if (remainder.at.line != outer.at.line || remainder.at.line > std::ssize(lines_)) return false;
    int column = 0;
    int open = 0;
    for (const char byte : lines_[remainder.at.line - 1]) {
      const bool continuesLetter = (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
      if (!continuesLetter) ++column;
      if (column <= outer.at.column || column >= remainder.at.column) continue;
      if (byte == '(') ++open;
      if (byte == ')') --open;
    }
    return open > 0;
  }

  std::vector<std::string_view> lines_;
};

// The printer writes a pair of one item as that item in brackets.
Expression grouped(Expression expression) {
  for (size_t index = 0; index < expression.operands.size(); ++index) {
    Expression& operand = expression.operands[index];
    operand = grouped(std::move(operand));
    const bool isRightSide = expression.kind == ExpressionKind::Comparison && index > 0;
    if (isRemainder(operand) && (isSum(expression) || isRightSide))
      operand = {.kind = ExpressionKind::Pair, .operands = {operand}};
  }
  for (language::Clause& clause : expression.clauses) {
    clause.value = grouped(std::move(clause.value));
  }
  return expression;
}

}  // namespace

bool isRemainder(const Expression& expression) {
  return expression.kind == ExpressionKind::Arithmetic && expression.op == Operator::Modulo;
}

Message signsInWords(std::string_view signs) {
  // Each name nests the message once more.
  constexpr size_t kLongest = 200;
  const bool mayMeanOthers = signs.contains(" for ") || signs.contains('"');
  if (signs.size() > kLongest || mayMeanOthers) return Message::literal(signs);
  for (size_t from = 0; from < signs.size();) {
    const size_t end = std::min(signs.find_first_of(" ()[],.^-", from), signs.size());
    const std::string name(signs.substr(from, end - from));
    if (lists("row,column,rows,columns", name)) {
      return Message("say.within")
          .with("before", signs.substr(0, from))
          .with("name", Message((name.ends_with('s') ? "say.name." : "say.brief.") + name))
          .with("after", signsInWords(signs.substr(end)));
    }
    from = end + 1;
  }
  return Message::literal(signs);
}

std::string printGrouped(const Expression& expression) {
  return language::print(grouped(expression));
}

std::optional<TwoReadings> twoReadingsOf(std::string_view formula) {
  const Result<Expression> tree = language::parseExpression(formula);
  if (!tree) return std::nullopt;
  std::string atSchool = language::print(SchoolReader(formula).read(*tree));
  if (atSchool == language::print(*tree)) return std::nullopt;
  return TwoReadings{printGrouped(*tree), std::move(atSchool)};
}

FormulaClaim::FormulaClaim(const Rules& rules, language::Formula formula, const language::RuleText* ownText)
    : rules_(&rules), formula_(std::move(formula)), readsState_(ownText != nullptr) {
  const language::RuleText none;
  readsPlayer_ = language::reaches(
      tree(), readsState_ ? *ownText : none,
      [](const language::Expression& part) { return part.kind == language::ExpressionKind::Player; });
}

Result<FormulaClaim> FormulaClaim::about(const custom::CustomRules& rules, language::Expression tree) {
  const custom::Source& source = rules.source();
  return language::Formula::within(std::move(tree), source.text, source.names, language::Wanted::Condition)
      .transform([&](language::Formula read) { return FormulaClaim(rules, std::move(read), &source.text); });
}

Result<FormulaClaim> FormulaClaim::read(const Game& game, std::string_view text) {
  Result<language::Expression> tree = language::parseExpression(text);
  if (!tree) return failure(std::move(tree.error()));
  return read(game, std::move(*tree));
}

Result<FormulaClaim> FormulaClaim::read(const Game& game, language::Expression tree) {
  if (const custom::CustomRules* own = custom::rulesOf(game)) return about(*own, std::move(tree));
  const Rules& rules = *game.variant().rules;
  std::vector<language::Input> inputs;
  for (const Variable& variable : rules.variables(game.state())) {
    inputs.push_back({variable.name, variable.isList ? 1 : 0});
  }
  return language::Formula::over(std::move(tree), inputs, language::Wanted::Condition)
      .transform([&](language::Formula read) { return FormulaClaim(rules, std::move(read), nullptr); });
}

Result<bool> FormulaClaim::isTrueIn(const State& state) const {
  Numbers inputs;
  if (!readsState_) {
    Numbers lists;
    for (const Variable& variable : rules_->variables(state)) {
      if (variable.isList) lists.push_back(std::ssize(variable.numbers));
      Numbers& part = variable.isList ? lists : inputs;
      part.insert(part.end(), variable.numbers.begin(), variable.numbers.end());
    }
    inputs.insert(inputs.end(), lists.begin(), lists.end());
  }
  const Result<Number> value =
      formula_.evaluate(readsState_ ? state.numbers : inputs, state.toMove == Player::First ? 1 : 2);
  if (!value) return faultAt(numbersOf(*rules_, state), value.error());
  return *value != 0;
}

std::vector<Variable> numbersOf(const Rules& rules, const State& state) {
  std::vector<Variable> all = rules.variables(state);
  const bool repeats = all.size() > 1 && all.back().isList && all.back().numbers == state.numbers &&
                       all.size() == state.numbers.size() + 1;
  if (repeats) all.pop_back();
  return all;
}

Number sumOf(const std::vector<Variable>& numbers) {
  using Limits = std::numeric_limits<Number>;
  Number sum = 0;
  for (const Variable& variable : numbers) {
    for (const Number number : variable.numbers) {
      if (__builtin_add_overflow(sum, number, &sum)) sum = number > 0 ? Limits::max() : Limits::min();
    }
  }
  return sum;
}

Message wordsOf(const std::vector<Variable>& numbers) {
  std::vector<std::string> parts;
  parts.reserve(numbers.size());
  for (const Variable& variable : numbers) {
    parts.push_back(variable.name + "\u00A0=\u00A0" + valueText(variable));
  }
  return Message::literal(join(parts, ", "));
}

Message shortWordsOf(const std::vector<Variable>& numbers) {
  std::vector<std::string> parts(numbers.size());
  std::ranges::transform(numbers, parts.begin(), valueText);
  return Message::literal(parts.size() == 1 ? parts.front() : "(" + join(parts, ",\u00A0") + ")");
}

std::unexpected<Message> faultAt(const std::vector<Variable>& numbers, Message fault) {
  return failure(Message("claim.faultAt").with("at", wordsOf(numbers)).with("fault", std::move(fault)));
}

bool isOnePiece(const Game& game) {
  return custom::rulesOf(game) == nullptr &&
         std::ranges::contains(game.variant().rules->variables(game.state()), "columns", &Variable::name) &&
         game.tabulation() != nullptr;
}

}  // namespace vidlicka::proof

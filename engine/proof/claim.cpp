#include "proof/claim.hpp"

#include <algorithm>
#include <limits>
#include <string>

#include "core/text.hpp"
#include "families/custom/family.hpp"
#include "language/parser.hpp"
#include "link/numbers.hpp"

namespace vidlicka::proof {
namespace {

std::string valueText(const Variable& variable) {
  const std::string numbers = writeNumbers(variable.numbers, ", ");
  return variable.isList ? "[" + excerpt(numbers) + "]" : numbers;
}

}  // namespace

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
  if (const custom::CustomRules* own = custom::rulesOf(game)) return about(*own, std::move(*tree));
  const Rules& rules = *game.variant().rules;
  std::vector<language::Input> inputs;
  for (const Variable& variable : rules.variables(game.state())) {
    inputs.push_back({variable.name, variable.isList ? 1 : 0});
  }
  return language::Formula::over(std::move(*tree), inputs, language::Wanted::Condition)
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

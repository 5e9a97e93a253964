#include "exercises/formula/formula_words.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "language/parser.hpp"
#include "proof/formula/claim.hpp"

namespace vidlicka::formula {
namespace {

using language::Expression;
using language::ExpressionKind;
using language::Relation;

using proof::isRemainder;

// Words beside it would seem to belong to a part of it.
bool isLoose(const Expression& expression) {
  constexpr std::array kLoose{ExpressionKind::Conditional, ExpressionKind::Or,      ExpressionKind::And,
                              ExpressionKind::Not,         ExpressionKind::Divides, ExpressionKind::In,
                              ExpressionKind::Comparison};
  return isRemainder(expression) || std::ranges::contains(kLoose, expression.kind);
}

Message signsOf(const Expression& expression) {
  const std::string signs = proof::printGrouped(expression);
  return numberWords(isLoose(expression) ? "(" + signs + ")" : signs);
}

// After "or", a condition or a call would read as the next test.
bool canBeListed(const std::vector<Expression>& options) {
  const auto mayBeTest = [](const Expression& option) {
    return !isRemainder(option) && (isLoose(option) || option.kind == ExpressionKind::Call);
  };
  const auto isPair = [](const Expression& option) { return option.kind == ExpressionKind::Pair; };
  return !options.empty() && std::ranges::none_of(options, mayBeTest) &&
         (std::ranges::all_of(options, isPair) || std::ranges::none_of(options, isPair));
}

// Each of these messages has a form for its negation.
Message testWords(const std::string& name, bool denied, const Expression& subject) {
  return Message((denied ? "say.not." : "say.is.") + name).with("x", signsOf(subject));
}

Message oneOfWords(const Expression& subject, const std::vector<Expression>& options, bool denied) {
  std::vector<Message> signs;
  signs.reserve(options.size());
  for (const Expression& option : options) {
    signs.push_back(signsOf(option));
  }
  Message values = denied ? Message::excluded(std::move(signs)) : Message::alternatives(std::move(signs));
  if (!isRemainder(subject)) return testWords("equal", denied, subject).with("y", std::move(values));
  return testWords("remainder", denied, subject.operands[0])
      .with("divisor", signsOf(subject.operands[1]))
      .with("y", std::move(values));
}

Message relationWords(const Expression& left, Relation relation, const Expression& right) {
  if (relation == Relation::Equal || relation == Relation::NotEqual)
    return oneOfWords(left, {right}, relation == Relation::NotEqual);
  const bool isLess = relation == Relation::Less || relation == Relation::GreaterOrEqual;
  const bool denied = relation == Relation::GreaterOrEqual || relation == Relation::LessOrEqual;
  return testWords(isLess ? "less" : "greater", denied, left).with("y", signsOf(right));
}

Message joinedWords(const char* key, Message left, Message right) {
  return Message(key).with("a", std::move(left)).with("b", std::move(right));
}

Message chainWords(const Expression& chain) {
  Message words;
  for (size_t index = 0; index < chain.relations.size(); ++index) {
    Message link = relationWords(chain.operands[index], chain.relations[index], chain.operands[index + 1]);
    words = index == 0 ? std::move(link) : joinedWords("say.and", std::move(words), std::move(link));
  }
  return words;
}

// Empty for a condition that is no single test.
Message singleTestWords(const Expression& test, bool denied) {
  const std::vector<Expression>& parts = test.operands;
  if (test.kind == ExpressionKind::Divides)
    return testWords("divisible", denied, parts[1]).with("y", signsOf(parts[0]));
  if (test.kind == ExpressionKind::In && parts[1].kind == ExpressionKind::List &&
      canBeListed(parts[1].operands))
    return oneOfWords(parts[0], parts[1].operands, denied);
  if (test.kind == ExpressionKind::In && parts[1].kind == ExpressionKind::Range) {
    return testWords("between", denied, parts[0])
        .with("first", signsOf(parts[1].operands[0]))
        .with("last", signsOf(parts[1].operands[1]));
  }
  if (test.kind != ExpressionKind::Call) return {};
  const std::string& name = test.name.id;
  if (parts.size() == 1 && (name == "even" || name == "odd" || name == "prime"))
    return testWords(name, denied, parts[0]);
  if (parts.size() == 2 && name == "power_of")
    return testWords("power", denied, parts[1]).with("y", signsOf(parts[0]));
  return {};
}

// Words have no precedence, so a run of the other conjunction gets brackets.
Message operandWords(const Expression& operand, ExpressionKind within) {
  const bool isChain = operand.kind == ExpressionKind::Comparison && operand.relations.size() > 1;
  const ExpressionKind kind = isChain ? ExpressionKind::And : operand.kind;
  const bool needsBrackets = (kind == ExpressionKind::And || kind == ExpressionKind::Or) && kind != within;
  return needsBrackets ? Message("say.brackets").with("a", conditionWords(operand)) : conditionWords(operand);
}

}  // namespace

Message numberWords(const std::string& signs) {
  return lists("row,column,rows,columns", signs) ? Message("say.name." + signs) : proof::signsInWords(signs);
}

Message briefNumberWords(const std::string& signs) {
  return lists("row,column", signs) ? Message("say.brief." + signs) : numberWords(signs);
}

Message conditionWords(const Expression& condition) {
  constexpr size_t kLongestChain = 20;
  const std::vector<Expression>& parts = condition.operands;
  if (condition.kind == ExpressionKind::Comparison && parts.size() <= kLongestChain)
    return chainWords(condition);
  if (condition.kind == ExpressionKind::And || condition.kind == ExpressionKind::Or) {
    return joinedWords(condition.kind == ExpressionKind::And ? "say.and" : "say.or",
                       operandWords(parts[0], condition.kind), operandWords(parts[1], condition.kind));
  }
  const bool denied = condition.kind == ExpressionKind::Not;
  if (Message words = singleTestWords(denied ? parts[0] : condition, denied); !words.empty()) return words;
  if (!denied) return signsOf(condition);
  return Message("say.denied").with("a", conditionWords(parts[0]));
}

Message conditionWords(const std::string& condition) {
  return conditionWords(language::parseExpression(condition).value());
}

}  // namespace vidlicka::formula

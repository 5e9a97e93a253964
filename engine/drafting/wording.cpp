#include "drafting/writer.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/text.hpp"
#include "exercises/formula/formula_words.hpp"
#include "exercises/formula/reason.hpp"
#include "families/custom/family.hpp"
#include "families/custom/words.hpp"
#include "language/parser.hpp"
#include "language/syntax.hpp"
#include "play/advice.hpp"

namespace vidlicka::drafting {
namespace {

using language::Expression;
using language::ExpressionKind;

void addAlternatives(const Expression& condition, std::vector<const Expression*>& alternatives) {
  if (condition.kind != ExpressionKind::Or) return alternatives.push_back(&condition);
  for (const Expression& operand : condition.operands) {
    addAlternatives(operand, alternatives);
  }
}

// "(a mod 3, b mod 3) are (0, 1) or (2, 0)", and likewise for parities, which would take several lines in
// words. Empty for a condition of another shape.
Message testsSideBySide(const Expression& condition) {
  const std::vector<const Expression*> alternatives = alternativesOf(condition);
  const bool areParities = language::conjunctsOf(*alternatives.front()).front()->kind == ExpressionKind::Call;
  std::string subject;
  std::vector<Message> values;
  for (const Expression* alternative : alternatives) {
    std::vector<std::string> tested;
    std::vector<std::string> results;
    std::vector<Message> parities;
    for (const Expression* test : language::conjunctsOf(*alternative)) {
      const bool isParity = test->kind == ExpressionKind::Call && lists("even,odd", test->name.id);
      const bool isRemainder = test->relations == std::vector{language::Relation::Equal} &&
                               proof::isRemainder(test->operands[0]) &&
                               test->operands[1].kind == ExpressionKind::Number;
      if (!(areParities ? isParity : isRemainder)) return {};
      tested.push_back(proof::printGrouped(test->operands[0]));
      if (areParities) parities.emplace_back("draft.word." + test->name.id);
      if (!areParities) results.push_back(language::print(test->operands[1]));
    }
    const std::string own = "(" + join(tested, ", ") + ")";
    if (tested.size() < 2 || (!subject.empty() && own != subject)) return {};
    subject = own;
    values.push_back(areParities ? Message("say.brackets").with("a", Message::list(parities))
                                 : Message::literal("(" + join(results, ", ") + ")"));
  }
  if (alternatives.size() == 1 && areParities) return {};
  return Message(areParities ? "draft.parities" : "draft.remainders")
      .with("x", subject)
      .with("y", Message::alternatives(std::move(values)));
}

// In the author's words for its button, where there are any.
Message ownMoveWords(const language::MoveRule& rule, const written::MoveForm& form,
                     std::span<const Expression> numbers, const Notation& notation) {
  bool needsNames = false;
  const auto speaker = [&](const Expression& value, const Language& /*language*/) -> custom::SpokenValue {
    const auto index = static_cast<size_t>(std::ranges::find(form.parameters, value.name.spelling) -
                                           form.parameters.begin());
    if (value.kind == ExpressionKind::Name && index < numbers.size() &&
        numbers[index].kind == ExpressionKind::Number)
      return {std::to_string(numbers[index].number), numbers[index].number};
    needsNames = true;
    return {language::print(value)};
  };
  Message label = custom::spoken(rule.button, speaker);
  if (label.empty()) label = Message::literal(rule.label.spelling);
  std::vector<Message> values;
  for (size_t index = 0; index < numbers.size() && (needsNames || rule.button.empty()); ++index) {
    values.push_back(notation.math(form.parameters[index] + " = " + proof::printGrouped(numbers[index])));
  }
  return Message(values.empty() ? "draft.line.own" : "draft.line.ownWith")
      .with("move", label)
      .with("values", Message::list(values));
}

}  // namespace

std::vector<const Expression*> alternativesOf(const Expression& condition) {
  std::vector<const Expression*> alternatives;
  addAlternatives(condition, alternatives);
  return alternatives;
}

Message printedCondition(const Expression& condition) {
  if (Message compact = testsSideBySide(condition); !compact.empty()) return compact;
  const std::vector<Expression>& parts = condition.operands;
  const auto isJunction = [](const Expression& part) {
    return part.kind == ExpressionKind::And || part.kind == ExpressionKind::Or;
  };
  if (isJunction(condition)) {
    const auto side = [&](const Expression& part) {
      Message words = printedCondition(part);
      return isJunction(part) && part.kind != condition.kind ? Message("say.brackets").with("a", words)
                                                             : words;
    };
    const bool isAnd = condition.kind == ExpressionKind::And;
    if (isAnd && parts[0].kind == ExpressionKind::And) {
      std::vector<Message> earlier;
      for (const Expression* conjunct : language::conjunctsOf(parts[0])) {
        earlier.push_back(side(*conjunct));
      }
      return Message("say.and").with("a", Message::list(earlier)).with("b", side(parts[1]));
    }
    return Message(isAnd ? "say.and" : "say.or").with("a", side(parts[0])).with("b", side(parts[1]));
  }
  if (condition.kind != ExpressionKind::Comparison) return formula::conditionWords(condition);
  const bool equatesRemainder =
      condition.relations == std::vector{language::Relation::Equal} && proof::isRemainder(parts[0]);
  if (equatesRemainder && parts[1].kind == ExpressionKind::Number) return formula::conditionWords(condition);
  if (equatesRemainder && proof::isRemainder(parts[1]) &&
      language::print(parts[0].operands[1]) == language::print(parts[1].operands[1])) {
    return Message("draft.sameRemainder")
        .with("x", proof::printGrouped(parts[0].operands[0]))
        .with("y", proof::printGrouped(parts[1].operands[0]))
        .with("divisor", language::print(parts[0].operands[1]));
  }
  return Message::literal(proof::printGrouped(condition));
}

Message stepInDraft(const proof::GeneralStep& step, bool isOneHeap) {
  Message words;
  for (const proof::NumberChange& change : step) {
    const Message own =
        inVoice(formula::stepWords({change}, isOneHeap).arguments().front().value, kDraftVoice);
    words = words.empty() ? own : Message("draft.and").with("a", words).with("b", own);
  }
  return words;
}

std::vector<proof::ProofByCases::Case> joinedCases(const proof::ProofByCases& proof) {
  std::vector<proof::ProofByCases::Case> joined;
  for (const proof::ProofByCases::Case& one : proof.cases) {
    const auto takesIt = [&](const proof::ProofByCases::Case& earlier) {
      const Result<Expression> both = language::parseExpression(earlier.condition + " or " + one.condition);
      return proof.stepFor(earlier) == proof.stepFor(one) && both && !testsSideBySide(*both).empty();
    };
    const auto earlier = std::ranges::find_if(joined, takesIt);
    if (earlier == joined.end()) {
      joined.push_back(one);
    } else {
      earlier->condition += " or " + one.condition;
    }
  }
  return joined;
}

Message lineMoveWords(const Game& game, const written::Dialect& dialect, const written::ScriptLine& line,
                      const Notation& notation) {
  const written::MoveForm& form = dialect.forms[line.form];
  const std::span<const Expression> numbers = std::span(line.moves.operands.front().operands).subspan(1);
  if (const custom::CustomRules* own = custom::rulesOf(game)) {
    const std::vector<language::MoveRule>& rules = own->source().text.moves;
    const auto isIt = [&](const language::MoveRule& rule) { return rule.label.id == form.label; };
    return ownMoveWords(*std::ranges::find_if(rules, isIt), form, numbers, notation);
  }
  if (numbers.empty() || numbers.size() > 2) return {};
  const std::string first = proof::printGrouped(numbers.front());
  const std::string last = proof::printGrouped(numbers.back());
  if (dialect.shape == written::CallShape::Target)
    return Message("draft.line.go").with("to", notation.math("(" + first + ", " + last + ")"));
  if (form.label != "take") return {};
  if (numbers.size() == 1) return Message("cases.step.take.draft").with("y", notation.math(last));
  return Message("draft.line.takeFrom").with("heap", notation.math(first)).with("y", notation.math(last));
}

}  // namespace vidlicka::drafting

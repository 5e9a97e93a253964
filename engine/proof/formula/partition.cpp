#include "proof/formula/partition.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/text.hpp"
#include "families/custom/family.hpp"
#include "link/numbers.hpp"

namespace vidlicka::proof {
namespace {

using language::Expression;
using language::ExpressionKind;

bool isFixed(const Expression& expression) {
  return !language::contains(expression, [](const Expression& part) {
    return part.kind == ExpressionKind::Name || part.kind == ExpressionKind::Call;
  });
}

// The first number of "4..6", and the first after it.
std::optional<std::set<Number>> cutsOf(const Expression& range) {
  const auto isModest = [](const Expression& end) {
    return end.kind == ExpressionKind::Number && end.number >= 0 && end.number <= Rules::kLargestGain;
  };
  if (range.kind != ExpressionKind::Range || !std::ranges::all_of(range.operands, isModest))
    return std::nullopt;
  return std::set{range.operands[0].number, range.operands[1].number + 1};
}

// With the brackets that it needs beside a sign of comparison.
std::string sideOf(const Expression& side) {
  const std::string text = printGrouped(
      {.kind = ExpressionKind::Comparison, .operands = {side, {}}, .relations = {language::Relation::Less}});
  return text.substr(0, text.rfind(" < "));
}

}  // namespace

std::optional<Partition> Partition::of(const GamePtr& game, const Expression& formula) {
  Partition partition(game);
  return partition.addXor(formula) || partition.addTests(formula) ? std::optional(std::move(partition))
                                                                  : std::nullopt;
}

bool Partition::add(Question question) {
  constexpr size_t kMostQuestions = 4;
  if (std::ranges::contains(questions_, question.answers, &Question::answers)) return true;
  for (const std::string& answer : question.answers) {
    Result<FormulaClaim> test = FormulaClaim::read(*game_, answer);
    if (!test) return false;
    question.tests.push_back(std::move(*test));
  }
  questions_.push_back(std::move(question));
  return questions_.size() <= kMostQuestions;
}

bool Partition::addOrder(const std::string& left, const std::string& right) {
  return add({.answers = {left + " < " + right, left + " = " + right, left + " > " + right}});
}

bool Partition::addRemainder(const Expression& number, const Expression& divisor) {
  constexpr Number kLargestDivisor = 24;
  if (divisor.kind != ExpressionKind::Number || divisor.number < 2 || divisor.number > kLargestDivisor)
    return false;
  Question question{printGrouped(
      {.kind = ExpressionKind::Arithmetic, .operands = {number, divisor}, .op = language::Operator::Modulo})};
  for (Number remainder = 0; remainder < divisor.number; ++remainder) {
    question.answers.push_back(question.remainder + " = " + std::to_string(remainder));
  }
  return add(std::move(question));
}

bool Partition::hasRanges() const {
  return std::ranges::any_of(questions_, [](const Question& question) { return !question.cuts.empty(); });
}

bool Partition::addRanges(const std::string& number, std::set<Number> cuts) {
  if (const auto earlier = std::ranges::find(questions_, number, &Question::ranged);
      earlier != questions_.end()) {
    cuts.merge(earlier->cuts);
    questions_.erase(earlier);
  }
  Question question{.ranged = number, .cuts = cuts};
  std::optional<Number> first;
  for (const Number cut : cuts) {
    std::string test = " < " + std::to_string(cut);
    if (first) test = " in " + join({std::to_string(*first), std::to_string(cut - 1)}, "..");
    if (first == cut - 1) test = " = " + std::to_string(*first);
    question.answers.push_back(number + test);
    first = cut;
  }
  question.answers.push_back(number + " > " + std::to_string(*cuts.rbegin() - 1));
  return add(std::move(question));
}

// Where an XOR is not 0, some term is larger than the XOR of the others. Each is a name or its remainder.
bool Partition::addXor(const Expression& condition) {
  const auto isXor = [](const Expression& part) {
    return part.kind == ExpressionKind::Arithmetic && part.op == language::Operator::Xor;
  };
  if (condition.kind != ExpressionKind::Comparison ||
      condition.relations != std::vector{language::Relation::Equal} || !isXor(condition.operands[0]) ||
      printGrouped(condition.operands[1]) != "0")
    return false;
  std::vector<const Expression*> terms{&condition.operands.front()};
  while (isXor(*terms.front())) {
    const Expression& sum = *terms.front();
    terms.front() = &sum.operands[1];
    terms.insert(terms.begin(), &sum.operands.front());
  }
  std::vector<std::string> texts;
  for (const Expression* term : terms) {
    if ((isRemainder(*term) ? term->operands.front() : *term).kind != ExpressionKind::Name) return false;
    texts.push_back(isRemainder(*term) ? "(" + printGrouped(*term) + ")" : printGrouped(*term));
  }
  Question question{.answers = {printGrouped(condition)}};
  for (size_t index = 0; index < terms.size(); ++index) {
    std::vector<std::string> others = texts;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
    const std::string rest = join(others, " xor ");
    question.answers.push_back(join({texts[index], rest}, " > "));
    const bool isWhole = !isRemainder(*terms[index]);
    const std::string name = isWhole ? texts[index] : printGrouped(terms[index]->operands.front());
    remedies_.emplace_back(name, isWhole ? rest : join({name, " - ", texts[index], " + (", rest, ")"}, ""));
  }
  return add(std::move(question));
}

bool Partition::addTests(const Expression& condition) {
  const std::vector<Expression>& parts = condition.operands;
  const auto isSettled = [&](const Expression& side) {
    return isFixed(side) || (isRemainder(side) && addRemainder(side.operands[0], side.operands[1]));
  };
  switch (condition.kind) {
    case ExpressionKind::And:
    case ExpressionKind::Or:
    case ExpressionKind::Not:
      return std::ranges::all_of(parts, [&](const Expression& part) { return addTests(part); });
    case ExpressionKind::Divides: return addRemainder(parts[1], parts[0]);
    case ExpressionKind::In:
      if (const std::optional<std::set<Number>> cuts = cutsOf(parts[1]);
          cuts && parts[0].kind == ExpressionKind::Name)
        return addRanges(printGrouped(parts[0]), *cuts);
      return std::ranges::all_of(parts, isSettled);
    case ExpressionKind::Comparison:
      if (std::ranges::any_of(parts, isRemainder)) return std::ranges::all_of(parts, isSettled);
      return parts.size() == 2 && addOrder(sideOf(parts[0]), sideOf(parts[1]));
    case ExpressionKind::Call: {
      const custom::CustomRules* own = custom::rulesOf(*game_);
      const bool isHidden = own != nullptr && own->source().text.helper(condition.name.id) != nullptr;
      if (!lists("even,odd", condition.name.id) || isHidden) return false;
      const std::string number = "(" + printGrouped(parts.front()) + ")";
      return add({.answers = {"even" + number, "odd" + number}});
    }
    default: return false;
  }
}

Partition::Part Partition::partOf(const State& state) const {
  Part part;
  for (const Question& question : questions_) {
    const auto isTrue = [&](const FormulaClaim& test) { return test.isTrueIn(state).value_or(false); };
    const auto answer = std::ranges::find_if(question.tests, isTrue);
    if (answer == question.tests.end()) return {};
    part.push_back(static_cast<int>(answer - question.tests.begin()));
  }
  return part;
}

bool Partition::contains(const Part& part, const State& state) const {
  for (size_t index = 0; index < part.size(); ++index) {
    if (!questions_[index].tests[part[index]].isTrueIn(state).value_or(false)) return false;
  }
  return true;
}

std::string Partition::conditionOf(const std::set<Part>& parts) const {
  // Parts that differ only in one remainder are said together.
  const auto asksRemainder = [](const Question& question) { return !question.remainder.empty(); };
  // With two, each pair of remainders reads better by itself.
  const bool hasOne = std::ranges::count_if(questions_, asksRemainder) == 1;
  const size_t listed =
      hasOne ? std::ranges::find_if(questions_, asksRemainder) - questions_.begin() : questions_.size();
  std::map<Part, Numbers> remaindersOf;
  for (Part part : parts) {
    const int remainder = listed < part.size() ? std::exchange(part[listed], 0) : 0;
    remaindersOf[part].push_back(remainder);
  }
  std::vector<std::string> alternatives;
  for (const auto& [part, remainders] : remaindersOf) {
    std::vector<std::string> answers;
    answers.reserve(part.size());
    for (size_t index = 0; index < part.size(); ++index) {
      answers.push_back(questions_[index].answers[index == listed ? remainders.front() : part[index]]);
    }
    if (remainders.size() > 1)
      answers[listed] = questions_[listed].remainder + " in [" + writeNumbers(remainders, ", ") + "]";
    alternatives.push_back(join(answers, " and "));
  }
  return join(alternatives, " or ");
}

}  // namespace vidlicka::proof

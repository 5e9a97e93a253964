#include "proof/automata/translator.hpp"

#include <string>
#include <utility>

#include "language/formula.hpp"
#include "language/limits.hpp"

namespace vidlicka::automata {
namespace {

using language::Expression;
using language::ExpressionKind;
using language::Operator;
using language::Relation;

constexpr int kWorkPerNode = 20;
// Written out, the values of a `for` may be multiplied with, or be places in a list.
constexpr Integer kLongestRangeWrittenOut = 16;

bool isShortRange(const Term& first, const Term& last) {
  return first.isConstant() && last.isConstant() && last.constant - kLongestRangeWrittenOut < first.constant;
}

std::int64_t sizeOf(const Symbolic& symbolic) {
  std::int64_t size = 1;
  for (const Symbolic& item : symbolic.items) {
    size += sizeOf(item);
  }
  return size;
}

}  // namespace

Symbolic Symbolic::of(const language::Datum& datum) {
  Symbolic made{{datum.number}, datum.isList};
  made.items.reserve(datum.items.size());
  for (const language::Datum& item : datum.items) {
    made.items.push_back(of(item));
  }
  return made;
}

Symbolic Translator::unsupported() {
  math_.giveUp();
  return {};
}

Symbolic Translator::named(std::string_view id) {
  const Symbolic* found = nullptr;
  for (const Local& local : locals_) {
    if (local.id == id) found = &local.value;
  }
  if (found == nullptr) found = &globals[names_.indexOf(id)];
  return math_.spend(kWorkPerNode * sizeOf(*found)) ? *found : Symbolic();
}

Automaton Translator::outerCondition(const Expression& expression) {
  std::vector<Local> hidden = std::exchange(locals_, {});
  Automaton result = condition(expression);
  locals_ = std::move(hidden);
  return result;
}

Automaton Translator::condition(const Expression& expression) {
  if (!math_.spend(kWorkPerNode)) return {};
  const std::vector<Expression>& parts = expression.operands;
  switch (expression.kind) {
    case ExpressionKind::Stuck: return stuck;
    case ExpressionKind::Not: return !condition(parts[0]);
    case ExpressionKind::Comparison: return comparison(expression);
    case ExpressionKind::In: return membership(expression);
    case ExpressionKind::And: {
      const Automaton first = condition(parts[0]);
      return first.isEmpty() ? first : math_.both(first, condition(parts[1]));
    }
    case ExpressionKind::Or: {
      const Automaton first = condition(parts[0]);
      return first.isEverything() ? first : math_.either(first, condition(parts[1]));
    }
    case ExpressionKind::Divides: {
      const std::vector<Symbolic> numbers = operandsOf(expression);
      if (!numbers[0].term.isConstant()) math_.giveUp();
      return math_.divides(numbers[0].term.constant, numbers[1].term);
    }
    case ExpressionKind::Call:
      if (std::optional<Automaton> tested = test(expression)) return std::move(*tested);
      break;
    default: break;
  }
  return !math_.equal(value(expression).term, {});
}

Symbolic Translator::value(const Expression& expression) {
  if (!math_.spend(kWorkPerNode)) return {};
  const std::vector<Expression>& parts = expression.operands;
  switch (expression.kind) {
    case ExpressionKind::Number: return {math_.sum({}, {expression.number})};
    case ExpressionKind::Name: return named(expression.name.id);
    case ExpressionKind::Player: return {player};
    case ExpressionKind::Negate: return {math_.difference({}, value(parts[0]).term)};
    case ExpressionKind::Slice: return slice(expression);
    case ExpressionKind::Call: return call(expression);
    case ExpressionKind::List:
    case ExpressionKind::Pair: return {.isList = true, .items = operandsOf(expression)};
    case ExpressionKind::Arithmetic:
    case ExpressionKind::Range:
    case ExpressionKind::Index: {
      std::vector<Symbolic> two = operandsOf(expression);
      if (expression.kind == ExpressionKind::Arithmetic) return arithmetic(expression.op, two[0], two[1]);
      if (expression.kind == ExpressionKind::Range) return range(two[0].term, two[1].term);
      const Symbolic* item = itemOf(two[0], two[1].term);
      return item != nullptr ? *item : Symbolic();
    }
    case ExpressionKind::Conditional: {
      const Automaton holds = condition(parts[0]);
      if (holds.tracks.empty()) return value(parts[holds.isEverything() ? 1 : 2]);
      const Symbolic ifTrue = value(parts[1]);
      return choice(holds, ifTrue, value(parts[2]));
    }
    case ExpressionKind::Comprehension: {
      Symbolic list{.isList = true};
      forEach(expression.clauses, Ranges::WrittenOut, {}, [&](const Round& round) {
        list.items.push_back(round.guard.isEverything() ? value(parts[0]) : unsupported());
      });
      return list;
    }
    default: return {math_.choice(condition(expression), {1}, {0})};
  }
}

Symbolic* Translator::itemOf(Symbolic& list, const Term& place) {
  if (place.isConstant() && place.constant >= 1 && place.constant <= std::ssize(list.items))
    return &list.items[static_cast<size_t>(place.constant - 1)];
  math_.giveUp();
  return nullptr;
}

Symbolic Translator::slice(const Expression& expression) {
  std::vector<Symbolic> operands = operandsOf(expression);
  Symbolic part = range(operands[1].term, operands[2].term);
  for (Symbolic& place : part.items) {
    if (const Symbolic* item = itemOf(operands[0], place.term)) place = *item;
  }
  return part;
}

Symbolic Translator::range(const Term& first, const Term& last) {
  const Term span = math_.difference(last, first);
  if (!span.isConstant() || span.constant >= language::kMostStoredItems) return unsupported();
  Symbolic list{.isList = true};
  for (Integer offset = 0; offset <= span.constant && math_.spend(kWorkPerNode); ++offset) {
    list.items.push_back({math_.sum(first, {offset})});
  }
  return list;
}

Symbolic Translator::choice(const Automaton& test, const Symbolic& ifTrue, const Symbolic& ifFalse) {
  if (!ifTrue.isList) return {math_.choice(test, ifTrue.term, ifFalse.term)};
  if (ifTrue.items.size() != ifFalse.items.size()) return unsupported();
  Symbolic list = ifTrue;
  for (size_t index = 0; index < list.items.size(); ++index) {
    list.items[index] = choice(test, ifTrue.items[index], ifFalse.items[index]);
  }
  return list;
}

Symbolic Translator::arithmetic(Operator op, const Symbolic& left, const Symbolic& right) {
  if (left.isList || right.isList) {
    if (op != Operator::Add) return unsupported();
    Symbolic joined = left;
    joined.items.insert(joined.items.end(), right.items.begin(), right.items.end());
    return joined;
  }
  const Term& a = left.term;
  const Term& b = right.term;
  if (op == Operator::Add || op == Operator::Subtract) return {math_.sum(a, b, op == Operator::Add ? 1 : -1)};
  if (op == Operator::Multiply && a.isConstant()) return {math_.sum({}, b, a.constant)};
  if (op == Operator::Multiply && b.isConstant()) return {math_.sum({}, a, b.constant)};
  if (a.isConstant() && b.isConstant())
    return computed({.kind = ExpressionKind::Arithmetic, .op = op}, {left, right});
  if (op == Operator::Xor) return {math_.exclusiveOr(a, b)};
  if (!b.isConstant() || b.constant <= 0) return unsupported();
  if (op == Operator::Divide) return {math_.quotient(a, b.constant)};
  return op == Operator::Modulo ? Symbolic{math_.remainder(a, b.constant)} : unsupported();
}

Automaton Translator::equal(const Symbolic& left, const Symbolic& right) {
  if (!left.isList) return math_.equal(left.term, right.term);
  Automaton same = Automaton::constant(left.items.size() == right.items.size());
  for (size_t index = 0; index < left.items.size() && !same.isEmpty(); ++index) {
    same = math_.both(same, equal(left.items[index], right.items[index]));
  }
  return same;
}

Automaton Translator::related(Relation relation, const Symbolic& left, const Symbolic& right) {
  if (relation == Relation::Equal) return equal(left, right);
  if (relation == Relation::NotEqual) return !equal(left, right);
  if (left.isList) math_.giveUp();
  if (relation == Relation::Less) return math_.less(left.term, right.term);
  if (relation == Relation::Greater) return math_.less(right.term, left.term);
  return relation == Relation::LessOrEqual ? math_.atMost(left.term, right.term)
                                           : math_.atMost(right.term, left.term);
}

Automaton Translator::comparison(const Expression& chain) {
  Automaton holds = Automaton::constant(true);
  Symbolic left = value(chain.operands.front());
  for (size_t index = 0; index < chain.relations.size() && !holds.isEmpty(); ++index) {
    Symbolic right = value(chain.operands[index + 1]);
    holds = math_.both(holds, related(chain.relations[index], left, right));
    left = std::move(right);
  }
  return holds;
}

Automaton Translator::between(const Term& first, const Term& middle, const Term& last) {
  const Automaton fromFirst = math_.atMost(first, middle);
  return math_.both(fromFirst, math_.atMost(middle, last));
}

Automaton Translator::membership(const Expression& in) {
  const Symbolic sought = value(in.operands[0]);
  const Expression& list = in.operands[1];
  if (list.kind == ExpressionKind::Range) {
    const std::vector<Symbolic> ends = operandsOf(list);
    return between(ends[0].term, sought.term, ends[1].term);
  }
  Automaton found;
  for (const Symbolic& item : value(list).items) {
    found = math_.either(found, equal(sought, item));
  }
  return found;
}

void Translator::give(const std::vector<language::Name>& names, const Symbolic& given) {
  if (names.size() > 1 && given.items.size() != names.size()) math_.giveUp();
  for (size_t index = 0; index < names.size() && !math_.hasGivenUp(); ++index) {
    locals_.push_back({names[index].id, names.size() == 1 ? given : given.items[index]});
  }
}

void Translator::forEach(std::span<const language::Clause> clauses, Ranges ranges, const Round& round,
                         const Body& body) {
  if (round.guard.isEmpty() || !math_.spend(kWorkPerNode)) return;
  if (clauses.empty()) return body(round);
  const language::Clause& clause = clauses.front();
  const auto goOn = [&](const Symbolic& given, const Round& next) {
    const size_t outer = locals_.size();
    give(clause.names, given);
    forEach(clauses.subspan(1), ranges, next, body);
    locals_.resize(outer);
  };
  if (clause.kind == language::ClauseKind::Let) return goOn(value(clause.value), round);
  if (clause.kind == language::ClauseKind::If)
    return goOn({}, {math_.both(round.guard, condition(clause.value)), round.chosen});

  if (clause.value.kind == ExpressionKind::Range && ranges == Ranges::MayStayOpen) {
    const std::vector<Symbolic> ends = operandsOf(clause.value);
    if (!isShortRange(ends[0].term, ends[1].term)) {
      Round next{{}, round.chosen};
      const Term chosen = Term::of(next.chosen.emplace_back(math_.newVariable()));
      next.guard = math_.both(round.guard, between(ends[0].term, chosen, ends[1].term));
      return goOn({chosen}, next);
    }
  }
  for (const Symbolic& item : value(clause.value).items) {
    goOn(item, round);
  }
}

using language::Expression;
using language::ExpressionKind;
using language::Function;

std::vector<Symbolic> Translator::operandsOf(const Expression& expression) {
  std::vector<Symbolic> values;
  values.reserve(expression.operands.size());
  for (const Expression& operand : expression.operands) {
    values.push_back(value(operand));
  }
  return values;
}

void Translator::inHelper(const language::Helper& helper, const Expression& call,
                          const std::function<void()>& body) {
  std::vector<Local> arguments;
  for (Symbolic& argument : operandsOf(call)) {
    arguments.push_back({helper.parameters[arguments.size()].id, std::move(argument)});
  }
  locals_.swap(arguments);
  body();
  locals_.swap(arguments);
}

// Where some item of the list has the truth value that is sought.
Automaton Translator::someItem(const Expression& list, bool sought) {
  Automaton found;
  if (list.kind != ExpressionKind::Comprehension) {
    for (const Symbolic& item : value(list).items) {
      found = math_.either(found, math_.equal(item.term, {sought ? 1 : 0}));
    }
    return found;
  }
  forEach(list.clauses, Ranges::MayStayOpen, {}, [&](const Round& round) {
    const Automaton holds = condition(list.operands.front());
    const Automaton here = math_.both(round.guard, sought ? holds : !holds);
    found = math_.either(found, math_.exists(round.chosen, here));
  });
  return found;
}

// Empty for a call that has no automaton of its own.
std::optional<Automaton> Translator::test(const Expression& call) {
  if (const language::Helper* helper = rules_.helper(call.name.id)) {
    Automaton holds;
    inHelper(*helper, call, [&] { holds = condition(helper->body); });
    return holds;
  }
  switch (*language::functionNamed(call.name.id)) {
    case Function::Any: return someItem(call.operands.front(), true);
    case Function::All: return !someItem(call.operands.front(), false);
    case Function::Even: return math_.divides(2, value(call.operands.front()).term);
    case Function::Odd: return !math_.divides(2, value(call.operands.front()).term);
    case Function::PowerOf: {
      const std::vector<Symbolic> numbers = operandsOf(call);
      if (!numbers[0].term.isConstant()) math_.giveUp();
      if (!numbers[1].term.isConstant()) return math_.isPowerOf(numbers[0].term.constant, numbers[1].term);
      return math_.equal(computed({.kind = ExpressionKind::Call, .name = call.name}, numbers).term, {1});
    }
    default: return std::nullopt;
  }
}

Symbolic Translator::call(const Expression& call) {
  if (const language::Helper* helper = rules_.helper(call.name.id)) {
    Symbolic result;
    inHelper(*helper, call, [&] { result = value(helper->body); });
    return result;
  }
  if (const std::optional<Automaton> holds = test(call)) return {math_.choice(*holds, {1}, {0})};
  Function function = *language::functionNamed(call.name.id);
  if (function == Function::Count && call.operands.size() == 1) function = Function::Sum;
  if (function == Function::Sum && call.operands.front().kind == ExpressionKind::Comprehension)
    return total(call.operands.front());
  const std::vector<Symbolic> arguments = operandsOf(call);
  const Symbolic& first = arguments.front();
  switch (function) {
    case Function::Sum:
    case Function::Min:
    case Function::Max:
    case Function::Xor: return folded(function, first.isList ? first.items : arguments);
    case Function::Abs: return folded(Function::Max, {first, {math_.difference({}, first.term)}});
    case Function::Len: return {{std::ssize(first.items)}};
    case Function::Places: return range({1}, {std::ssize(first.items)});
    default: return computed({.kind = ExpressionKind::Call, .name = call.name}, arguments);
  }
}

// Of a comprehension, whose length need not be known.
Symbolic Translator::total(const Expression& list) {
  Term sum;
  forEach(list.clauses, Ranges::WrittenOut, {}, [&](const Round& round) {
    sum = math_.sum(sum, math_.choice(round.guard, value(list.operands.front()).term, {}));
  });
  return {sum};
}

Symbolic Translator::folded(Function function, const std::vector<Symbolic>& arguments) {
  const bool accumulates = function == Function::Sum || function == Function::Xor;
  if (arguments.empty()) return accumulates ? Symbolic() : unsupported();
  if (arguments.front().isList) return unsupported();
  Term result = arguments.front().term;
  for (const Symbolic& next : std::span(arguments).subspan(1)) {
    if (accumulates) {
      const auto op = function == Function::Sum ? language::Operator::Add : language::Operator::Xor;
      result = arithmetic(op, {result}, next).term;
      continue;
    }
    const Automaton rises = math_.less(result, next.term);
    result = math_.choice(function == Function::Max ? rises : !rises, next.term, result);
  }
  return {result};
}

// Any operation will do on known numbers, since the evaluator can do it.
Symbolic Translator::computed(Expression operation, const std::vector<Symbolic>& operands) {
  constexpr int kWorkOfCompiling = 2000;
  std::vector<language::Input> inputs;
  std::vector<Integer> numbers;
  for (const Symbolic& operand : operands) {
    if (operand.isList || !operand.term.isConstant()) return unsupported();
    const std::string name = "x" + std::to_string(inputs.size());
    inputs.push_back({name});
    numbers.push_back(operand.term.constant);
    operation.operands.push_back({.kind = ExpressionKind::Name, .name = {name, name}});
  }
  if (!math_.spend(kWorkOfCompiling)) return {};
  const auto compiled = language::Formula::over(std::move(operation), inputs, language::Wanted::Anything);
  if (!compiled) return unsupported();
  const Result<language::Datum> result = compiled->datum(numbers);
  return result && math_.spend(compiled->workDone()) ? Symbolic::of(*result) : unsupported();
}

}  // namespace vidlicka::automata

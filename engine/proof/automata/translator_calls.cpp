#include <string>
#include <utility>

#include "language/formula.hpp"
#include "proof/automata/translator.hpp"

namespace vidlicka::automata {

using formula::Expression;
using formula::Function;
using formula::Kind;

std::vector<Symbolic> Translator::operandsOf(const Expression& expression) {
  std::vector<Symbolic> values;
  values.reserve(expression.operands.size());
  for (const Expression& operand : expression.operands) {
    values.push_back(value(operand));
  }
  return values;
}

void Translator::inHelper(const formula::Helper& helper, const Expression& call,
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
  if (list.kind != Kind::Comprehension) {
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
  if (const formula::Helper* helper = rules_.helper(call.name.id)) {
    Automaton holds;
    inHelper(*helper, call, [&] { holds = condition(helper->body); });
    return holds;
  }
  switch (*formula::functionNamed(call.name.id)) {
    case Function::Any: return someItem(call.operands.front(), true);
    case Function::All: return !someItem(call.operands.front(), false);
    case Function::Even: return math_.divides(2, value(call.operands.front()).term);
    case Function::Odd: return !math_.divides(2, value(call.operands.front()).term);
    case Function::PowerOf: {
      const std::vector<Symbolic> numbers = operandsOf(call);
      if (!numbers[0].term.isConstant()) math_.giveUp();
      if (!numbers[1].term.isConstant()) return math_.isPowerOf(numbers[0].term.constant, numbers[1].term);
      return math_.equal(computed({.kind = Kind::Call, .name = call.name}, numbers).term, {1});
    }
    default: return std::nullopt;
  }
}

Symbolic Translator::call(const Expression& call) {
  if (const formula::Helper* helper = rules_.helper(call.name.id)) {
    Symbolic result;
    inHelper(*helper, call, [&] { result = value(helper->body); });
    return result;
  }
  if (const std::optional<Automaton> holds = test(call)) return {math_.choice(*holds, {1}, {0})};
  const Function function = *formula::functionNamed(call.name.id);
  if (function == Function::Sum && call.operands.front().kind == Kind::Comprehension)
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
    default: return computed({.kind = Kind::Call, .name = call.name}, arguments);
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
      const auto op = function == Function::Sum ? formula::Operator::Add : formula::Operator::Xor;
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
  std::vector<formula::Input> inputs;
  std::vector<Integer> numbers;
  for (const Symbolic& operand : operands) {
    if (operand.isList || !operand.term.isConstant()) return unsupported();
    const std::string name = "x" + std::to_string(inputs.size());
    inputs.push_back({name});
    numbers.push_back(operand.term.constant);
    operation.operands.push_back({.kind = Kind::Name, .name = {name, name}});
  }
  if (!math_.spend(kWorkOfCompiling)) return {};
  const auto compiled = formula::Formula::over(std::move(operation), inputs, formula::Wanted::Anything);
  if (!compiled) return unsupported();
  const Result<formula::Datum> result = compiled->datum(numbers);
  return result && math_.spend(compiled->workDone()) ? Symbolic::of(*result) : unsupported();
}

}  // namespace vidlicka::automata

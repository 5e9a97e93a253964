#include <utility>

#include "language/expression_compiler.hpp"

namespace vidlicka::formula {

void ExpressionCompiler::forEach(const std::vector<Clause>& clauses, const Body& body) {
  const auto [schedule, isNew] = schedules_.try_emplace(&clauses);
  if (isNew) schedule->second = stepsWithEarlyTests(clauses);
  Walk whole{schedule->second, body, false};
  walk(whole, 0);
}

void ExpressionCompiler::forEachInOrder(const std::vector<Clause>& clauses, const Body& body) {
  const auto [schedule, isNew] = schedules_.try_emplace(&clauses);
  if (isNew) schedule->second = stepsInOrder(clauses);
  Walk whole{schedule->second, body, true};
  walk(whole, 0);
}

// Writes the steps up to the next `for`, whose body is all the rest.
void ExpressionCompiler::walk(Walk& walk, size_t from) {
  const size_t outer = locals_.size();
  Label skip;
  size_t index = from;
  for (; index < walk.steps.size() && walk.steps[index].clause->kind != ClauseKind::For; ++index) {
    const Step& next = walk.steps[index];
    if (!step(next.clause->value.at)) break;
    if (next.clause->kind == ClauseKind::Let) {
      const Operand given = value(next.clause->value);
      give(next.clause->names, walk.bodyChangesPosition ? snapshot(given) : given);
    } else if (!walk.settled[index]) {
      const int start = out_.size();
      jumpIf(false, *next.condition, skip);
      if (next.isEarly()) walk.settled[next.original] = !out_.rescueFrom(start);
    }
  }
  if (step(out_.at)) index == walk.steps.size() ? walk.body() : walkFor(walk, index);
  out_.bind(skip);
  locals_.resize(outer);
}

void ExpressionCompiler::walkFor(Walk& walk, size_t index) {
  const Clause& clause = *walk.steps[index].clause;
  const bool isDirect = names_.isPositionList(clause.value) && !local(clause.value.name.id);
  const int list = isDirect ? names_.indexOf(clause.value.name.id) : -1;
  const ItemBody round = [&](Operand item, Operand place) {
    const size_t outer = locals_.size();
    give(clause.names, item);
    rounds_.push_back({&clause, item, place, list});
    this->walk(walk, index + 1);
    rounds_.pop_back();
    locals_.resize(outer);
  };
  const Location outer = std::exchange(out_.at, clause.names.front().at);
  height_ += 2;
  if (isDirect && walk.bodyChangesPosition) {
    forEachItemOf(listToWalk(list), round);
  } else {
    forEachItem(clause.value, walk.bodyChangesPosition, round);
  }
  height_ -= 2;
  out_.at = outer;
}

void ExpressionCompiler::give(const std::vector<Name>& names, Operand value) {
  if (names.size() == 1) return locals_.push_back({names.front().id, value});
  const Location outer = std::exchange(out_.at, names.front().at);
  const Operand count = out_.constant(static_cast<Word>(names.size()));
  const bool fits = value.known != Known::Nothing && out_.valueOf(out_.length(value)) == out_.valueOf(count);
  if (!fits) out_.emit(Op::RequireLength, Assembler::kZero, value, count);
  Word place = 0;
  for (const Name& name : names) {
    step(name.at);
    locals_.push_back({name.id, out_.item(value, out_.constant(++place))});
  }
  out_.at = outer;
}

void ExpressionCompiler::forEachItem(const Expression& list, bool stable, const ItemBody& body) {
  const auto read = [&](const Expression& expression) {
    return stable ? snapshot(value(expression)) : value(expression);
  };
  const auto count = [&](Operand number) { body(number, number); };
  if (list.kind == Kind::Range) {
    const Operand first = read(list.operands[0]);
    return out_.loop(first, read(list.operands[1]), count);
  }
  if (calls(list, Function::Places))
    return out_.loop(Assembler::kOne, out_.length(value(list.operands[0])), count);
  forEachItemOf(read(list), body);
}

void ExpressionCompiler::forEachItemOf(Operand list, const ItemBody& body) {
  out_.loop(Assembler::kOne, out_.length(list), [&](Operand place) { body(out_.item(list, place), place); });
}

void ExpressionCompiler::forEachArgument(const Expression& call, const std::function<void(Operand)>& body) {
  const Expression& first = call.operands.front();
  if (call.operands.size() > 1) {
    for (const Expression& argument : call.operands) {
      body(value(argument));
    }
  } else if (first.kind == Kind::Comprehension) {
    forEach(first.clauses, [&] { body(value(first.operands.front())); });
  } else {
    forEachItem(first, false, [&](Operand item, Operand /*place*/) { body(item); });
  }
}

}  // namespace vidlicka::formula

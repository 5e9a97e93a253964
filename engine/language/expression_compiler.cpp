#include "language/expression_compiler.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "language/limits.hpp"

namespace vidlicka::language {
namespace {

// Past this, loops stay loops: more code would no longer fit a processor's cache, or compile at once.
constexpr int kMostStepsToUnroll = 30'000;

Relation negation(Relation relation) {
  constexpr std::array kNegations{Relation::NotEqual, Relation::Equal,       Relation::GreaterOrEqual,
                                  Relation::Greater,  Relation::LessOrEqual, Relation::Less};
  return kNegations[std::to_underlying(relation)];
}

}  // namespace

bool ExpressionCompiler::step(Location at) {
  if (++steps_ > kMostStepsToUnroll) out_.unrolls = false;
  if (steps_ > kMostCompileSteps || height_ > kMostExpandedHeight) fault_.report(at, "formula.tooComplex");
  return !fault_ && out_.isReachable();
}

const ExpressionCompiler::Local* ExpressionCompiler::local(std::string_view id) const {
  for (size_t index = locals_.size(); index-- > firstLocal_;) {
    if (locals_[index].id == id) return &locals_[index];
  }
  return nullptr;
}

Operand ExpressionCompiler::value(const Expression& expression) {
  if (!step(expression.at)) return Assembler::kZero;
  const Location outer = std::exchange(out_.at, expression.at);
  ++height_;
  const Operand result = out_.fold([&] { return compute(expression); });
  --height_;
  out_.at = outer;
  return result;
}

Operand ExpressionCompiler::compute(const Expression& expression) {
  const std::vector<Expression>& parts = expression.operands;
  switch (expression.kind) {
    case ExpressionKind::Number: return out_.constant(expression.number);
    case ExpressionKind::Player: return player_;
    case ExpressionKind::Stuck: return stuck_;
    case ExpressionKind::Name: {
      if (const Local* found = local(expression.name.id)) return found->value;
      const int index = names_.indexOf(expression.name.id);
      if (!flaggedItems_.contains(index)) return globals_[index];
      return out_.list([&](const auto& push) {
        forEachFlagged(index, [&](Operand item, Operand /*place*/) { push(item); });
      });
    }
    case ExpressionKind::Negate: return out_.compute(Op::Subtract, 0, Assembler::kZero, value(parts[0]));
    case ExpressionKind::Not:
    case ExpressionKind::And:
    case ExpressionKind::Or:
    case ExpressionKind::Comparison: return truthValue(expression);
    case ExpressionKind::In: return membership(expression);
    case ExpressionKind::Conditional: return choice(expression);
    case ExpressionKind::List:
    case ExpressionKind::Pair:
    case ExpressionKind::Comprehension: return listOf(expression);
    case ExpressionKind::Call: return call(expression);
    case ExpressionKind::Arithmetic:
    case ExpressionKind::Divides:
    case ExpressionKind::Range:
    case ExpressionKind::Index:
    case ExpressionKind::Slice: break;
  }
  const Operand left = value(parts[0]);
  const Operand right = value(parts[1]);
  if (expression.kind == ExpressionKind::Arithmetic) return arithmetic(expression.op, left, right);
  if (expression.kind == ExpressionKind::Divides) return out_.compute(Op::Divides, 0, left, right);
  if (expression.kind == ExpressionKind::Range) return out_.compute(Op::Range, 1, left, right);
  if (expression.kind == ExpressionKind::Index) return out_.item(left, right);
  return out_.compute(Op::Slice, std::max(left.depth, 1), left, right, value(parts[2]));
}

Operand ExpressionCompiler::arithmetic(Operator op, Operand left, Operand right) {
  constexpr std::array kOps{Op::Add, Op::Subtract, Op::Multiply, Op::Divide, Op::Modulo, Op::Power, Op::Xor};
  const int depth = std::max(left.depth, right.depth);
  if (depth == 0) return out_.compute(kOps[std::to_underlying(op)], 0, left, right);
  if (op == Operator::Add) return out_.compute(Op::Join, depth, left, right);
  if (left.depth == 0) std::swap(left, right);
  return out_.compute(Op::Repeat, depth, left, right);
}

Operand ExpressionCompiler::truthValue(const Expression& condition) {
  const Operand result = out_.variable(Assembler::kZero);
  Label isFalse;
  jumpIf(false, condition, isFalse);
  out_.emit(Op::Copy, result, Assembler::kOne);
  out_.bind(isFalse);
  return result;
}

Operand ExpressionCompiler::choice(const Expression& conditional) {
  Operand result = out_.fresh();
  const auto branch = [&](const Expression& expression) {
    const Operand chosen = value(expression);
    result.depth = std::max(result.depth, chosen.depth);
    out_.emit(Op::Copy, result, chosen);
  };
  Label otherwise;
  Label done;
  jumpIf(false, conditional.operands[0], otherwise);
  branch(conditional.operands[1]);
  out_.jump(done);
  out_.bind(otherwise);
  branch(conditional.operands[2]);
  out_.bind(done);
  return result;
}

Operand ExpressionCompiler::listOf(const Expression& literal) {
  const std::vector<Expression>& items = literal.operands;
  if (items.size() == 2) {
    const Operand first = value(items[0]);
    const Operand second = value(items[1]);
    return out_.compute(Op::Pair, std::max(first.depth, second.depth) + 1, first, second);
  }
  return out_.list([&](const auto& push) {
    if (literal.kind == ExpressionKind::Comprehension)
      return forEach(literal.clauses, [&] { push(value(items[0])); });
    for (const Expression& item : items) {
      push(value(item));
    }
  });
}

Operand ExpressionCompiler::membership(const Expression& in) {
  if (in.operands[1].kind == ExpressionKind::Range) return truthValue(in);
  Operand sought = value(in.operands[0]);
  const Expression& among = in.operands[1];
  const int name = flaggedListOf(among);
  const bool isFlagged = name >= 0;
  const Operand list = isFlagged ? flaggedItems_[name] : value(among);
  if (!isFlagged && (list.known != Known::Shape || !out_.unrolls)) {
    sought.depth = std::max(sought.depth, list.depth - 1);
    return out_.compute(Op::Contains, 0, sought, list);
  }
  // Item by item, so that each test is seen to read one number of the position.
  const Operand result = out_.variable(Assembler::kOne);
  Label found;
  forEachItemOf(list, [&](Operand item, Operand place) {
    if (!step(in.at)) return;
    Label differs;
    jumpOnRelation(Relation::NotEqual, sought, item, differs);
    const Operand isThere = isFlagged ? out_.item(globals_[name], place) : Assembler::kOne;
    out_.jumpIf(Relation::Equal, isThere, Assembler::kOne, found);
    out_.bind(differs);
  });
  out_.emit(Op::Copy, result, Assembler::kZero);
  out_.bind(found);
  return result;
}

void ExpressionCompiler::jumpIf(bool wanted, const Expression& condition, Label& label) {
  if (!step(condition.at)) return;
  const std::vector<Expression>& parts = condition.operands;
  const Helper* helper = condition.kind == ExpressionKind::Call ? rules_.helper(condition.name.id) : nullptr;
  const Location outer = std::exchange(out_.at, condition.at);
  ++height_;
  if (condition.kind == ExpressionKind::Not) {
    jumpIf(!wanted, parts[0], label);
  } else if (condition.kind == ExpressionKind::And || condition.kind == ExpressionKind::Or) {
    const bool decisive = condition.kind == ExpressionKind::Or;
    Label decided;
    jumpIf(decisive, parts[0], decisive == wanted ? label : decided);
    jumpIf(wanted, parts[1], label);
    out_.bind(decided);
  } else if (condition.kind == ExpressionKind::Comparison) {
    jumpOnChain(wanted, condition, label);
  } else if (condition.kind == ExpressionKind::In && parts[1].kind == ExpressionKind::Range) {
    jumpOnRange(wanted, condition, label);
  } else if ((calls(condition, Function::Any) || calls(condition, Function::All)) &&
             readsPosition(condition)) {
    jumpOnSearch(wanted, condition, label);
  } else if (helper) {
    inHelper(*helper, condition, [&] { jumpIf(wanted, helper->body, label); });
  } else {
    out_.jumpIf(wanted ? Relation::NotEqual : Relation::Equal, value(condition), Assembler::kZero, label);
  }
  --height_;
  out_.at = outer;
}

void ExpressionCompiler::jumpOnRelation(Relation relation, Operand left, Operand right, Label& label) {
  left.depth = std::max(left.depth, right.depth);
  if (left.depth == 0) return out_.jumpIf(relation, left, right, label);
  const Operand order = out_.fold([&] { return out_.compute(Op::Compare, 0, left, right); });
  out_.jumpIf(relation, order, Assembler::kZero, label);
}

void ExpressionCompiler::jumpOnChain(bool wanted, const Expression& chain, Label& label) {
  Label broken;
  Operand left = value(chain.operands.front());
  for (size_t link = 0; link < chain.relations.size(); ++link) {
    const Operand right = value(chain.operands[link + 1]);
    if (wanted && link + 1 == chain.relations.size()) {
      jumpOnRelation(chain.relations[link], left, right, label);
    } else {
      jumpOnRelation(negation(chain.relations[link]), left, right, wanted ? broken : label);
    }
    left = right;
  }
  out_.bind(broken);
}

void ExpressionCompiler::jumpOnRange(bool wanted, const Expression& in, Label& label) {
  const Operand sought = value(in.operands[0]);
  const Operand first = value(in.operands[1].operands[0]);
  const Operand last = value(in.operands[1].operands[1]);
  Label below;
  out_.jumpIf(Relation::Less, sought, first, wanted ? below : label);
  out_.jumpIf(wanted ? Relation::LessOrEqual : Relation::Greater, sought, last, label);
  out_.bind(below);
}

// If it does not, it is better computed as a value, which may turn out to be a constant.
bool ExpressionCompiler::readsPosition(const Expression& expression) {
  const auto [known, isNew] = readsPosition_.try_emplace(&expression);
  const auto isPosition = [&](const Expression& part) {
    const int index = part.kind == ExpressionKind::Name ? names_.indexOf(part.name.id) : -1;
    return index >= 0 && names_.declarations[index].changes;
  };
  if (isNew) known->second = reaches(expression, rules_, isPosition);
  return known->second;
}

bool ExpressionCompiler::calls(const Expression& expression, Function function) const {
  return expression.kind == ExpressionKind::Call && functionNamed(expression.name.id) == function &&
         !rules_.helper(expression.name.id);
}

void ExpressionCompiler::inHelper(const Helper& helper, const Expression& call, const Body& body) {
  std::vector<Local> arguments;
  arguments.reserve(call.operands.size());
  for (const Expression& argument : call.operands) {
    arguments.push_back({helper.parameters[arguments.size()].id, value(argument)});
  }
  const size_t callersFirst = std::exchange(firstLocal_, locals_.size());
  locals_.insert(locals_.end(), arguments.begin(), arguments.end());
  body();
  locals_.resize(std::exchange(firstLocal_, callersFirst));
}

Operand ExpressionCompiler::accumulate(Op op, Word initial, const Expression& call) {
  if (call.operands.size() == 2) {
    const Operand first = value(call.operands[0]);
    return out_.compute(op, 0, first, value(call.operands[1]));
  }
  const bool needsItems = (op == Op::Min || op == Op::Max) && call.operands.size() == 1;
  const Operand hasItems = needsItems ? out_.variable(Assembler::kZero) : Assembler::kOne;
  const Operand result = out_.variable(out_.constant(initial));
  forEachArgument(call, [&](Operand item) {
    out_.emit(op, result, result, item);
    if (needsItems) out_.emit(Op::Copy, hasItems, Assembler::kOne);
  });
  if (needsItems) out_.emit(Op::RequireItems, Assembler::kZero, hasItems);
  return result;
}

// `any` stops at a true item, and `all` at a false one.
void ExpressionCompiler::jumpOnSearch(bool wanted, const Expression& call, Label& label) {
  const bool sought = calls(call, Function::Any);
  const Expression& list = call.operands.front();
  Label stopped;
  Label& found = sought == wanted ? label : stopped;
  if (list.kind == ExpressionKind::Comprehension) {
    forEach(list.clauses, [&] { jumpIf(sought, list.operands.front(), found); });
  } else {
    forEachArgument(call,
                    [&](Operand item) { out_.jumpIf(Relation::Equal, item, out_.constant(sought), found); });
  }
  if (sought != wanted) out_.jump(label);
  out_.bind(stopped);
}

// A number is looked for in every row of a grid.
void ExpressionCompiler::countInto(Operand total, Operand list, Operand sought) {
  forEachItemOf(list, [&](Operand item, Operand /*place*/) {
    if (!step(out_.at)) return;
    if (item.depth > 0 && sought.depth == 0) return countInto(total, item, sought);
    Label differs;
    jumpOnRelation(Relation::NotEqual, item, sought, differs);
    out_.emit(Op::Add, total, total, Assembler::kOne);
    out_.bind(differs);
  });
}

Operand ExpressionCompiler::call(const Expression& call) {
  if (const Helper* helper = rules_.helper(call.name.id)) {
    Operand result;
    inHelper(*helper, call, [&] { result = value(helper->body); });
    return result;
  }
  const Function function = *functionNamed(call.name.id);
  if (function == Function::Count && call.operands.size() == 1) return accumulate(Op::Add, 0, call);
  if (const int flagged = function == Function::Len ? flaggedListOf(call.operands.front()) : -1;
      flagged >= 0) {
    const Operand length = out_.variable(Assembler::kZero);
    countInto(length, globals_[flagged], Assembler::kOne);
    return length;
  }
  switch (function) {
    case Function::Min: return accumulate(Op::Min, std::numeric_limits<Word>::max(), call);
    case Function::Max: return accumulate(Op::Max, std::numeric_limits<Word>::min(), call);
    case Function::Sum: return accumulate(Op::Add, 0, call);
    case Function::Xor: return accumulate(Op::Xor, 0, call);
    case Function::Gcd: return accumulate(Op::Gcd, 0, call);
    case Function::Any:
    case Function::All: {
      const bool sought = function == Function::Any;
      const Operand result = out_.variable(out_.constant(sought));
      Label found;
      jumpOnSearch(sought, call, found);
      out_.emit(Op::Copy, result, out_.constant(!sought));
      out_.bind(found);
      return result;
    }
    default: break;
  }

  const auto argument = [&](size_t index) {
    return index < call.operands.size() ? value(call.operands[index]) : Assembler::kZero;
  };
  Operand first = argument(0);
  const Operand second = argument(1);
  switch (function) {
    case Function::Abs: return out_.compute(Op::Abs, 0, first);
    case Function::Sqrt: return out_.compute(Op::Sqrt, 0, first);
    case Function::Pow: return out_.compute(Op::Power, 0, first, second);
    case Function::PowerOf: return out_.compute(Op::PowerOf, 0, first, second);
    case Function::Prime: return out_.compute(Op::Prime, 0, first);
    case Function::Odd: return out_.compute(Op::And, 0, first, Assembler::kOne);
    case Function::Even:
      return out_.compute(Op::Xor, 0, out_.compute(Op::And, 0, first, Assembler::kOne), Assembler::kOne);
    case Function::Digits: return out_.compute(Op::Digits, 1, first);
    case Function::Divisors: return out_.compute(Op::Divisors, 1, first);
    case Function::Len: return out_.length(first);
    case Function::Places: return out_.compute(Op::Range, 1, Assembler::kOne, out_.length(first));
    case Function::Sorted: return out_.compute(Op::Sort, std::max(first.depth, 1), first);
    case Function::Cells:
      // The cells depend on the shape alone.
      if (first.known == Known::Shape) first.known = Known::Value;
      return out_.compute(Op::Cells, 2, first);
    case Function::Count: {
      const Operand total = out_.variable(Assembler::kZero);
      countInto(total, first, second);
      return total;
    }
    // With no edges yet, only the nodes tell how deep a node is.
    case Function::Connected:
      first.depth = std::max({first.depth, second.depth + 1, 2});
      return out_.compute(Op::Connected, 0, first, second);
    case Function::Reach:
      first.depth = std::max(first.depth, second.depth + 2);
      return out_.compute(Op::Reach, first.depth - 1, first, second);
    case Function::Bipartite:
      first.depth = std::max(first.depth, 2);
      return out_.compute(Op::Bipartite, 0, first);
    case Function::Grid: {
      const auto repeated = [&](Operand item, Operand times) {
        return arithmetic(Operator::Multiply, out_.list([&](const auto& push) { push(item); }), times);
      };
      return repeated(repeated(argument(2), second), first);
    }
    default: std::unreachable();
  }
}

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
    const ClauseStep& next = walk.steps[index];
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
  if (isDirect && !flaggedItems_.contains(list) && walk.bodyChangesPosition) {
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
  if (const int flagged = flaggedListOf(list); flagged >= 0) return forEachFlagged(flagged, body);
  if (list.kind == ExpressionKind::Range) {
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

int ExpressionCompiler::flaggedListOf(const Expression& expression) const {
  if (expression.kind != ExpressionKind::Name || local(expression.name.id)) return -1;
  const int index = names_.indexOf(expression.name.id);
  return flaggedItems_.contains(index) ? index : -1;
}

// The place of an item is the one that it had at the start.
void ExpressionCompiler::forEachFlagged(int list, const ItemBody& body) {
  forEachItemOf(flaggedItems_[list], [&](Operand item, Operand place) {
    if (!step(out_.at)) return;
    Label gone;
    out_.jumpIf(Relation::NotEqual, out_.item(globals_[list], place), Assembler::kOne, gone);
    body(item, place);
    out_.bind(gone);
  });
}

void ExpressionCompiler::forEachArgument(const Expression& call, const std::function<void(Operand)>& body) {
  const Expression& first = call.operands.front();
  if (call.operands.size() > 1) {
    for (const Expression& argument : call.operands) {
      body(value(argument));
    }
  } else if (first.kind == ExpressionKind::Comprehension) {
    forEach(first.clauses, [&] { body(value(first.operands.front())); });
  } else {
    forEachItem(first, false, [&](Operand item, Operand /*place*/) { body(item); });
  }
}

}  // namespace vidlicka::language

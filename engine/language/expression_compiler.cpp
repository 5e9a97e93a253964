#include "language/expression_compiler.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "language/limits.hpp"

namespace vidlicka::formula {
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
    case Kind::Number: return out_.constant(expression.number);
    case Kind::Player: return player_;
    case Kind::Stuck: return stuck_;
    case Kind::Name: {
      const Local* found = local(expression.name.id);
      return found ? found->value : globals_[names_.indexOf(expression.name.id)];
    }
    case Kind::Negate: return out_.compute(Op::Subtract, 0, Assembler::kZero, value(parts[0]));
    case Kind::Not:
    case Kind::And:
    case Kind::Or:
    case Kind::Comparison: return truthValue(expression);
    case Kind::In: return membership(expression);
    case Kind::Conditional: return choice(expression);
    case Kind::List:
    case Kind::Pair:
    case Kind::Comprehension: return listOf(expression);
    case Kind::Call: return call(expression);
    case Kind::Arithmetic:
    case Kind::Divides:
    case Kind::Range:
    case Kind::Index:
    case Kind::Slice: break;
  }
  const Operand left = value(parts[0]);
  const Operand right = value(parts[1]);
  if (expression.kind == Kind::Arithmetic) return arithmetic(expression.op, left, right);
  if (expression.kind == Kind::Divides) return out_.compute(Op::Divides, 0, left, right);
  if (expression.kind == Kind::Range) return out_.compute(Op::Range, 1, left, right);
  if (expression.kind == Kind::Index) return out_.item(left, right);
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
    if (literal.kind == Kind::Comprehension) return forEach(literal.clauses, [&] { push(value(items[0])); });
    for (const Expression& item : items) {
      push(value(item));
    }
  });
}

Operand ExpressionCompiler::membership(const Expression& in) {
  if (in.operands[1].kind == Kind::Range) return truthValue(in);
  Operand sought = value(in.operands[0]);
  const Operand list = value(in.operands[1]);
  sought.depth = std::max(sought.depth, list.depth - 1);
  return out_.compute(Op::Contains, 0, sought, list);
}

void ExpressionCompiler::jumpIf(bool wanted, const Expression& condition, Label& label) {
  if (!step(condition.at)) return;
  const std::vector<Expression>& parts = condition.operands;
  const Helper* helper = condition.kind == Kind::Call ? rules_.helper(condition.name.id) : nullptr;
  const Location outer = std::exchange(out_.at, condition.at);
  ++height_;
  if (condition.kind == Kind::Not) {
    jumpIf(!wanted, parts[0], label);
  } else if (condition.kind == Kind::And || condition.kind == Kind::Or) {
    const bool decisive = condition.kind == Kind::Or;
    Label decided;
    jumpIf(decisive, parts[0], decisive == wanted ? label : decided);
    jumpIf(wanted, parts[1], label);
    out_.bind(decided);
  } else if (condition.kind == Kind::Comparison) {
    jumpOnChain(wanted, condition, label);
  } else if (condition.kind == Kind::In && parts[1].kind == Kind::Range) {
    jumpOnRange(wanted, condition, label);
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

}  // namespace vidlicka::formula

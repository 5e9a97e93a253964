#include <algorithm>
#include <limits>
#include <utility>

#include "language/expression_compiler.hpp"

namespace vidlicka::formula {

bool ExpressionCompiler::calls(const Expression& expression, Function function) const {
  return expression.kind == Kind::Call && functionNamed(expression.name.id) == function &&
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
Operand ExpressionCompiler::search(bool sought, const Expression& call) {
  const Expression& list = call.operands.front();
  const Operand result = out_.variable(out_.constant(sought));
  Label found;
  if (list.kind == Kind::Comprehension) {
    forEach(list.clauses, [&] { jumpIf(sought, list.operands.front(), found); });
  } else {
    forEachArgument(call,
                    [&](Operand item) { out_.jumpIf(Relation::Equal, item, out_.constant(sought), found); });
  }
  out_.emit(Op::Copy, result, out_.constant(!sought));
  out_.bind(found);
  return result;
}

Operand ExpressionCompiler::call(const Expression& call) {
  if (const Helper* helper = rules_.helper(call.name.id)) {
    Operand result;
    inHelper(*helper, call, [&] { result = value(helper->body); });
    return result;
  }
  const Function function = *functionNamed(call.name.id);
  switch (function) {
    case Function::Min: return accumulate(Op::Min, std::numeric_limits<Word>::max(), call);
    case Function::Max: return accumulate(Op::Max, std::numeric_limits<Word>::min(), call);
    case Function::Sum: return accumulate(Op::Add, 0, call);
    case Function::Xor: return accumulate(Op::Xor, 0, call);
    case Function::Gcd: return accumulate(Op::Gcd, 0, call);
    case Function::Any: return search(true, call);
    case Function::All: return search(false, call);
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
    case Function::Grid: {
      const auto repeated = [&](Operand item, Operand times) {
        return arithmetic(Operator::Multiply, out_.list([&](const auto& push) { push(item); }), times);
      };
      return repeated(repeated(argument(2), second), first);
    }
    default: std::unreachable();
  }
}

}  // namespace vidlicka::formula

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

#include "core/text.hpp"
#include "language/limits.hpp"
#include "language/type_checker.hpp"

namespace vidlicka::formula {

Type TypeChecker::callType(const Expression& call) {
  if (const Helper* helper = rules_.helper(call.name.id)) {
    if (!hasArguments(call, helper->parameters.size(), helper->parameters.size())) return kUnknown;
    std::vector<Type> arguments;
    arguments.reserve(call.operands.size());
    for (const Expression& argument : call.operands) {
      arguments.push_back(typeOf(argument));
    }
    return helperType(*helper, arguments, call.at);
  }
  if (const std::optional<Function> function = functionNamed(call.name.id))
    return functionType(*function, call);
  if (local(call.name.id) || names_.indexOf(call.name.id) >= 0) return fail(call.name, "formula.notFunction");
  std::vector<std::string_view> known = functionNames();
  for (const Helper& helper : rules_.helpers) {
    known.emplace_back(helper.name.spelling);
  }
  return unknown(call.name, known);
}

Type TypeChecker::helperType(const Helper& helper, const std::vector<Type>& arguments, Location at) {
  if (std::ranges::contains(callers_, &helper))
    return fail({.spelling = helper.name.spelling, .at = at}, "formula.recursion");
  if (arguments.size() > kMostHeight) return fail(at, "formula.tooComplex");
  if (const auto known = helperTypes_.find({&helper, arguments}); known != helperTypes_.end())
    return known->second;

  std::vector<Local> outer = std::exchange(locals_, {});
  const bool allowedStuck = std::exchange(allowsStuck_, false);
  for (size_t index = 0; index < arguments.size(); ++index) {
    locals_.push_back({&helper.parameters[index], arguments[index]});
  }
  callers_.push_back(&helper);
  const Type type = typeOf(helper.body);
  callers_.pop_back();
  allowsStuck_ = allowedStuck;
  locals_ = std::move(outer);
  return helperTypes_[{&helper, arguments}] = type;
}

bool TypeChecker::hasArguments(const Expression& call, size_t least, size_t most) {
  const size_t given = call.operands.size();
  if (least <= given && given <= most) return true;
  fail(call.at, Message("formula.arguments")
                    .with("name", std::string_view(excerpt(call.name.spelling)))
                    .with("n", static_cast<std::int64_t>(given < least ? least : most))
                    .with("given", static_cast<std::int64_t>(given)));
  return false;
}

Type TypeChecker::numbersGive(Type result, const Expression& call, size_t least, size_t most) {
  if (!hasArguments(call, least, most)) return kUnknown;
  for (const Expression& argument : call.operands) {
    check(argument, Wanted::Number);
  }
  return result;
}

// For a function that folds a list of numbers, or of conditions, into one.
Type TypeChecker::itemsGive(Type result, const Expression& call) {
  if (!hasArguments(call, 1, 1)) return kUnknown;
  const Expression& list = call.operands.front();
  const Type item = listType(list).item();
  if (item.isList()) return fail(call.name, "formula.wantsFlatList");
  if (result == kCondition && item == kNumber) return fail(list.at, "formula.wantsCondition");
  return result;
}

Type TypeChecker::functionType(Function function, const Expression& call) {
  const std::vector<Expression>& arguments = call.operands;
  switch (function) {
    case Function::Min:
    case Function::Max:
    case Function::Xor:
    case Function::Gcd:
    case Function::Sum:
      if (arguments.size() > 1) return numbersGive(kNumber, call, 2, std::numeric_limits<size_t>::max());
      return itemsGive(kNumber, call);
    case Function::Any:
    case Function::All: return itemsGive(kCondition, call);
    case Function::Abs:
    case Function::Sqrt: return numbersGive(kNumber, call, 1, 1);
    case Function::Even:
    case Function::Odd:
    case Function::Prime: return numbersGive(kCondition, call, 1, 1);
    case Function::Digits:
    case Function::Divisors: return numbersGive(kNumber.list(), call, 1, 1);
    case Function::Pow: return numbersGive(kNumber, call, 2, 2);
    case Function::PowerOf: return numbersGive(kCondition, call, 2, 2);
    case Function::Grid:
      if (!hasArguments(call, 2, 3)) return kUnknown;
      check(arguments[0], Wanted::Number);
      check(arguments[1], Wanted::Number);
      return (arguments.size() == 3 ? typeOf(arguments[2]) : kNumber).list().list();
    case Function::Len:
    case Function::Sorted:
    case Function::Places:
    case Function::Cells: break;
  }
  if (!hasArguments(call, 1, 1)) return kUnknown;
  const Type item = listType(arguments[0]).item();
  if (function == Function::Len) return kNumber;
  if (function == Function::Sorted) return item.list();
  if (function == Function::Places) return kNumber.list();
  return item.isList() || item.isUnknown() ? kNumber.pair().list()
                                           : fail(arguments[0].at, "formula.wantsGrid");
}

}  // namespace vidlicka::formula

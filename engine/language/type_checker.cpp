#include "language/type_checker.hpp"

#include <algorithm>
#include <optional>
#include <ranges>
#include <set>

#include "core/text.hpp"
#include "language/letters.hpp"
#include "language/limits.hpp"

namespace vidlicka::formula {

Type TypeChecker::fail(Location at, Message cause) {
  fault_.report(at, std::move(cause));
  return kUnknown;
}

Type TypeChecker::fail(const Name& name, const char* key) {
  return fail(name.at, Message(key).with("name", std::string_view(excerpt(name.spelling))));
}

Type TypeChecker::common(Type left, Type right, Location at, const char* key) {
  const std::optional<Type> both = commonType(left, right);
  return both ? *both : fail(at, key);
}

const TypeChecker::Local* TypeChecker::local(std::string_view id) const {
  for (const Local& each : std::views::reverse(locals_)) {
    if (each.name->id == id) return &each;
  }
  return nullptr;
}

Type TypeChecker::typeOf(const Expression& expression) {
  if (++steps_ > kMostCompileSteps || height_ >= kMostExpandedHeight)
    fail(expression.at, "formula.tooComplex");
  if (fault_) return kUnknown;
  ++height_;
  const Type type = compute(expression);
  --height_;
  if (type.depth <= kMostListDepth) return type;
  return fail(expression.at, Message("formula.listTooDeep").with("limit", kMostListDepth));
}

Type TypeChecker::check(const Expression& expression, Wanted wanted) {
  const Type type = typeOf(expression);
  if (wanted == Wanted::Anything) return type;
  if (wanted == Wanted::Number) return type.isList() ? fail(expression.at, "formula.wantsNumber") : kNumber;
  if (type.isList()) return fail(expression.at, "formula.listAsCondition");
  return type.leaf == Leaf::Number ? fail(expression.at, "formula.wantsCondition") : kCondition;
}

Type TypeChecker::listType(const Expression& expression) {
  const Type type = typeOf(expression);
  if (type.isUnknown()) return kUnknown.list();
  return type.isList() ? type : fail(expression.at, "formula.wantsList");
}

Type TypeChecker::compute(const Expression& expression) {
  const std::vector<Expression>& parts = expression.operands;
  const auto takes = [&](Wanted wanted, Type result, size_t skipped = 0) {
    for (const Expression& part : parts | std::views::drop(skipped)) {
      check(part, wanted);
    }
    return result;
  };
  switch (expression.kind) {
    case Kind::Number:
    case Kind::Player: return kNumber;
    case Kind::Name: return nameType(expression.name);
    case Kind::Stuck: return allowsStuck_ ? kCondition : fail(expression.at, "formula.stuck");
    case Kind::Negate: return takes(Wanted::Number, kNumber);
    case Kind::Not:
    case Kind::And:
    case Kind::Or: return takes(Wanted::Condition, kCondition);
    case Kind::Divides: return takes(Wanted::Number, kCondition);
    case Kind::Range: return takes(Wanted::Number, kNumber.list());
    case Kind::Arithmetic: return arithmeticType(expression);
    case Kind::Comparison: return comparisonType(expression);
    case Kind::In: return membershipType(expression);
    case Kind::Conditional: {
      const Type ifTrue = typeOf(parts[1]);
      check(parts[0], Wanted::Condition);
      return common(ifTrue, typeOf(parts[2]), expression.at, "formula.mixedBranches");
    }
    case Kind::Index:
    case Kind::Slice: {
      const Type list = typeOf(parts[0]);
      if (!list.isList() && !list.isUnknown()) return fail(expression.at, "formula.noItems");
      return takes(Wanted::Number, expression.kind == Kind::Index ? list.item() : list.item().list(), 1);
    }
    case Kind::List:
    case Kind::Pair: return literalType(expression);
    case Kind::Comprehension: {
      const size_t outer = locals_.size();
      const auto nesting = static_cast<int>(expression.clauses.size());
      bind(expression.clauses);
      height_ += nesting;
      const Type item = typeOf(parts[0]);
      height_ -= nesting;
      locals_.resize(outer);
      return item.list();
    }
    case Kind::Call: return callType(expression);
  }
  std::unreachable();
}

Type TypeChecker::unknown(const Name& name, const std::vector<std::string_view>& known) {
  return fail(name.at, Message("formula.unknownName")
                           .with("name", std::string_view(excerpt(name.spelling)))
                           .with("nearest", std::string_view(excerpt(nearestName(name.id, known)))));
}

Type TypeChecker::nameType(const Name& name) {
  if (const Local* found = local(name.id)) return found->type;
  const int index = names_.indexOf(name.id);
  if (index >= defined_) return fail(name, "formula.definedLater");
  if (index >= 0) return names_.declarations[index].type;
  if (rules_.helper(name.id) || functionNamed(name.id)) return fail(name, "formula.notCalled");
  if (name.id == "true" || name.id == "false") return fail(name, "formula.truthValue");

  std::vector<std::string_view> known;
  known.reserve(locals_.size() + names_.declarations.size() + 1);
  for (const Local& each : std::views::reverse(locals_)) {
    known.emplace_back(each.name->spelling);
  }
  for (const Declaration& each : names_.declarations) {
    known.emplace_back(each.name.spelling);
  }
  known.emplace_back("player");
  if (allowsStuck_) known.emplace_back("stuck");
  return unknown(name, known);
}

Type TypeChecker::joined(Type left, Type right, Location at) {
  if (left.isPair() || right.isPair()) return fail(at, "formula.pairArithmetic");
  const Type both = common(left, right, at, "formula.joinsNumber");
  return both == kCondition ? kNumber : both;
}

Type TypeChecker::arithmeticType(const Expression& expression) {
  const std::vector<Expression>& parts = expression.operands;
  if (expression.op != Operator::Add && expression.op != Operator::Multiply) {
    check(parts[0], Wanted::Number);
    return check(parts[1], Wanted::Number);
  }
  const Type left = typeOf(parts[0]);
  const Type right = typeOf(parts[1]);
  if (expression.op == Operator::Add) return joined(left, right, expression.at);
  if (left.isPair() || right.isPair()) return fail(expression.at, "formula.pairArithmetic");
  if (left.isList() && right.isList()) return fail(parts[1].at, "formula.wantsNumber");
  if (left.isList() || right.isList()) return left.isList() ? left : right;
  return left.isUnknown() || right.isUnknown() ? kUnknown : kNumber;
}

Type TypeChecker::comparisonType(const Expression& expression) {
  Type before = kUnknown;
  for (const Expression& part : expression.operands) {
    const Type type = typeOf(part);
    common(before, type, expression.at, "formula.comparesList");
    before = type;
  }
  return kCondition;
}

Type TypeChecker::membershipType(const Expression& expression) {
  const Type sought = typeOf(expression.operands[0]);
  const Type item = listType(expression.operands[1]).item();
  common(sought, item, expression.at, sought.depth < item.depth ? "formula.inLists" : "formula.comparesList");
  return kCondition;
}

Type TypeChecker::literalType(const Expression& expression) {
  Type item = kUnknown;
  for (const Expression& part : expression.operands) {
    item = common(item, typeOf(part), part.at, "formula.mixedList");
  }
  return expression.kind == Kind::Pair ? item.pair() : item.list();
}

void TypeChecker::checkDistinct(const std::vector<Name>& names) {
  std::set<std::string_view> seen;
  for (const Name& name : names) {
    if (!seen.insert(name.id).second && name.id != "_") fail(name, "formula.definedTwice");
  }
}

void TypeChecker::bind(const std::vector<Clause>& clauses) {
  for (const Clause& clause : clauses) {
    if (clause.kind == ClauseKind::If) {
      check(clause.value, Wanted::Condition);
      continue;
    }
    const bool isFor = clause.kind == ClauseKind::For;
    // The name would be the whole range, once.
    const bool bracketsRange = clause.value.kind == Kind::List && clause.value.operands.size() == 1 &&
                               clause.value.operands.front().kind == Kind::Range;
    if (isFor && bracketsRange) fail(clause.value.at, "formula.bracketedRange");
    Type type = isFor ? listType(clause.value).item() : typeOf(clause.value);
    if (clause.names.size() > 1) {
      if (!type.isList() && !type.isUnknown()) fail(clause.value.at, "formula.wantsPairs");
      type = type.item();
    }
    checkDistinct(clause.names);
    for (const Name& name : clause.names) {
      const bool hides = local(name.id) || names_.indexOf(name.id) >= 0;
      if (!isFor && hides && name.id != "_") fail(name, "formula.definedTwice");
      if (locals_.size() == kMostHeight) fail(name.at, "formula.tooComplex");
      if (fault_) return;
      locals_.push_back({&name, type});
      ++steps_;
    }
  }
}

}  // namespace vidlicka::formula

#include "language/type_checker.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <ranges>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "language/lexer.hpp"
#include "language/limits.hpp"

namespace vidlicka::language {
namespace {

std::optional<Message> slipAmong(const Name& name, const std::vector<std::string_view>& known) {
  const std::string_view nearest = nearestName(name.id, known);
  if (!couldBeSlip(name.id, nearest)) return std::nullopt;
  return Message("formula.unknownName")
      .with("name", excerpt(name.spelling))
      .with("nearest", excerpt(nearest));
}

}  // namespace

Type TypeChecker::fail(Location at, Message cause) {
  if (hiddenByCapitals_ && hiddenByCapitals_->at.line == at.line)
    cause = Message("author.capitals").with("name", excerpt(hiddenByCapitals_->spelling));
  fault_.report(at, std::move(cause));
  return kUnknown;
}

Type TypeChecker::fail(const Name& name, const char* key) {
  return fail(name.at, Message(key).with("name", std::string_view(excerpt(name.spelling))));
}

Type TypeChecker::common(Type left, Type right, Location at, const char* key) {
  const std::optional<Type> both = commonType(left, right);
  if (both) return *both;
  return fail(at, left.depth == right.depth ? "formula.wordAndNumber" : key);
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
  if (type == kWord)
    return fail(expression.at, wanted == Wanted::Number ? "formula.wordAsNumber" : "formula.wordAsCondition");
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
    case ExpressionKind::Number: return expression.isWord ? wordType(expression) : kNumber;
    case ExpressionKind::Player: return kNumber;
    case ExpressionKind::Name: return nameType(expression.name);
    case ExpressionKind::Stuck: return allowsStuck_ ? kCondition : fail(expression.at, "formula.stuck");
    case ExpressionKind::Negate: return takes(Wanted::Number, kNumber);
    case ExpressionKind::Not:
    case ExpressionKind::And:
    case ExpressionKind::Or: return takes(Wanted::Condition, kCondition);
    case ExpressionKind::Divides: return takes(Wanted::Number, kCondition);
    case ExpressionKind::Range: return takes(Wanted::Number, kNumber.list());
    case ExpressionKind::Arithmetic: return arithmeticType(expression);
    case ExpressionKind::Comparison: return comparisonType(expression);
    case ExpressionKind::In: return membershipType(expression);
    case ExpressionKind::Conditional: {
      const Type ifTrue = typeOf(parts[1]);
      check(parts[0], Wanted::Condition);
      return common(ifTrue, typeOf(parts[2]), expression.at, "formula.mixedBranches");
    }
    case ExpressionKind::Index:
    case ExpressionKind::Slice: {
      const Type list = typeOf(parts[0]);
      if (!list.isList() && !list.isUnknown())
        return fail(expression.at, list == kWord ? "formula.noLetters" : "formula.noItems");
      return takes(Wanted::Number,
                   expression.kind == ExpressionKind::Index ? list.item() : list.item().list(), 1);
    }
    case ExpressionKind::List:
    case ExpressionKind::Pair: return literalType(expression);
    case ExpressionKind::Comprehension: {
      const size_t outer = locals_.size();
      const auto nesting = static_cast<int>(expression.clauses.size());
      bind(expression.clauses);
      height_ += nesting;
      const Type item = typeOf(parts[0]);
      height_ -= nesting;
      locals_.resize(outer);
      return item.list();
    }
    case ExpressionKind::Call: return callType(expression);
  }
  std::unreachable();
}

Type TypeChecker::unknownWord(const Expression& word, const std::vector<std::string_view>& known) {
  return fail(word.at,
              Message(known.empty() ? "formula.noWords" : "formula.unknownWord")
                  .with("word", std::string_view(excerpt(word.name.spelling)))
                  .with("nearest", std::string_view(excerpt(nearestName(word.name.spelling, known)))));
}

Type TypeChecker::wordType(const Expression& word) {
  const std::vector<std::string>& words = rules_.words;
  if (word.number >= std::ssize(words) || words[word.number] != word.name.spelling)
    return unknownWord(word, {words.begin(), words.end()});
  wordsMet_.emplace(word.at, &word);
  return kWord;
}

Type TypeChecker::comparedType(const Expression& expression) {
  if (expression.isWord) comparedWords_.insert(expression.at);
  return typeOf(expression);
}

void TypeChecker::checkComparedWords() {
  std::set<std::string_view> given;
  for (const auto& [at, word] : wordsMet_) {
    if (!comparedWords_.contains(at)) given.insert(word->name.spelling);
  }
  for (const auto& [at, word] : wordsMet_) {
    if (!fault_ && !given.contains(word->name.spelling)) unknownWord(*word, {given.begin(), given.end()});
  }
}

void TypeChecker::noteWords(Location at, Type type) {
  if (type.holdsWords()) placesOfWords_.insert(at);
}

Type TypeChecker::nameType(const Name& name) {
  const int index = names_.indexOf(name.id);
  if (const Local* found = local(name.id)) {
    const bool meansStart = index >= 0 && name.spelling != found->name->spelling &&
                            name.spelling == names_.declarations[index].name.spelling;
    if (meansStart && !hiddenByCapitals_) hiddenByCapitals_ = name;
    return found->type;
  }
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
  if (const std::optional<Message> slip = slipAmong(name, known)) return fail(name.at, *slip);
  if (lists("score,points,skóre,body", name.id) && !rules_.moves.empty())
    return fail(name, "formula.scoreName");
  if (defined_ < std::ssize(names_.declarations)) return fail(name, "formula.unknownInStart");
  // The checkers' own names cannot be typed, and a formula seldom needs the player.
  std::erase_if(known, [](std::string_view each) {
    return each == "player" || each == "stuck" || each.starts_with('#') || each.starts_with('_');
  });
  constexpr size_t kMostListed = 8;
  const std::vector<std::string> listed(known.begin(), known.begin() + std::min(known.size(), kMostListed));
  return fail(
      name.at,
      Message("formula.otherNames").with("name", excerpt(name.spelling)).with("names", join(listed, ", ")));
}

Type TypeChecker::joined(Type left, Type right, Location at) {
  if (left.isPair() || right.isPair()) return fail(at, "formula.pairArithmetic");
  if (!left.isList() && !right.isList() && (left == kWord || right == kWord))
    return fail(at, "formula.wordAsNumber");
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
  if (left == kWord || right == kWord) return fail(expression.at, "formula.wordAsNumber");
  if (left.isList() && right.isList()) return fail(parts[1].at, "formula.wantsNumber");
  if (left.isList() || right.isList()) return left.isList() ? left : right;
  return left.isUnknown() || right.isUnknown() ? kUnknown : kNumber;
}

Type TypeChecker::comparisonType(const Expression& expression) {
  const bool orders = std::ranges::max(expression.relations) > Relation::NotEqual;
  Type before = kUnknown;
  for (const Expression& part : expression.operands) {
    const Type type = comparedType(part);
    if (orders && type.holdsWords()) fail(expression.at, "formula.wordAsNumber");
    common(before, type, expression.at, "formula.comparesList");
    before = type;
  }
  return kCondition;
}

Type TypeChecker::membershipType(const Expression& expression) {
  const Type sought = comparedType(expression.operands[0]);
  const Type item = listType(expression.operands[1]).item();
  common(sought, item, expression.at, sought.depth < item.depth ? "formula.inLists" : "formula.comparesList");
  return kCondition;
}

Type TypeChecker::literalType(const Expression& expression) {
  Type item = kUnknown;
  for (const Expression& part : expression.operands) {
    item = common(item, typeOf(part), part.at, "formula.mixedList");
  }
  return expression.kind == ExpressionKind::Pair ? item.pair() : item.list();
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
    const bool bracketsRange = clause.value.kind == ExpressionKind::List &&
                               clause.value.operands.size() == 1 &&
                               clause.value.operands.front().kind == ExpressionKind::Range;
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
      noteWords(name.at, type);
      ++steps_;
    }
  }
}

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
  if (const std::optional<Message> slip = slipAmong(call.name, known)) return fail(call.name.at, *slip);
  return fail(call.name, call.name.id == "range" ? "formula.rangeCall" : "formula.unknownFunction");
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
  if (item == kWord)
    return fail(list.at, result == kNumber ? "formula.wordAsNumber" : "formula.wordAsCondition");
  if (result == kCondition && item == kNumber) return fail(list.at, "formula.wantsCondition");
  return result;
}

// Of the conditions that are true, or of the items that are equal to a value.
Type TypeChecker::countType(const Expression& call) {
  if (!hasArguments(call, 1, 2)) return kUnknown;
  const Type item = listType(call.operands[0]).item();
  if (call.operands.size() == 1)
    return item == kCondition || item.isUnknown() ? kNumber : fail(call.at, "formula.countWhat");
  const Type sought = comparedType(call.operands[1]);
  common(sought, sought.isList() ? item : Type{0, item.leaf}, call.at, "formula.comparesList");
  return kNumber;
}

Type TypeChecker::graphFunctionType(Function function, const Expression& call) {
  const size_t wanted = function == Function::Bipartite ? 1 : 2;
  if (function == Function::Connected && call.operands.size() == 1)
    return fail(call.at, "formula.wantsNodes");
  if (!hasArguments(call, wanted, wanted)) return kUnknown;
  const Type edge = listType(call.operands[0]).item();
  // A grid of two columns would pass for edges, if any list of two did.
  if (!edge.isPair() && !edge.isUnknown()) return fail(call.operands[0].at, "formula.wantsEdges");
  if (function == Function::Bipartite) return kCondition;
  const Expression& second = call.operands[1];
  const Type given = function == Function::Reach ? typeOf(second) : listType(second).item();
  const Type node = common(edge.item(), given, second.at, "formula.otherNodes");
  return function == Function::Reach ? node.list() : kCondition;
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
    case Function::Count: return countType(call);
    case Function::Connected:
    case Function::Reach:
    case Function::Bipartite: return graphFunctionType(function, call);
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

}  // namespace vidlicka::language

#include "proof/automata/translator.hpp"

#include <utility>

#include "language/limits.hpp"

namespace vidlicka::automata {
namespace {

using formula::Expression;
using formula::Kind;
using formula::Operator;
using formula::Relation;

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

Symbolic Symbolic::of(const formula::Datum& datum) {
  Symbolic made{{datum.number}, datum.isList};
  made.items.reserve(datum.items.size());
  for (const formula::Datum& item : datum.items) {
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
    case Kind::Stuck: return stuck;
    case Kind::Not: return !condition(parts[0]);
    case Kind::Comparison: return comparison(expression);
    case Kind::In: return membership(expression);
    case Kind::And: {
      const Automaton first = condition(parts[0]);
      return first.isEmpty() ? first : math_.both(first, condition(parts[1]));
    }
    case Kind::Or: {
      const Automaton first = condition(parts[0]);
      return first.isEverything() ? first : math_.either(first, condition(parts[1]));
    }
    case Kind::Divides: {
      const std::vector<Symbolic> numbers = operandsOf(expression);
      if (!numbers[0].term.isConstant()) math_.giveUp();
      return math_.divides(numbers[0].term.constant, numbers[1].term);
    }
    case Kind::Call:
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
    case Kind::Number: return {math_.sum({}, {expression.number})};
    case Kind::Name: return named(expression.name.id);
    case Kind::Player: return {player};
    case Kind::Negate: return {math_.difference({}, value(parts[0]).term)};
    case Kind::Slice: return slice(expression);
    case Kind::Call: return call(expression);
    case Kind::List:
    case Kind::Pair: return {.isList = true, .items = operandsOf(expression)};
    case Kind::Arithmetic:
    case Kind::Range:
    case Kind::Index: {
      std::vector<Symbolic> two = operandsOf(expression);
      if (expression.kind == Kind::Arithmetic) return arithmetic(expression.op, two[0], two[1]);
      if (expression.kind == Kind::Range) return range(two[0].term, two[1].term);
      const Symbolic* item = itemOf(two[0], two[1].term);
      return item != nullptr ? *item : Symbolic();
    }
    case Kind::Conditional: {
      const Automaton holds = condition(parts[0]);
      if (holds.tracks.empty()) return value(parts[holds.isEverything() ? 1 : 2]);
      const Symbolic ifTrue = value(parts[1]);
      return choice(holds, ifTrue, value(parts[2]));
    }
    case Kind::Comprehension: {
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
  if (!span.isConstant() || span.constant >= formula::kMostStoredItems) return unsupported();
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
  if (a.isConstant() && b.isConstant()) return computed({.kind = Kind::Arithmetic, .op = op}, {left, right});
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
  if (list.kind == Kind::Range) {
    const std::vector<Symbolic> ends = operandsOf(list);
    return between(ends[0].term, sought.term, ends[1].term);
  }
  Automaton found;
  for (const Symbolic& item : value(list).items) {
    found = math_.either(found, equal(sought, item));
  }
  return found;
}

void Translator::give(const std::vector<formula::Name>& names, const Symbolic& given) {
  if (names.size() > 1 && given.items.size() != names.size()) math_.giveUp();
  for (size_t index = 0; index < names.size() && !math_.hasGivenUp(); ++index) {
    locals_.push_back({names[index].id, names.size() == 1 ? given : given.items[index]});
  }
}

void Translator::forEach(std::span<const formula::Clause> clauses, Ranges ranges, const Round& round,
                         const Body& body) {
  if (round.guard.isEmpty() || !math_.spend(kWorkPerNode)) return;
  if (clauses.empty()) return body(round);
  const formula::Clause& clause = clauses.front();
  const auto goOn = [&](const Symbolic& given, const Round& next) {
    const size_t outer = locals_.size();
    give(clause.names, given);
    forEach(clauses.subspan(1), ranges, next, body);
    locals_.resize(outer);
  };
  if (clause.kind == formula::ClauseKind::Let) return goOn(value(clause.value), round);
  if (clause.kind == formula::ClauseKind::If)
    return goOn({}, {math_.both(round.guard, condition(clause.value)), round.chosen});

  if (clause.value.kind == Kind::Range && ranges == Ranges::MayStayOpen) {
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

}  // namespace vidlicka::automata

#include "language/expression_parser.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "language/limits.hpp"

namespace vidlicka::formula {
namespace {

template <typename... Parts>
std::vector<Expression> moved(Parts... parts) {
  std::vector<Expression> operands;
  operands.reserve(sizeof...(parts));
  (operands.push_back(std::move(parts)), ...);
  return operands;
}

std::optional<Relation> relationOf(const Token& token) {
  constexpr std::array<std::string_view, 6> kSigns{"=", "!=", "<", "<=", ">", ">="};
  if (token.id == "==") return Relation::Equal;
  const auto found = std::ranges::find(kSigns, token.id);
  if (found == kSigns.end()) return std::nullopt;
  return static_cast<Relation>(found - kSigns.begin());
}

bool isNamed(const Expression& expression) {
  return rootOf(expression).kind == Kind::Name;
}

}  // namespace

Expression ExpressionParser::node(Kind kind, Location at, std::vector<Expression> operands,
                                  std::vector<Clause> clauses) {
  int below = 0;
  for (const Expression& operand : operands) {
    below = std::max(below, operand.height);
  }
  for (const Clause& clause : clauses) {
    below = std::max(below, clause.value.height);
  }
  if (below >= kMostHeight) fail(at, "formula.tooComplex");
  return {.kind = kind,
          .at = at,
          .operands = std::move(operands),
          .clauses = std::move(clauses),
          .height = below + 1};
}

Expression ExpressionParser::arithmetic(Operator op, Location at, Expression left, Expression right) {
  Expression result = node(Kind::Arithmetic, at, moved(std::move(left), std::move(right)));
  result.op = op;
  return result;
}

Expression ExpressionParser::nested(Level level) {
  if (nesting_ > kMostNesting) {
    fail(peek().at, Message("formula.tooDeep").with("limit", kMostNesting));
    return {};
  }
  ++nesting_;
  Expression inner = (this->*level)();
  --nesting_;
  return inner;
}

Expression ExpressionParser::leftToRight(Level operand, std::initializer_list<Infix> operators) {
  Expression left = (this->*operand)();
  while (true) {
    const Infix* infix = std::ranges::find(operators, peek().id, &Infix::id);
    if (infix == operators.end()) return left;
    const Location at = take().at;
    left = node(infix->kind, at, moved(std::move(left), (this->*operand)()));
    left.op = infix->op;
  }
}

Expression ExpressionParser::expression() {
  return nested(&ExpressionParser::conditional);
}

std::vector<Expression> ExpressionParser::expressions() {
  std::vector<Expression> list;
  do {
    list.push_back(expression());
  } while (accept(","));
  return list;
}

// An `if` with no `else` is a clause, and belongs to the caller.
bool ExpressionParser::seesConditional() const {
  if (!sees("if")) return false;
  int depth = 0;
  for (size_t ahead = 1; peek(ahead).kind != TokenKind::EndOfStatement; ++ahead) {
    const std::string_view id = peek(ahead).id;
    depth += (id == "(" || id == "[") - (id == ")" || id == "]");
    if (depth > 0) continue;
    if (id == "else") return true;
    if (depth < 0 || id == "if" || id == "for" || id == "let" || id == ":" || id == ";") break;
  }
  return false;
}

Expression ExpressionParser::conditional() {
  Expression value = disjunction();
  if (!seesConditional()) return value;
  const Location at = take().at;
  Expression condition = disjunction();
  expect("else");
  return node(Kind::Conditional, at, moved(std::move(condition), std::move(value), expression()));
}

Expression ExpressionParser::disjunction() {
  return leftToRight(&ExpressionParser::conjunction, {{"or", Kind::Or}});
}

Expression ExpressionParser::conjunction() {
  return leftToRight(&ExpressionParser::negation, {{"and", Kind::And}});
}

Expression ExpressionParser::negation() {
  if (!sees("not")) return comparison();
  const Location at = take().at;
  return node(Kind::Not, at, moved(nested(&ExpressionParser::negation)));
}

Expression ExpressionParser::comparison() {
  Expression left = range();
  const Location at = peek().at;
  if (relationOf(peek())) {
    left = chain(std::move(left));
  } else if (accept("|")) {
    left = node(Kind::Divides, at, moved(std::move(left), range()));
  } else if (sees("in") || (sees("not") && peek(1).id == "in")) {
    const bool negated = accept("not");
    take();
    left = node(Kind::In, at, moved(std::move(left), range()));
    if (negated) left = node(Kind::Not, at, moved(std::move(left)));
  }
  if (relationOf(peek()) || sees("|") || sees("in")) fail(peek().at, "formula.noChain");
  return left;
}

Expression ExpressionParser::chain(Expression first) {
  const Location at = peek().at;
  std::vector<Expression> operands = moved(std::move(first));
  std::vector<Relation> relations;
  while (const std::optional<Relation> relation = relationOf(peek())) {
    take();
    relations.push_back(*relation);
    operands.push_back(range());
  }
  Expression result = node(Kind::Comparison, at, std::move(operands));
  result.relations = std::move(relations);
  return result;
}

Expression ExpressionParser::range() {
  Expression first = exclusiveOr();
  if (!sees("..")) return first;
  const Location at = take().at;
  return node(Kind::Range, at, moved(std::move(first), exclusiveOr()));
}

Expression ExpressionParser::exclusiveOr() {
  return leftToRight(&ExpressionParser::sum, {{"xor", Kind::Arithmetic, Operator::Xor}});
}

Expression ExpressionParser::sum() {
  return leftToRight(&ExpressionParser::product,
                     {{"+", Kind::Arithmetic, Operator::Add}, {"-", Kind::Arithmetic, Operator::Subtract}});
}

Expression ExpressionParser::product() {
  return leftToRight(&ExpressionParser::coefficient, {{"*", Kind::Arithmetic, Operator::Multiply},
                                                      {"div", Kind::Arithmetic, Operator::Divide},
                                                      {"mod", Kind::Arithmetic, Operator::Modulo}});
}

Expression ExpressionParser::coefficient() {
  Expression factor = signedPower();
  const Expression& magnitude = factor.kind == Kind::Negate ? factor.operands.front() : factor;
  const bool follows = peek().touches && (peek().kind == TokenKind::Name || sees("(") || sees("player"));
  if (magnitude.kind != Kind::Number || !follows) return factor;
  const Location at = peek().at;
  return arithmetic(Operator::Multiply, at, std::move(factor), power());
}

Expression ExpressionParser::signedPower() {
  const Location at = peek().at;
  if (accept("+")) return nested(&ExpressionParser::signedPower);
  if (accept("-")) return node(Kind::Negate, at, moved(nested(&ExpressionParser::signedPower)));
  return power();
}

Expression ExpressionParser::power() {
  Expression base = indices(primary());
  if (!sees("^") && !sees("**")) return base;
  const Token& sign = take();
  Expression exponent = nested(&ExpressionParser::signedPower);
  // A programmer means xor by it, and a mathematician a power.
  if (sign.id == "^" && isNamed(base) && isNamed(exponent)) fail(sign.at, "formula.caret");
  return arithmetic(Operator::Power, sign.at, std::move(base), std::move(exponent));
}

Expression ExpressionParser::indices(Expression list) {
  while (accept("[")) {
    bool sliced = false;
    do {
      const Location at = peek().at;
      if (sliced) fail(at, "formula.sliceLast");
      Expression place = expression();
      sliced = place.kind == Kind::Range;
      std::vector<Expression> operands = sliced ? std::move(place.operands) : moved(std::move(place));
      operands.insert(operands.begin(), std::move(list));
      list = node(sliced ? Kind::Slice : Kind::Index, at, std::move(operands));
    } while (accept(","));
    expect("]");
  }
  return list;
}

Expression ExpressionParser::target() {
  const Location at = peek().at;
  if (accept("player")) return {.kind = Kind::Player, .at = at};
  Expression result = indices({.kind = Kind::Name, .at = at, .name = name()});
  if (!isNamed(result)) fail(at, "formula.target");
  return result;
}

Expression ExpressionParser::primary() {
  const Token& token = peek();
  if (token.kind == TokenKind::Number) return {.kind = Kind::Number, .at = token.at, .number = take().number};
  if (accept("player")) return {.kind = Kind::Player, .at = token.at};
  if (accept("stuck")) return {.kind = Kind::Stuck, .at = token.at};
  if (accept("(")) return bracketed(Kind::Pair, token.at, ")");
  if (accept("[")) return bracketed(Kind::List, token.at, "]");
  if (token.kind == TokenKind::Name || (sees("xor") && peek(1).id == "(")) {
    Name named{token.id, take().spelling, token.at};
    if (accept("(")) return call(std::move(named));
    return {.kind = Kind::Name, .at = token.at, .name = std::move(named)};
  }
  if (sees("endless")) fail(token.at, "formula.endlessAlone");
  missing("formula.aValue");
  return {};
}

Expression ExpressionParser::call(Name function) {
  Expression inside = bracketed(Kind::List, function.at, ")");
  std::vector<Expression> arguments =
      inside.kind == Kind::List ? std::move(inside.operands) : moved(std::move(inside));
  Expression result = node(Kind::Call, function.at, std::move(arguments));
  result.name = std::move(function);
  return result;
}

Expression ExpressionParser::bracketed(Kind kind, Location at, std::string_view closing) {
  if (kind == Kind::List && accept(closing)) return node(kind, at, {});
  std::vector<Expression> items = moved(expression());
  if (std::vector<Clause> found = clauses(); !found.empty()) {
    // `(a if c)` is a forgotten `else` far more often than a list.
    if (kind == Kind::Pair && found.front().kind == ClauseKind::If) expect("else");
    expect(closing);
    return node(Kind::Comprehension, at, std::move(items), std::move(found));
  }
  while (accept(",") && !sees(closing)) {
    items.push_back(expression());
  }
  expect(closing);
  if (kind == Kind::Pair && items.size() == 1) return std::move(items.front());
  return node(kind, at, std::move(items));
}

std::vector<Clause> ExpressionParser::clauses() {
  std::vector<Clause> found;
  while (sees("if") || sees("for") || sees("let")) {
    if (found.size() == kMostHeight) fail(peek().at, "formula.tooComplex");
    Clause& clause = found.emplace_back();
    if (!accept("if")) {
      clause.kind = take().id == "for" ? ClauseKind::For : ClauseKind::Let;
      clause.names = names();
      expect(clause.kind == ClauseKind::For ? "in" : "=");
    }
    clause.value = expression();
  }
  return found;
}

}  // namespace vidlicka::formula

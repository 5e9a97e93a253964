#include "language/parser.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "language/lexer.hpp"
#include "language/limits.hpp"
#include "language/syntax.hpp"

namespace vidlicka::language {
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
  return rootOf(expression).kind == ExpressionKind::Name;
}

// "[1, 2, 4]" where `1 2 4` or `1, 2 or 4` comes next, in any language. Else empty.
std::string bareNumbersAt(const TokenCursor& tokens) {
  std::vector<std::string> numbers;
  size_t ahead = 0;
  while (tokens.peek(ahead).kind == TokenKind::Number) {
    numbers.push_back(tokens.peek(ahead++).spelling);
    const Token& next = tokens.peek(ahead);
    const bool separates =
        next.id == "," || next.id == "or" || next.id == "and" || next.kind == TokenKind::Name;
    if (separates && tokens.peek(ahead + 1).kind == TokenKind::Number) ++ahead;
  }
  const Token& after = tokens.peek(ahead);
  const bool closes = after.id == ":" || after.id == ")" || after.id == "]";
  const bool goesOn = after.kind == TokenKind::Name || (after.kind == TokenKind::Sign && !closes);
  return numbers.size() < 2 || goesOn ? "" : "[" + join(numbers, ", ") + "]";
}

// For `k in a, b`, where the clause has ended with the a.
Message bareListAdvice(const Clause& clause, std::vector<Expression> rest) {
  const Expression& first = clause.kind == ClauseKind::For ? clause.value : clause.value.operands.back();
  if (first.kind == ExpressionKind::Range || first.kind == ExpressionKind::List) return "formula.joinLists";
  rest.insert(rest.begin(), first);
  const Expression list{.kind = ExpressionKind::List, .operands = std::move(rest)};
  return Message("formula.bareList").with("list", std::string_view(excerpt(print(list))));
}

}  // namespace

Expression ExpressionParser::node(ExpressionKind kind, Location at, std::vector<Expression> operands,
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
  Expression result = node(ExpressionKind::Arithmetic, at, moved(std::move(left), std::move(right)));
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
    depth += peek(ahead).depthChange();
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
  return node(ExpressionKind::Conditional, at, moved(std::move(condition), std::move(value), expression()));
}

Expression ExpressionParser::disjunction() {
  return leftToRight(&ExpressionParser::conjunction, {{"or", ExpressionKind::Or}});
}

Expression ExpressionParser::conjunction() {
  return leftToRight(&ExpressionParser::negation, {{"and", ExpressionKind::And}});
}

Expression ExpressionParser::negation() {
  if (!sees("not")) return comparison();
  const Location at = take().at;
  return node(ExpressionKind::Not, at, moved(nested(&ExpressionParser::negation)));
}

Expression ExpressionParser::comparison() {
  Expression left = range();
  const Location at = peek().at;
  if (relationOf(peek())) {
    left = chain(std::move(left));
  } else if (accept("|")) {
    left = node(ExpressionKind::Divides, at, moved(std::move(left), range()));
  } else if (sees("in") || (sees("not") && peek(1).id == "in")) {
    const bool negated = accept("not");
    take();
    left = node(ExpressionKind::In, at, moved(std::move(left), range()));
    if (negated) left = node(ExpressionKind::Not, at, moved(std::move(left)));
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
  Expression result = node(ExpressionKind::Comparison, at, std::move(operands));
  result.relations = std::move(relations);
  return result;
}

Expression ExpressionParser::range() {
  Expression first = exclusiveOr();
  if (!sees("..")) return first;
  const Location at = take().at;
  return node(ExpressionKind::Range, at, moved(std::move(first), exclusiveOr()));
}

Expression ExpressionParser::exclusiveOr() {
  return leftToRight(&ExpressionParser::sum, {{"xor", ExpressionKind::Arithmetic, Operator::Xor}});
}

Expression ExpressionParser::sum() {
  return leftToRight(&ExpressionParser::product, {{"+", ExpressionKind::Arithmetic, Operator::Add},
                                                  {"-", ExpressionKind::Arithmetic, Operator::Subtract}});
}

Expression ExpressionParser::product() {
  return leftToRight(&ExpressionParser::coefficient, {{"*", ExpressionKind::Arithmetic, Operator::Multiply},
                                                      {"div", ExpressionKind::Arithmetic, Operator::Divide},
                                                      {"mod", ExpressionKind::Arithmetic, Operator::Modulo}});
}

Expression ExpressionParser::coefficient() {
  Expression factor = signedPower();
  const Expression& magnitude = factor.kind == ExpressionKind::Negate ? factor.operands.front() : factor;
  const bool follows = peek().touches && (peek().kind == TokenKind::Name || sees("(") || sees("player"));
  if (magnitude.kind != ExpressionKind::Number || magnitude.isWord || !follows) return factor;
  const Location at = peek().at;
  return arithmetic(Operator::Multiply, at, std::move(factor), power());
}

Expression ExpressionParser::signedPower() {
  const Location at = peek().at;
  if (accept("+")) return nested(&ExpressionParser::signedPower);
  if (accept("-")) return node(ExpressionKind::Negate, at, moved(nested(&ExpressionParser::signedPower)));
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

// Otherwise it is the colon of a move, and a bracket is missing.
bool ExpressionParser::closesAfterColon() const {
  size_t ahead = 1;
  while (peek(ahead).kind != TokenKind::EndOfStatement && peek(ahead).id != "[" && peek(ahead).id != "]") {
    ++ahead;
  }
  return peek(ahead).id == "]";
}

Expression ExpressionParser::indices(Expression list) {
  while (accept("[")) {
    bool sliced = false;
    do {
      const Location at = peek().at;
      if (sliced) fail(at, "formula.sliceLast");
      if (sees(":")) fail(at, "formula.colonSlice");
      Expression place = expression();
      if (sees(":") && closesAfterColon()) fail(peek().at, "formula.colonSlice");
      sliced = place.kind == ExpressionKind::Range;
      std::vector<Expression> operands = sliced ? std::move(place.operands) : moved(std::move(place));
      operands.insert(operands.begin(), std::move(list));
      list = node(sliced ? ExpressionKind::Slice : ExpressionKind::Index, at, std::move(operands));
    } while (accept(","));
    expect("]");
  }
  return list;
}

Expression ExpressionParser::target() {
  const Location at = peek().at;
  if (accept("player")) return {.kind = ExpressionKind::Player, .at = at};
  Expression result = indices({.kind = ExpressionKind::Name, .at = at, .name = name()});
  if (!isNamed(result)) fail(at, "formula.target");
  return result;
}

Expression ExpressionParser::primary() {
  const Token& token = peek();
  if (token.kind == TokenKind::Number)
    return {.kind = ExpressionKind::Number, .at = token.at, .number = take().number};
  if (token.kind == TokenKind::Text) {
    if (decodeUtf8(token.spelling).size() > kMostLettersInWord)
      fail(token.at, Message("formula.longWord").with("limit", kMostLettersInWord));
    const std::int64_t number = numberOfWord(take().spelling, words);
    return {.at = token.at, .number = number, .name = {"", token.spelling, token.at}, .isWord = true};
  }
  if (accept("player")) return {.kind = ExpressionKind::Player, .at = token.at};
  if (accept("stuck")) return {.kind = ExpressionKind::Stuck, .at = token.at};
  if (accept("(")) return bracketed(ExpressionKind::Pair, token.at, ")");
  if (accept("[")) return bracketed(ExpressionKind::List, token.at, "]");
  if (token.kind == TokenKind::Name || (sees("xor") && peek(1).id == "(")) {
    Name named{token.id, take().spelling, token.at};
    if (accept("(")) return call(std::move(named));
    return {.kind = ExpressionKind::Name, .at = token.at, .name = std::move(named)};
  }
  if (sees("endless")) fail(token.at, "formula.endlessAlone");
  missing("formula.aValue");
  return {};
}

Expression ExpressionParser::call(Name function) {
  Expression inside = bracketed(ExpressionKind::List, function.at, ")");
  std::vector<Expression> arguments =
      inside.kind == ExpressionKind::List ? std::move(inside.operands) : moved(std::move(inside));
  Expression result = node(ExpressionKind::Call, function.at, std::move(arguments));
  result.name = std::move(function);
  return result;
}

Expression ExpressionParser::bracketed(ExpressionKind kind, Location at, std::string_view closing) {
  if (kind == ExpressionKind::List && accept(closing)) return node(kind, at, {});
  std::vector<Expression> items = moved(expression());
  if (std::vector<Clause> found = clauses(); !found.empty()) {
    // `(a if c)` is a forgotten `else` far more often than a list.
    if (kind == ExpressionKind::Pair && found.front().kind == ClauseKind::If) expect("else");
    expect(closing);
    return node(ExpressionKind::Comprehension, at, std::move(items), std::move(found));
  }
  while (accept(",") && !sees(closing)) {
    items.push_back(expression());
  }
  if (kind == ExpressionKind::List && (peek().kind == TokenKind::Name || peek().kind == TokenKind::Number))
    missing("formula.aComma");
  expect(closing);
  if (kind == ExpressionKind::Pair && items.size() == 1) return std::move(items.front());
  return node(kind, at, std::move(items));
}

void ExpressionParser::addHelper(std::vector<Helper>& helpers) {
  if (helpers.size() == kMostHelpers) return fail(peek().at, "formula.tooComplex");
  Helper& helper = helpers.emplace_back();
  helper.name = name();
  if (accept("(") && !accept(")")) {
    helper.parameters = names();
    expect(")");
  }
  expect("=");
  helper.body = expression();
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
      if (const std::string list = bareNumbersAt(*this); clause.kind == ClauseKind::For && !list.empty())
        fail(peek().at, Message("formula.bareList").with("list", std::string_view(excerpt(list))));
    }
    clause.value = expression();
    const bool endsInList = clause.kind == ClauseKind::For || clause.value.kind == ExpressionKind::In;
    if (endsInList && sees(",")) {
      const Location comma = take().at;
      if (clause.kind == ClauseKind::For && peek(1).id == "in") fail(comma, "formula.forAgain");
      fail(comma, bareListAdvice(clause, expressions()));
    }
  }
  return found;
}

Result<Expression> parseExpression(std::string_view text, Location start) {
  Result<std::vector<Token>> tokens = tokenize(text, Lines::AreOneFormula, start);
  if (!tokens) return failure(std::move(tokens.error()));
  ExpressionParser parser(std::move(*tokens));
  Expression expression = parser.expression();
  parser.expectEnd();
  if (parser.fault()) return parser.fault().failure();
  return expression;
}

}  // namespace vidlicka::language

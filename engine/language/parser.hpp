#pragma once

#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "language/lexer.hpp"
#include "language/syntax.hpp"

namespace vidlicka::language {

// Recursive descent, with one method for each level of precedence.
class ExpressionParser : public TokenCursor {
 public:
  using TokenCursor::TokenCursor;

  Expression expression();
  // One or more, with commas between.
  std::vector<Expression> expressions();
  // A name or `player`, with any indices after it.
  Expression target();
  std::vector<Clause> clauses();
  // What follows `def`.
  void addHelper(std::vector<Helper>& helpers);

  Expression node(ExpressionKind kind, Location at, std::vector<Expression> operands,
                  std::vector<Clause> clauses = {});
  Expression arithmetic(Operator op, Location at, Expression left, Expression right);

  // Those met so far, as RuleText::words has them.
  std::vector<std::string> words;

 private:
  using Level = Expression (ExpressionParser::*)();
  struct Infix {
    std::string_view id;
    ExpressionKind kind;
    Operator op = Operator::Add;
  };

  Expression nested(Level level);
  Expression leftToRight(Level operand, std::initializer_list<Infix> operators);
  [[nodiscard]] bool seesConditional() const;
  [[nodiscard]] bool closesAfterColon() const;

  Expression conditional();
  Expression disjunction();
  Expression conjunction();
  Expression negation();
  Expression comparison();
  Expression chain(Expression first);
  Expression range();
  Expression exclusiveOr();
  Expression sum();
  Expression product();
  Expression coefficient();
  Expression signedPower();
  Expression power();
  Expression indices(Expression list);
  Expression primary();
  Expression call(Name function);
  Expression bracketed(ExpressionKind kind, Location at, std::string_view closing);

  int nesting_ = 0;
};

// The words that a statement can begin with.
std::span<const std::string_view> statementWords();

// These read the form alone. language/names.hpp checks the names and what their values are.
Result<RuleText> parseRules(std::string_view text);
Result<Expression> parseExpression(std::string_view text, Location start = {});

}  // namespace vidlicka::language

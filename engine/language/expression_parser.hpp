#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "language/token_cursor.hpp"

namespace vidlicka::formula {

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

  Expression node(Kind kind, Location at, std::vector<Expression> operands, std::vector<Clause> clauses = {});
  Expression arithmetic(Operator op, Location at, Expression left, Expression right);

 private:
  using Level = Expression (ExpressionParser::*)();
  struct Infix {
    std::string_view id;
    Kind kind;
    Operator op = Operator::Add;
  };

  Expression nested(Level level);
  Expression leftToRight(Level operand, std::initializer_list<Infix> operators);
  [[nodiscard]] bool seesConditional() const;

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
  Expression bracketed(Kind kind, Location at, std::string_view closing);

  int nesting_ = 0;
};

}  // namespace vidlicka::formula

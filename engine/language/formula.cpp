#include "language/formula.hpp"

#include <array>
#include <utility>

#include "language/lexer.hpp"
#include "language/parser.hpp"

namespace vidlicka::language {

Formula::Formula(std::shared_ptr<const Expression> tree, Program program)
    : tree_(std::move(tree)), evaluator_(std::make_shared<const Program>(std::move(program))) {}

Result<Formula> Formula::over(std::string_view text, const std::vector<Input>& inputs, Wanted wanted,
                              const std::vector<Helper>& helpers) {
  Result<Expression> formula = parseExpression(text);
  if (!formula) return failure(std::move(formula.error()));
  return over(std::move(*formula), inputs, wanted, helpers);
}

Result<Formula> Formula::over(Expression formula, const std::vector<Input>& inputs, Wanted wanted,
                              const std::vector<Helper>& helpers) {
  Names names;
  for (const Input& input : inputs) {
    names.add({{foldCase(input.name), input.name}, {input.depth}, true, input.depth > 0});
  }
  return within(std::move(formula), {.helpers = helpers}, names, wanted);
}

Result<Formula> Formula::within(Expression formula, const RuleText& rules, const Names& names,
                                Wanted wanted) {
  std::vector<std::string> words = rules.words;
  numberWords(formula, words);
  if (const Result<Type> type = checkFormula(formula, wanted, names, rules); !type)
    return failure(type.error());
  auto tree = std::make_shared<const Expression>(std::move(formula));
  Result<Program> program =
      compile({.starts = rules.starts, .helpers = rules.helpers}, names, std::array{tree.get()});
  if (!program) return failure(std::move(program.error()));
  return Formula(std::move(tree), std::move(*program));
}

Result<std::int64_t> Formula::evaluate(std::span<const std::int64_t> values, int player) const {
  evaluator_.load(values, player);
  const Word number = evaluator_.number(0);
  if (evaluator_.failed()) return evaluator_.failure();
  return number;
}

Result<Datum> Formula::datum(std::span<const std::int64_t> values, int player) const {
  evaluator_.load(values, player);
  Datum result = evaluator_.datum(0);
  if (evaluator_.failed()) return evaluator_.failure();
  return result;
}

}  // namespace vidlicka::language

#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "language/machine/evaluator.hpp"
#include "language/names.hpp"

namespace vidlicka::language {

struct Input {
  std::string name;
  // 0 for a number, 1 for a list of numbers, 2 for a grid.
  int depth = 0;
};

// One expression, compiled once and evaluated many times. A copy has its own working memory.
//
//     auto next = Formula::over("a | b or b | a", {{"a"}, {"b"}}, Wanted::Condition);
//     next->evaluate(std::array<std::int64_t, 2>{3, 12});    // 1
class Formula {
 public:
  // It may call the `helpers`, which then read the inputs and not the start values of their own text.
  static Result<Formula> over(std::string_view text, const std::vector<Input>& inputs, Wanted wanted,
                              const std::vector<Helper>& helpers = {});
  static Result<Formula> over(Expression formula, const std::vector<Input>& inputs, Wanted wanted,
                              const std::vector<Helper>& helpers = {});
  // With the start values and helpers of a rule text. `names` is what checkRules gave for it.
  static Result<Formula> within(Expression formula, const RuleText& rules, const Names& names, Wanted wanted);

  // For `over`: the inputs that are numbers, in their order, and then each list as its length and its items.
  // For `within`: the numbers of a position of that game. A condition gives 1 or 0.
  [[nodiscard]] Result<std::int64_t> evaluate(std::span<const std::int64_t> values, int player = 1) const;
  // The same where the value may be a list.
  [[nodiscard]] Result<Datum> datum(std::span<const std::int64_t> values, int player = 1) const;
  // Of the last evaluation, in the units of kMostWork. A caller that evaluates many times adds these up.
  [[nodiscard]] std::int64_t workDone() const { return evaluator_.workDone(); }

  [[nodiscard]] const Expression& tree() const { return *tree_; }

 private:
  Formula(std::shared_ptr<const Expression> tree, Program program);

  std::shared_ptr<const Expression> tree_;
  mutable Evaluator evaluator_;
};

}  // namespace vidlicka::language

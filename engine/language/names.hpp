#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "language/syntax.hpp"
#include "language/type.hpp"

namespace vidlicka::formula {

struct Declaration {
  Name name;
  Type type;
  // Whether it is part of the position. If not, it is a constant.
  bool changes = false;
  // Whether a move can change the length of this list, or of a list in it.
  bool changesShape = false;
};

// The start values of a text, in the order of their definitions.
class Names {
 public:
  void add(Declaration declaration);
  // -1 if there is no such start value.
  [[nodiscard]] int indexOf(std::string_view id) const;
  // Whether this is the bare name of one of the position's lists. No `for` or `let` may be hiding it.
  [[nodiscard]] bool isPositionList(const Expression& expression) const;

  std::vector<Declaration> declarations;
  bool assignsPlayer = false;

 private:
  std::map<std::string, int, std::less<>> indices_;
};

// Finds every fault of a text that does not depend on the position.
Result<Names> checkRules(const RuleText& rules);

enum class Wanted : std::uint8_t { Condition, Number, Anything };

// The same for one formula, which may use `names`, `player` and the helpers of `rules`.
Result<Type> checkFormula(const Expression& formula, Wanted wanted, const Names& names,
                          const RuleText& rules);

// Whether an expression passes the test anywhere, also in the helpers that it calls.
bool reaches(const Expression& expression, const RuleText& rules,
             const std::function<bool(const Expression&)>& test);

}  // namespace vidlicka::formula

#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "language/syntax.hpp"

namespace vidlicka::language {

// What is at the bottom of a value's lists. `[]` has Unknown there, which goes with anything.
enum class Leaf : std::uint8_t { Number, Condition, Word, Unknown };

// All the items of a list are of one type, so a type is little more than a count of brackets.
struct Type {
  // 0 for a number, 1 for a list of numbers, 2 for a grid or a list of pairs.
  int depth = 0;
  Leaf leaf = Leaf::Number;
  // Bit 0: the value is a pair. Bit 1: its items are. And so on.
  unsigned pairs = 0;

  [[nodiscard]] bool isList() const { return depth > 0; }
  [[nodiscard]] bool isPair() const { return pairs & 1; }
  [[nodiscard]] bool isUnknown() const { return depth == 0 && leaf == Leaf::Unknown; }
  [[nodiscard]] bool holdsWords() const { return leaf == Leaf::Word; }
  [[nodiscard]] Type item() const { return {depth > 0 ? depth - 1 : 0, leaf, pairs >> 1}; }
  [[nodiscard]] Type list() const { return {depth + 1, leaf, pairs << 1}; }
  [[nodiscard]] Type pair() const { return {depth + 1, leaf, pairs << 1 | 1}; }

  auto operator<=>(const Type&) const = default;
};

constexpr Type kNumber{};
constexpr Type kCondition{0, Leaf::Condition};
constexpr Type kWord{0, Leaf::Word};
constexpr Type kUnknown{0, Leaf::Unknown};

// The type that values of both can have. A condition can count as a number, but a number is never a list or a
// word.
inline std::optional<Type> commonType(Type left, Type right) {
  const unsigned pairs = left.pairs | right.pairs;
  if (left.leaf == Leaf::Unknown && left.depth <= right.depth) return Type{right.depth, right.leaf, pairs};
  if (right.leaf == Leaf::Unknown && right.depth <= left.depth) return Type{left.depth, left.leaf, pairs};
  if (left.depth != right.depth || left.holdsWords() != right.holdsWords()) return std::nullopt;
  return Type{left.depth, left.leaf == right.leaf ? left.leaf : Leaf::Number, pairs};
}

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
  // What Datum::text needs to spell a value, or nothing if it holds plain numbers. `at` is that of a start
  // name, a `for` or `let` name, or a value that a picture or a text shows.
  [[nodiscard]] std::span<const std::string> wordsAt(Location at) const;

  std::vector<Declaration> declarations;
  bool assignsPlayer = false;
  // As in the RuleText.
  std::vector<std::string> words;
  std::set<Location> placesOfWords;
  // The first use of a name that is spelt as a start value is, but that a `for` in other capitals hides.
  std::optional<Name> hiddenByCapitals;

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

}  // namespace vidlicka::language

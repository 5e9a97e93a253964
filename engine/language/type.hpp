#pragma once

#include <compare>
#include <cstdint>
#include <optional>

namespace vidlicka::formula {

// What is at the bottom of a value's lists. `[]` has Unknown there, which goes with anything.
enum class Leaf : std::uint8_t { Number, Condition, Unknown };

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
  [[nodiscard]] Type item() const { return {depth > 0 ? depth - 1 : 0, leaf, pairs >> 1}; }
  [[nodiscard]] Type list() const { return {depth + 1, leaf, pairs << 1}; }
  [[nodiscard]] Type pair() const { return {depth + 1, leaf, pairs << 1 | 1}; }

  auto operator<=>(const Type&) const = default;
};

constexpr Type kNumber{};
constexpr Type kCondition{0, Leaf::Condition};
constexpr Type kUnknown{0, Leaf::Unknown};

// The type that values of both can have. A condition can count as a number, but a number is never a list.
inline std::optional<Type> commonType(Type left, Type right) {
  const unsigned pairs = left.pairs | right.pairs;
  if (left.leaf == Leaf::Unknown && left.depth <= right.depth) return Type{right.depth, right.leaf, pairs};
  if (right.leaf == Leaf::Unknown && right.depth <= left.depth) return Type{left.depth, left.leaf, pairs};
  if (left.depth != right.depth) return std::nullopt;
  return Type{left.depth, left.leaf == right.leaf ? left.leaf : Leaf::Number, pairs};
}

}  // namespace vidlicka::formula

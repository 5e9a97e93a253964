#include "core/verdict.hpp"

#include <array>

namespace vidlicka {

constexpr std::array<std::string_view, 4> kValueNames{"loss", "unknown", "draw", "win"};

std::string_view nameOf(Value value) {
  return kValueNames[static_cast<int>(value)];
}

Value valueNamed(std::string_view name) {
  for (const Value value : {Value::Loss, Value::Draw, Value::Win}) {
    if (nameOf(value) == name) return value;
  }
  return Value::Unknown;
}

Verdict Verdict::ofMoveLeadingHere() const {
  return {opposite(value), plies.transform([](int length) { return length + 1; })};
}

std::optional<int> Verdict::winnersMoves() const {
  if (!plies) return std::nullopt;
  return value == Value::Win ? (*plies + 1) / 2 : *plies / 2;
}

int Verdict::rank() const {
  constexpr int kLongerThanAnyGame = 1 << 28;
  const int length = plies.value_or(kLongerThanAnyGame);
  switch (value) {
    case Value::Win: return 2 * kLongerThanAnyGame - length;
    case Value::Loss: return length - 2 * kLongerThanAnyGame;
    case Value::Draw: return 1;
    case Value::Unknown: return 0;
  }
  return 0;
}

}  // namespace vidlicka

#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace vidlicka {

// Win, Loss and Draw are only ever set by a proof.
enum class Value : std::uint8_t { Loss, Unknown, Draw, Win };

constexpr Value opposite(Value value) {
  if (value == Value::Win) return Value::Loss;
  return value == Value::Loss ? Value::Win : value;
}

std::string_view nameOf(Value value);
Value valueNamed(std::string_view name);

// What a position is worth to the player to move, or a move to the player who makes it.
struct Verdict {
  Value value = Value::Unknown;
  // The length of the game when the winner hurries and the loser delays, where that is proved exact.
  std::optional<int> plies;
  // A scored game has no winner, so its value stays Unknown, and this is its result where both play their
  // best. It is the same number for both players. A Solver leaves out the gains of earlier moves, and a Game
  // adds them.
  std::optional<std::int64_t> score;

  [[nodiscard]] bool isProved() const { return value != Value::Unknown || score.has_value(); }

  // The verdict of a move that leads to a position with this verdict.
  [[nodiscard]] Verdict ofMoveLeadingHere() const;
  // What students read instead of plies: the winner's own moves.
  [[nodiscard]] std::optional<int> winnersMoves() const;
  // Higher is better: a quick win, a slow win, a draw, an open question, a slow loss, a quick loss.
  [[nodiscard]] int rank() const;

  bool operator==(const Verdict&) const = default;
};

}  // namespace vidlicka

#pragma once

#include <optional>
#include <vector>

#include "exercises/reply/method.hpp"

namespace vidlicka::teach::reply {

constexpr Key kReplyKey{"reply", KeyType::Notation, KeyRole::Work};
constexpr Key kOpenKey{"open", KeyType::Notation, KeyRole::Work};
// What is being picked on the board: `opening`, or the partner of the place that it names.
constexpr Key kPickKey{"pick", KeyType::Notation, KeyRole::Work};

// What a plan allows after one move.
struct Answers {
  std::vector<Move> moves;
  // Every legal move will do.
  bool areFree = false;

  [[nodiscard]] bool exist() const { return areFree || !moves.empty(); }
};

// An opening if there is one, and a way to answer each move after it.
struct Plan {
  GamePtr start;
  // Null in a game that has none.
  PlacesPtr places;
  // The position after the opening, or else `start` itself.
  GamePtr opened;
  // Empty until the student has chosen.
  std::optional<Method> method;
  // For pairs and for a mirror, but for a ring's `Axis`.
  Partners partners;
  Goal goal = Goal::Win;

  // Half-made choices.
  bool picksOpening = false;
  std::optional<Cell> picked;

  // Reads `reply`, `open`, `goal` and `pick`.
  static Result<Plan> read(const Setup& setup);
  [[nodiscard]] Link link() const;

  [[nodiscard]] bool opens() const { return opened != start; }
  [[nodiscard]] Player side() const {
    return opens() || picksOpening ? start->toMove() : opponentOf(start->toMove());
  }

  // Under `Method::Axis`, the one that the first move of a game sets.
  [[nodiscard]] RingAxis axisAfter(const Game::Arrival& firstMove, const State& after) const;
  // For its own turn in an unfinished game, whoever has made the last move.
  [[nodiscard]] Answers answersTo(const Game::Arrival& arrival, const State& after,
                                  const std::optional<RingAxis>& axis) const;
};

}  // namespace vidlicka::teach::reply

#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "proof/reply/places.hpp"

namespace vidlicka::reply {

// How the opponent's moves are answered. The first five are in the order of `Mirror`.
enum class Method : std::uint8_t {
  Centre,
  Rows,
  Columns,
  Diagonal,
  Antidiagonal,
  // On a ring: the mirror whose axis goes through the first move.
  Axis,
  Pairs,
  // The moves do not matter.
  Any,
};

// As in a link.
std::string_view nameOf(Method method);
std::optional<Method> methodNamed(std::string_view name);
std::optional<Mirror> mirrorOf(Method method);

// `places` is null in a game that has none.
bool suits(Method method, const Places* places);
// Those that suit, but for a mirror that would only repeat another or move nothing.
std::vector<Method> methodsToOffer(const Places* places);
// In the menu.
Message wordsOf(Method method, const Places* places);

// For a mirror that suits the places.
Partners mirrorPartners(Mirror mirror, const Places& places);

// A mirror of a ring. It takes place i to place `sum` − i.
struct RingAxis {
  int sum = 0;
  int size = 1;

  // One that leaves these places as they are, or else the one through the first of them.
  static RingAxis through(const std::vector<Cell>& places, int size);

  [[nodiscard]] Partners partners() const;
  // The place or the two neighbours at an end of the axis that these places leave alone, if there is one.
  [[nodiscard]] std::optional<std::vector<Cell>> endAwayFrom(const std::vector<Cell>& places) const;
};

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
  static Result<Plan> read(const GamePtr& start, const Link& link);
  [[nodiscard]] Link link() const;
  // The plan that its link states if the numbers in its pairs are those on the cards, and not their places.
  // Empty if that reading is impossible, or makes no difference.
  [[nodiscard]] std::optional<Plan> readByFaces() const;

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

// Holds a plan that has a method against every opponent. `start` ends in the position that it was read with.
Result<proof::Report> checkPlan(const Plan& plan, const Record& start, const SearchLimits& limits,
                                const proof::ProgressListener& onProgress);

}  // namespace vidlicka::reply

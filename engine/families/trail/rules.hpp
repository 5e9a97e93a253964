#pragma once

#include <optional>
#include <vector>

#include "game/terrain.hpp"
#include "rules/chess.hpp"
#include "rules/rules.hpp"

namespace vidlicka::trail {

// What a link sets.
struct TrailSetup {
  // Either a board, with a piece or with steps...
  std::optional<grid::Terrain> terrain;
  const grid::ChessPiece* piece = nullptr;
  std::vector<grid::Step> steps;
  // ...or the numbers on the cards.
  Numbers cards;
  grid::Routes routes;
  std::optional<Cell> start;
  bool misere = false;
};

// A State, unpacked.
struct TrailPosition {
  // Neither visited nor blocked.
  grid::CellSet free;
  std::optional<Cell> token;
  // Where the first move went. It changes no value, but keeps the pairs the same from move to move.
  std::optional<Cell> opening;

  static TrailPosition of(const State& state);
  [[nodiscard]] State toState(Player toMove) const;
};

// A Move holds the place.
inline Cell placeOf(const Move& move) {
  return static_cast<Cell>(move.numbers.front());
}

inline Move moveTo(Cell place) {
  return {{place}};
}

class TrailRules final : public Rules {
 public:
  explicit TrailRules(TrailSetup setup);

  [[nodiscard]] const TrailSetup& setup() const { return setup_; }
  [[nodiscard]] const grid::Routes& routes() const { return setup_.routes; }
  // Moves go both ways and the ending is normal, so pairs decide the game.
  [[nodiscard]] bool hasPairs() const { return hasPairs_; }
  // All the places but the blocked ones.
  [[nodiscard]] grid::CellSet places() const;
  [[nodiscard]] TrailPosition start() const;
  // In rising order.
  [[nodiscard]] std::vector<Cell> targets(const TrailPosition& position) const;

  Result<void> moves(const State& state, const MoveSink& sink) const override;
  State after(const State& state, const Move& move) const override;
  Result<Outcome> outcome(const State& state) const override;
  void canonicalize(State& state) const override;

 private:
  TrailSetup setup_;
  bool hasPairs_;
  // Those that leave the board and the moves as they are.
  std::vector<grid::Symmetry> symmetries_;
};

}  // namespace vidlicka::trail

#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "families/trail/rules.hpp"
#include "rules/chess.hpp"

namespace vidlicka::trail {

// Pairs of places that are one move apart, with no place in two pairs.
class Matching {
 public:
  static constexpr Cell kNone = -1;

  explicit Matching(int places) : partners_(places, kNone) {}

  [[nodiscard]] Cell partnerOf(Cell place) const { return partners_[place]; }

  // For two places without partners.
  void pair(Cell one, Cell other) {
    partners_[one] = other;
    partners_[other] = one;
  }

  // Undoes the pairs that are not wholly among these places.
  void restrictTo(const grid::CellSet& places);
  // Makes as many pairs among `places` as there can be, along two-way routes. A paired place stays paired.
  // It returns the places that some such largest matching leaves without a partner.
  grid::CellSet maximise(const grid::Routes& routes, const grid::CellSet& places);

 private:
  void pairNeighbours(const grid::Routes& routes, const grid::CellSet& places);

  std::vector<Cell> partners_;
};

// The solution of a position whose rules have pairs. docs/solvers.md says why it is right.
struct TrailPairing {
  // A largest matching of the free places and the token's. The token has a partner only if the mover wins.
  Matching pairs;
  // The free places that it wins to move to, whether or not the token can get there now.
  grid::CellSet winning;
  // The token's partner, or for a first move that may go anywhere, a place without one. Empty in a lost
  // position.
  std::optional<Cell> winningMove;
};

TrailPairing pairingOf(const TrailRules& rules, const TrailPosition& position);

// Whether the player who is not to move is sure to win by always going to the partner of the place just
// taken. It holds if each place that the other player can get to is paired with a free place one move on.
// False means only that this test does not settle it. The pairs must not share a place.
bool pairsWin(const TrailRules& rules, const State& state, const std::vector<std::pair<Cell, Cell>>& pairs);
// The fewest moves of the player to move that end on a place which fails that test; none if no place does.
// They take no account of the places visited on the way, so they may not be playable.
std::vector<Cell> wayPastPairs(const TrailRules& rules, const State& state,
                               const std::vector<std::pair<Cell, Cell>>& pairs);

}  // namespace vidlicka::trail

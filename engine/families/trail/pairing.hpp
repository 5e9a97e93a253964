#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "families/trail/matching.hpp"
#include "families/trail/rules.hpp"

namespace vidlicka::trail {

// The solution of a position whose rules have pairs. docs/trails.md says why it is right.
struct Pairing {
  // A largest matching of the free places and the token's. The token has a partner only if the mover wins.
  Matching pairs;
  // The free places that it wins to move to, whether or not the token can get there now.
  grid::CellSet winning;
  // The token's partner, or for a first move that may go anywhere, a place without one. Empty in a lost
  // position.
  std::optional<Cell> winningMove;
};

Pairing pairingOf(const TrailRules& rules, const Position& position);

// Whether the player who is not to move is sure to win by always going to the partner of the place just
// taken. It holds if each place that the other player can get to is paired with a free place one move on.
// False means only that this test does not settle it. The pairs must not share a place.
bool pairsWin(const TrailRules& rules, const State& state, const std::vector<std::pair<Cell, Cell>>& pairs);
// The fewest moves of the player to move that end on a place which fails that test; none if no place does.
// They take no account of the places visited on the way, so they may not be playable.
std::vector<Cell> wayPastPairs(const TrailRules& rules, const State& state,
                               const std::vector<std::pair<Cell, Cell>>& pairs);

}  // namespace vidlicka::trail

#include "families/trail/pairing.hpp"

#include <algorithm>

namespace vidlicka::trail {
namespace {

// Mends `pairs` for a position, and changes no more than it has to.
Pairing adapt(const TrailRules& rules, Matching pairs, const Position& position) {
  pairs.restrictTo(position.free);
  grid::CellSet winning = pairs.maximise(rules.routes(), position.free);
  Pairing pairing{std::move(pairs), std::move(winning)};
  if (!position.token) {
    const std::vector<Cell> free = position.free.cells();
    const auto single =
        std::ranges::find(free, Matching::kNone, [&](Cell place) { return pairing.pairs.partnerOf(place); });
    if (single != free.end()) pairing.winningMove = *single;
    return pairing;
  }
  grid::CellSet withToken = position.free;
  withToken.add(*position.token);
  pairing.pairs.maximise(rules.routes(), withToken);
  const Cell partner = pairing.pairs.partnerOf(*position.token);
  if (partner != Matching::kNone) pairing.winningMove = partner;
  return pairing;
}

}  // namespace

Pairing pairingOf(const TrailRules& rules, const Position& position) {
  // Starting from the pairs of the game's first positions, a winner who follows them sees no others.
  Matching pairs(rules.routes().places());
  pairs.maximise(rules.routes(), rules.places());
  Position early = rules.start();
  pairs = adapt(rules, std::move(pairs), early).pairs;
  if (position.opening) {
    early.token = position.opening;
    early.free.remove(*position.opening);
    pairs = adapt(rules, std::move(pairs), early).pairs;
  }
  const Cell planned = position.token ? pairs.partnerOf(*position.token) : Matching::kNone;
  Pairing pairing = adapt(rules, pairs, position);
  if (planned == Matching::kNone || !pairing.winning.has(planned) || pairing.winningMove == planned)
    return pairing;
  // Several moves win, and the planned one is among them.
  grid::CellSet rest = position.free;
  rest.remove(planned);
  pairs.restrictTo(rest);
  pairs.maximise(rules.routes(), rest);
  pairs.pair(*position.token, planned);
  return {std::move(pairs), std::move(pairing.winning), planned};
}

bool pairsWin(const TrailRules& rules, const State& state, const std::vector<std::pair<Cell, Cell>>& pairs) {
  return !rules.setup().misere && wayPastPairs(rules, state, pairs).empty();
}

std::vector<Cell> wayPastPairs(const TrailRules& rules, const State& state,
                               const std::vector<std::pair<Cell, Cell>>& pairs) {
  const Position position = Position::of(state);
  Matching answers(rules.routes().places());
  for (const auto& [one, other] : pairs) {
    answers.pair(one, other);
  }
  std::vector<Cell> reached = rules.targets(position);
  grid::CellSet seen = grid::CellSet::of(rules.routes().places(), reached);
  std::vector<Cell> takenBefore(rules.routes().places(), Matching::kNone);
  for (size_t index = 0; index < reached.size(); ++index) {
    const Cell taken = reached[index];
    const Cell answer = answers.partnerOf(taken);
    if (answer == Matching::kNone || !position.free.has(answer) || !rules.routes().leads(taken, answer)) {
      std::vector<Cell> way;
      for (Cell place = taken; place != Matching::kNone; place = takenBefore[place]) {
        way.push_back(place);
      }
      std::ranges::reverse(way);
      return way;
    }
    rules.routes().forEachNext(answer, [&](Cell next) {
      if (!position.free.has(next) || seen.has(next)) return;
      seen.add(next);
      takenBefore[next] = taken;
      reached.push_back(next);
    });
  }
  return {};
}

}  // namespace vidlicka::trail

#include "families/trail/solver/matching.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>

namespace vidlicka::trail {
namespace {

constexpr Cell kNone = Matching::kNone;

// One round of Edmonds's blossom algorithm. Alternating trees grow from all the unpaired places at once.
// Where two trees meet, the path between their roots gains a pair, and both rest until the next round.
class Forest {
 public:
  Forest(const grid::Routes& routes, const grid::CellSet& places, std::vector<Cell>& partners)
      : routes_(routes),
        places_(places),
        partners_(partners),
        nodes_(routes.places()),
        bases_(routes.places()),
        firstOnLine_(routes.lines().size(), kNone) {
    std::iota(bases_.begin(), bases_.end(), 0);
    for (const Cell place : places.cells()) {
      if (partners[place] == kNone) makeEven(place, place);
    }
  }

  // Whether the matching grew.
  bool grow() {
    // The queue gets longer meanwhile.
    for (size_t head = 0; head < evens_.size(); ++head) {  // NOLINT(modernize-loop-convert)
      scan(evens_[head]);
    }
    return augmented_;
  }

  // After a round that gained nothing, these are the places that a largest matching can leave out.
  [[nodiscard]] const std::vector<Cell>& evens() const { return evens_; }

 private:
  enum class Parity : std::uint8_t { Outside, Even, Odd };

  struct Node {
    Parity parity = Parity::Outside;
    // For a root: its tree has been used.
    bool rests = false;
    Cell root = kNone;
    // The next place on the way to the root, for a path that comes in from the partner.
    Cell back = kNone;
    int lastClimb = 0;
  };

  [[nodiscard]] bool rests(Cell place) const { return nodes_[nodes_[place].root].rests; }

  void makeEven(Cell place, Cell root) {
    nodes_[place].parity = Parity::Even;
    nodes_[place].root = root;
    evens_.push_back(place);
  }

  Cell baseOf(Cell place) {
    while (bases_[place] != place) {
      place = bases_[place] = bases_[bases_[place]];
    }
    return place;
  }

  void scan(Cell even) {
    for (const Cell next : routes_.hopsFrom(even)) {
      follow(even, next);
    }
    // Once a line has been scanned, all its even places are in one blossom, so one edge stands for the rest.
    for (const int line : routes_.linesThrough(even)) {
      if (rests(even)) return;
      Cell& first = firstOnLine_[line];
      if (first != kNone && !rests(first)) {
        follow(even, first);
        continue;
      }
      first = even;
      for (const Cell next : routes_.lines()[line]) {
        follow(even, next);
      }
    }
  }

  void follow(Cell even, Cell next) {
    if (!places_.has(next) || rests(even)) return;
    Node& node = nodes_[next];
    const Cell root = nodes_[even].root;
    if (node.parity == Parity::Outside) {
      node = {.parity = Parity::Odd, .root = root, .back = even};
      makeEven(partners_[next], root);
    } else if (node.parity == Parity::Odd || rests(next)) {
      return;
    } else if (node.root != root) {
      pairAlongPath(even, next);
      pairAlongPath(next, even);
      augmented_ = true;
    } else if (baseOf(even) != baseOf(next)) {
      const Cell base = commonBase(even, next);
      shrinkPath(even, next, base);
      shrinkPath(next, even, base);
    }
  }

  // Gives an even place a new partner, and shifts the pairs between it and its root.
  void pairAlongPath(Cell even, Cell partner) {
    nodes_[nodes_[even].root].rests = true;
    for (Cell freed = std::exchange(partners_[even], partner); freed != kNone;) {
      const Cell next = nodes_[freed].back;
      partners_[freed] = next;
      freed = std::exchange(partners_[next], freed);
    }
  }

  // Climbs from both in turn, so that the work is no more than the blossom's size.
  Cell commonBase(Cell one, Cell other) {
    ++climbs_;
    for (;; std::swap(one, other)) {
      if (one == kNone) continue;
      one = baseOf(one);
      if (std::exchange(nodes_[one].lastClimb, climbs_) == climbs_) return one;
      one = partners_[one] == kNone ? kNone : nodes_[partners_[one]].back;
    }
  }

  // One side of an odd cycle. Its places can now be reached the other way round, so all of them are even.
  void shrinkPath(Cell even, Cell across, Cell base) {
    passed_.clear();
    while (baseOf(even) != base) {
      nodes_[even].back = across;
      across = partners_[even];
      if (nodes_[across].parity == Parity::Odd) makeEven(across, nodes_[even].root);
      passed_.insert(passed_.end(), {even, across});
      even = nodes_[across].back;
    }
    for (const Cell place : passed_) {
      bases_[baseOf(place)] = base;
    }
  }

  const grid::Routes& routes_;
  const grid::CellSet& places_;
  std::vector<Cell>& partners_;
  std::vector<Node> nodes_;
  // A union-find of the blossoms, each named by its base.
  std::vector<Cell> bases_;
  std::vector<Cell> firstOnLine_;
  std::vector<Cell> evens_;
  std::vector<Cell> passed_;
  int climbs_ = 0;
  bool augmented_ = false;
};

// Mends `pairs` for a position, and changes no more than it has to.
TrailPairing adapt(const TrailRules& rules, Matching pairs, const TrailPosition& position) {
  pairs.restrictTo(position.free);
  grid::CellSet winning = pairs.maximise(rules.routes(), position.free);
  TrailPairing pairing{std::move(pairs), std::move(winning)};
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

void Matching::restrictTo(const grid::CellSet& places) {
  for (Cell place = 0; place < std::ssize(partners_); ++place) {
    if (partners_[place] != kNone && !(places.has(place) && places.has(partners_[place])))
      partners_[place] = kNone;
  }
}

// Besides saving rounds, this makes the tidy pairs that a person would draw.
void Matching::pairNeighbours(const grid::Routes& routes, const grid::CellSet& places) {
  const auto isSingle = [&](Cell place) { return places.has(place) && partners_[place] == kNone; };
  for (const Cell place : places.cells()) {
    if (!isSingle(place)) continue;
    routes.forEachNext(place, [&](Cell next) {
      if (partners_[place] == kNone && isSingle(next)) pair(place, next);
    });
  }
}

grid::CellSet Matching::maximise(const grid::Routes& routes, const grid::CellSet& places) {
  pairNeighbours(routes, places);
  while (true) {
    Forest forest(routes, places, partners_);
    if (!forest.grow()) return grid::CellSet::of(routes.places(), forest.evens());
  }
}

TrailPairing pairingOf(const TrailRules& rules, const TrailPosition& position) {
  // Starting from the pairs of the game's first positions, a winner who follows them sees no others.
  Matching pairs(rules.routes().places());
  pairs.maximise(rules.routes(), rules.places());
  TrailPosition early = rules.start();
  pairs = adapt(rules, std::move(pairs), early).pairs;
  if (position.opening) {
    early.token = position.opening;
    early.free.remove(*position.opening);
    pairs = adapt(rules, std::move(pairs), early).pairs;
  }
  const Cell planned = position.token ? pairs.partnerOf(*position.token) : Matching::kNone;
  TrailPairing pairing = adapt(rules, pairs, position);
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
  const TrailPosition position = TrailPosition::of(state);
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

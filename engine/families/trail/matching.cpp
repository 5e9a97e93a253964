#include "families/trail/matching.hpp"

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

}  // namespace vidlicka::trail

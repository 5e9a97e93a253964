#include <memory>
#include <utility>
#include <vector>

#include "families/exercises.hpp"
#include "families/trail/family.hpp"
#include "families/trail/solver/matching.hpp"

namespace vidlicka::trail::exercises {
namespace {

using reply::LocalProof;
using reply::Places;
using reply::ReplyClaim;

class TrailPlaces final : public Places {
 public:
  explicit TrailPlaces(const GamePtr& start) : Places(start), rules_(*trail::rulesOf(*start)) {}

  [[nodiscard]] LocalProof shortcut(const ReplyClaim& claim) const override {
    if (claim.partners == nullptr || rules_.setup().misere) return {};
    std::vector<std::pair<Cell, Cell>> pairs;
    for (Cell place = 0; place < std::ssize(*claim.partners); ++place) {
      if (place < (*claim.partners)[place]) pairs.emplace_back(place, (*claim.partners)[place]);
    }
    if (trail::pairsWin(rules_, claim.position.state(), pairs)) return {.proof = "reply.proof.trail"};
    std::vector<Move> attack;
    for (const Cell place : trail::wayPastPairs(rules_, claim.position.state(), pairs)) {
      attack.push_back(trail::moveTo(place));
    }
    return {.attacks = {attack}};
  }

  [[nodiscard]] std::vector<reply::Pairs> pairingsToTry(const Game& position) const override {
    if (!rules_.hasPairs()) return Places::pairingsToTry(position);
    const TrailPosition now = TrailPosition::of(position.state());
    const Matching matching = pairingOf(rules_, now).pairs;
    reply::Pairs pairs;
    for (const Cell place : now.free.cells()) {
      const Cell partner = matching.partnerOf(place);
      if (place < partner && partner != now.token) pairs.emplace_back(place, partner);
    }
    return {pairs};
  }

 private:
  const trail::TrailRules& rules_;
};

}  // namespace

reply::PlacesPtr findPlaces(const GamePtr& start) {
  const trail::TrailRules* rules = trail::rulesOf(*start);
  return rules != nullptr && rules->routes().places() > 1 ? std::make_shared<TrailPlaces>(start) : nullptr;
}

}  // namespace vidlicka::trail::exercises

#include <memory>
#include <optional>
#include <vector>

#include "families/exercises.hpp"
#include "families/place/family.hpp"
#include "families/place/mirror.hpp"
#include "families/place/solver/solver.hpp"

namespace vidlicka::place::exercises {
namespace {

using reply::LocalProof;
using reply::Places;
using reply::ReplyClaim;

class PlacingPlaces final : public Places {
 public:
  explicit PlacingPlaces(const GamePtr& start) : Places(start), rules_(*place::rulesOf(*start)) {}

  [[nodiscard]] std::vector<Move> movesOn(const State& state,
                                          const std::vector<Cell>& places) const override {
    return rules_.movesOn(state, places);
  }

  [[nodiscard]] LocalProof shortcut(const ReplyClaim& claim) const override {
    const State& state = claim.position.state();
    if (claim.partners == nullptr) return byLength(state);
    if (claim.mirror) {
      if (const std::optional<place::Placement> move = place::unansweredMove(rules_, state, *claim.mirror))
        return {.attacks = {{move->toMove()}}};
    }
    if (rules_.setup().misere) return {};
    if (claim.mirror && place::mirrorAnswers(rules_, state, *claim.mirror))
      return {.proof = "reply.proof.mirror"};
    // Things clash two at a time, so whatever rules an answer out does so in a game of two rounds. Tiles
    // clash only by overlapping, which partners preserve, so one round will do.
    return {.proof = "reply.proof.placing", .enoughPlies = rules_.setup().piece != nullptr ? 3 : 1};
  }

 private:
  [[nodiscard]] LocalProof byLength(const State& state) const {
    const std::optional<int> length = place::fixedLength(rules_, state);
    if (!length) return {};
    if ((*length % 2 == 0) == rules_.setup().misere) return {.failsAlike = true};
    return {.proof = "reply.proof.length"};
  }

  const place::PlaceRules& rules_;
};

}  // namespace

reply::PlacesPtr findPlaces(const GamePtr& start) {
  return place::rulesOf(*start) != nullptr ? std::make_shared<PlacingPlaces>(start) : nullptr;
}

}  // namespace vidlicka::place::exercises

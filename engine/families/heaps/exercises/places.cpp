#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "families/exercises.hpp"
#include "families/heaps/family.hpp"
#include "families/heaps/rules.hpp"

namespace vidlicka::heaps::exercises {
namespace {

using reply::kNoPartner;
using reply::LocalProof;
using reply::Partners;
using reply::Places;
using reply::ReplyClaim;

const heaps::HeapRules& heapRulesOf(const Game& game) {
  return static_cast<const heaps::HeapRules&>(*game.variant().rules);
}

// A place is a whole heap, and an answer takes as many from its partner.
class EqualHeapPlaces final : public Places {
 public:
  explicit EqualHeapPlaces(const GamePtr& start) : Places(start), terms_(heapRulesOf(*start).terms()) {}

  [[nodiscard]] int count() const override { return static_cast<int>(start().state().numbers.size()); }

  [[nodiscard]] std::optional<Cell> cellOf(const State& /*state*/, Cell place) const override {
    return HeapsLayout::whole(place);
  }

  [[nodiscard]] std::optional<Cell> placeAt(const State& /*state*/, Cell cell) const override {
    return HeapsLayout::spotOf(cell).transform([](const HeapsLayout::Spot& spot) { return spot.heap; });
  }

  [[nodiscard]] std::vector<Cell> placesOf(const Game::Arrival& arrival,
                                           const State& /*after*/) const override {
    std::vector<Cell> places;
    for (const heaps::HeapMove& part : heaps::turnOf(arrival.move)) {
      places.push_back(part.heap);
    }
    return places;
  }

  [[nodiscard]] std::vector<Move> answersTo(const Game::Arrival& arrival, const State& after,
                                            const Partners& partners) const override {
    heaps::HeapTurn turn = heaps::turnOf(arrival.move);
    for (heaps::HeapMove& part : turn) {
      part.heap = partners[part.heap];
      if (part.heap == kNoPartner || !terms_.allows(part, after.numbers[part.heap])) return {};
    }
    std::ranges::sort(turn, {}, &heaps::HeapMove::heap);
    return {heaps::moveOf(turn)};
  }

  [[nodiscard]] LocalProof shortcut(const ReplyClaim& claim) const override {
    if (claim.partners == nullptr) return {};
    const Numbers& sizes = claim.position.state().numbers;
    bool areEqual = true;
    LocalProof shortcut;
    for (const int heap : heapRulesOf(start()).liveHeaps(claim.position.state())) {
      const Cell partner = (*claim.partners)[heap];
      if (partner != kNoPartner && partner != heap && sizes[partner] == sizes[heap]) continue;
      areEqual = false;
      const Number most = terms_.take.upTo(sizes[heap]).largest();
      shortcut.attacks.push_back({heaps::moveOf({{heaps::HeapMove::Kind::Take, most, heap}})});
    }
    if (areEqual && !terms_.misere && terms_.perTurn == heaps::HeapsPerTurn::One)
      shortcut.proof = "reply.proof.heaps";
    return shortcut;
  }

  [[nodiscard]] std::vector<reply::Pairs> pairingsToTry(const Game& position) const override {
    std::map<Number, Cell> single;
    reply::Pairs pairs;
    for (const int heap : heapRulesOf(start()).liveHeaps(position.state())) {
      const auto [earlier, isFirst] = single.try_emplace(position.state().numbers[heap], heap);
      if (isFirst) continue;
      pairs.emplace_back(earlier->second, heap);
      single.erase(earlier);
    }
    return {pairs};
  }

 private:
  const heaps::Terms& terms_;
};

}  // namespace

reply::PlacesPtr findPlaces(const GamePtr& start) {
  // A split would give the heaps new numbers.
  const bool suits = &start->family() == &heaps::kFamily && start->state().numbers.size() > 1 &&
                     heapRulesOf(*start).terms().split == heaps::Splitting::None;
  return suits ? std::make_shared<EqualHeapPlaces>(start) : nullptr;
}

}  // namespace vidlicka::heaps::exercises

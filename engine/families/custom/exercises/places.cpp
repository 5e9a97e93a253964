#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "families/custom/family.hpp"
#include "families/custom/look.hpp"
#include "families/exercises.hpp"

namespace vidlicka::custom::exercises {
namespace {

using reply::Partners;
using reply::partnersOf;
using reply::Places;

// Where a place is in one position's picture, and the number on it.
struct Holding {
  Cell cell;
  Number face;
};

// One for each place, and empty for a card that has gone.
using Holdings = std::vector<std::optional<Holding>>;

std::optional<Number> faceOf(const std::optional<Holding>& holding) {
  return holding.transform([](const Holding& held) { return held.face; });
}

std::vector<Cell> placesThatDiffer(const Holdings& before, const Holdings& after) {
  std::vector<Cell> changed;
  for (Cell place = 0; place < std::ssize(before); ++place) {
    if (faceOf(before[place]) != faceOf(after[place])) changed.push_back(place);
  }
  return changed;
}

// A move's places are those whose numbers it changes.
class OwnPlaces final : public Places {
 public:
  OwnPlaces(const GamePtr& start, const custom::CustomLook& look)
      : Places(start), look_(look), atStart_(look.facesIn(start->state())), count_(Places::count()) {}

  [[nodiscard]] int count() const override { return count_; }

  [[nodiscard]] std::optional<Cell> cellOf(const State& state, Cell place) const override {
    if (shownState_ != state) {
      shown_ = holdingsIn(state);
      shownState_ = state;
    }
    return shown_[place].transform([](const Holding& held) { return held.cell; });
  }

  [[nodiscard]] std::optional<Cell> placeAt(const State& state, Cell cell) const override {
    for (Cell place = 0; place < count_; ++place) {
      if (cellOf(state, place) == cell) return place;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::vector<Cell> placesOf(const Game::Arrival& arrival, const State& after) const override {
    return placesThatDiffer(holdingsIn(arrival.from), holdingsIn(after));
  }

  [[nodiscard]] std::vector<Move> movesOn(const State& state,
                                          const std::vector<Cell>& places) const override {
    const Holdings now = holdingsIn(state);
    return movesWhere(state, [&](const Move& /*move*/, const State& next) {
      return placesThatDiffer(now, holdingsIn(next)) == places;
    });
  }

  // The closest likeness that some legal move has: the same numbers written, the same places changed, or the
  // same places tapped.
  [[nodiscard]] std::vector<Move> answersTo(const Game::Arrival& arrival, const State& after,
                                            const Partners& partners) const override {
    std::vector<Move> alike = Places::answersTo(arrival, after, partners);
    if (alike.empty()) return answersByTaps(arrival, after, partners);
    if (alike.size() == 1) return alike;
    const Holdings written = holdingsIn(after);
    const std::vector<Cell> places = placesOf(arrival, after);
    std::vector<Move> same = alike;
    std::erase_if(same, [&](const Move& move) {
      const Holdings answered = holdingsIn(rules().after(after, move));
      return std::ranges::any_of(
          places, [&](Cell place) { return faceOf(answered[partners[place]]) != faceOf(written[place]); });
    });
    return same.empty() ? alike : same;
  }

 private:
  template <typename Test>
  [[nodiscard]] std::vector<Move> movesWhere(const State& state, const Test& test) const {
    std::vector<Move> found;
    const Result<void> listed = rules().successors(state, [&](const Move& move, const State& next) {
      if (test(move, next)) found.push_back(move);
      return true;
    });
    return listed ? found : std::vector<Move>{};
  }

  // Empty if it has no gesture, or taps something that was not there at the start.
  [[nodiscard]] std::vector<Cell> placesTapped(const State& state, const Move& move) const {
    std::vector<Cell> places;
    for (const Cell cell : tapsOf(state, move)) {
      const std::optional<Cell> place = placeAt(state, cell);
      if (!place) return {};
      places.push_back(*place);
    }
    std::ranges::sort(places);
    return places;
  }

  [[nodiscard]] std::vector<Move> answersByTaps(const Game::Arrival& arrival, const State& after,
                                                const Partners& partners) const {
    const std::optional<std::vector<Cell>> image =
        partnersOf(placesTapped(arrival.from, arrival.move), partners);
    if (!image || image->empty()) return {};
    return movesWhere(
        after, [&](const Move& move, const State& /*next*/) { return placesTapped(after, move) == image; });
  }

  [[nodiscard]] Holdings holdingsIn(const State& state) const {
    const std::vector<custom::Faces> now = look_.facesIn(state);
    Holdings holdings;
    holdings.reserve(count_);
    Cell first = 0;
    for (size_t list = 0; list < std::min(now.size(), atStart_.size()); ++list) {
      addHoldings(holdings, atStart_[list], now[list].numbers, first);
      first += static_cast<Cell>(now[list].numbers.size());
    }
    holdings.resize(count_);
    return holdings;
  }

  // In a list that grows or shrinks, a card is known by its number, and equal ones by their order.
  static void addHoldings(Holdings& holdings, const custom::Faces& start, const Numbers& now, Cell first) {
    std::multimap<Number, Cell> unclaimed;
    for (Cell item = 0; start.shift && item < std::ssize(now); ++item) {
      unclaimed.emplace(now[item], first + item);
    }
    for (Cell item = 0; item < std::ssize(start.numbers); ++item) {
      std::optional<Holding>& holding = holdings.emplace_back();
      if (!start.shift && item < std::ssize(now)) holding = Holding{first + item, now[item]};
      const auto same = unclaimed.lower_bound(start.numbers[item]);
      if (same == unclaimed.end() || same->first != start.numbers[item]) continue;
      holding = Holding{same->second, same->first};
      unclaimed.erase(same);
    }
  }

  const custom::CustomLook& look_;
  std::vector<custom::Faces> atStart_;
  int count_;
  // A picture asks about every place of one position.
  mutable std::optional<State> shownState_;
  mutable Holdings shown_;
};

}  // namespace

reply::PlacesPtr findPlaces(const GamePtr& start) {
  if (custom::rulesOf(*start) == nullptr) return nullptr;
  const auto& look = static_cast<const custom::CustomLook&>(*start->variant().look);
  const auto hasSeveral = [](const custom::Faces& faces) { return faces.numbers.size() > 1; };
  if (std::ranges::none_of(look.facesIn(start->state()), hasSeveral)) return nullptr;
  return std::make_shared<OwnPlaces>(start, look);
}

}  // namespace vidlicka::custom::exercises

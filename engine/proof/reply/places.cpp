#include "proof/reply/places.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <variant>

#include "core/text.hpp"

namespace vidlicka::reply {
namespace {

std::vector<PlacesFinder>& placesFinders() {
  static std::vector<PlacesFinder> finders;
  return finders;
}

// Empty unless every card has a number of its own, and some card's name is another.
std::vector<std::string> tellingFaces(const Scene& scene) {
  const auto* layout = std::get_if<CardsLayout>(&scene.layout);
  if (layout == nullptr) return {};
  std::vector<std::string> faces;
  bool differ = false;
  for (const CardsLayout::Card& card : layout->cards) {
    if (!parseInteger(card.text)) return {};
    differ = differ || card.text != scene.nameOf(static_cast<Cell>(faces.size()));
    faces.push_back(card.text);
  }
  const bool areDistinct = std::set(faces.begin(), faces.end()).size() == faces.size();
  return differ && areDistinct ? faces : std::vector<std::string>();
}

}  // namespace

std::optional<std::vector<Cell>> partnersOf(std::vector<Cell> places, const Partners& partners) {
  for (Cell& place : places) {
    place = partners[place];
    if (place == kNoPartner) return std::nullopt;
  }
  std::ranges::sort(places);
  return places;
}

Places::Places(GamePtr start)
    : start_(std::move(start)), scene_(start_->scene({})), faces_(tellingFaces(scene_)) {}

PlaceLayout Places::arrangement() const {
  if (scene_.isGrid()) return PlaceLayout::Grid;
  const auto* cards = std::get_if<CardsLayout>(&scene_.layout);
  return cards != nullptr && cards->inRing ? PlaceLayout::Ring : PlaceLayout::Row;
}

std::string Places::nameOf(Cell place) const {
  return scene_.nameOf(cellOf(start_->state(), place).value_or(place));
}

std::string Places::labelOf(Cell place) const {
  if (areKnownByFaces()) return faces_[place];
  return scene_.labelOf(cellOf(start_->state(), place).value_or(place));
}

std::vector<Cell> Places::tapsOf(const State& state, const Move& move) const {
  std::vector<Cell> cells = start_->variant().look->gesture(state, move).places;
  std::ranges::sort(cells);
  return cells;
}

std::vector<Cell> Places::placesOf(const Game::Arrival& arrival, const State& /*after*/) const {
  return tapsOf(arrival.from, arrival.move);
}

std::vector<Move> Places::movesOn(const State& state, const std::vector<Cell>& places) const {
  std::vector<Move> found;
  const Result<void> listed = rules().moves(state, [&](const Move& move) {
    if (tapsOf(state, move) == places) found.push_back(move);
    return true;
  });
  return listed ? found : std::vector<Move>{};
}

std::vector<Move> Places::answersTo(const Game::Arrival& arrival, const State& after,
                                    const Partners& partners) const {
  const std::optional<std::vector<Cell>> image = partnersOf(placesOf(arrival, after), partners);
  return image ? movesOn(after, *image) : std::vector<Move>{};
}

std::vector<Pairs> Places::pairingsToTry(const Game& position) const {
  const State& state = position.state();
  std::vector<bool> isInPlay(count());
  for (const Move& move : position.legalMoves().value_or(std::vector<Move>())) {
    for (const Cell place : placesOf({state, move}, rules().after(state, move))) {
      isInPlay[place] = true;
    }
  }
  const int width = arrangement() == PlaceLayout::Grid ? scene_.board.columns() : count();
  std::vector<Pairs> pairings;
  for (const int step : {1, width}) {
    std::vector<bool> isSingle = isInPlay;
    Pairs& pairs = pairings.emplace_back();
    for (Cell place = 0; place + step < count(); ++place) {
      if (!isSingle[place] || !isSingle[place + step] || (step == 1 && (place + 1) % width == 0)) continue;
      isSingle[place + step] = false;
      pairs.emplace_back(place, place + step);
    }
  }
  return pairings;
}

void addPlacesFinder(PlacesFinder finder) {
  if (!std::ranges::contains(placesFinders(), finder)) placesFinders().push_back(finder);
}

PlacesPtr placesIn(const GamePtr& start) {
  for (const PlacesFinder finder : placesFinders()) {
    if (PlacesPtr places = finder(start)) return places;
  }
  return nullptr;
}

}  // namespace vidlicka::reply

#include "game/gestures.hpp"

#include <algorithm>
#include <optional>

namespace vidlicka {
namespace {

// One for each of the game's legal moves.
const std::vector<Gesture>& gesturesOf(const Game& game) {
  return game.cached<std::vector<Gesture>>([&] {
    std::vector<Gesture> gestures;
    if (!game.legalMoves()) return gestures;
    gestures.reserve(game.legalMoves()->size());
    for (const Move& move : *game.legalMoves()) {
      gestures.push_back(game.variant().look->gesture(game.state(), move));
    }
    return gestures;
  });
}

std::optional<std::vector<Cell>> nextPlaces(const Gesture& gesture, const std::vector<Cell>& taps) {
  std::vector<Cell> rest = gesture.places;
  for (const Cell tap : taps) {
    const auto place = std::ranges::find(rest, tap);
    if (place == rest.end() || (!gesture.anyOrder && place != rest.begin())) return std::nullopt;
    rest.erase(place);
  }
  if (!gesture.anyOrder && rest.size() > 1) rest.resize(1);
  return rest;
}

}  // namespace

std::vector<MatchingMove> candidatesAfter(const Game& game, const std::vector<Cell>& taps) {
  const std::vector<Gesture>& gestures = gesturesOf(game);
  std::vector<MatchingMove> candidates;
  for (size_t index = 0; index < gestures.size(); ++index) {
    std::optional<std::vector<Cell>> next = nextPlaces(gestures[index], taps);
    if (next) candidates.push_back({&(*game.legalMoves())[index], std::move(*next)});
  }
  return candidates;
}

}  // namespace vidlicka

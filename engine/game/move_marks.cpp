#include "game/move_marks.hpp"

#include <algorithm>
#include <set>

#include "game/gestures.hpp"

namespace vidlicka {

void markLastMove(Scene& scene, const Game& game) {
  // What was tapped on a heap or a bar is gone, and its place may now be another's.
  const bool placesLast =
      !std::holds_alternative<HeapsLayout>(scene.layout) && !std::holds_alternative<BarLayout>(scene.layout);
  if (!game.arrival() || !placesLast) return;
  for (const Cell place : game.variant().look->gesture(game.arrival()->from, game.arrival()->move).places) {
    if (scene.hasPlace(place)) scene.marks.push_back({place, Figure::Wash, Tone::Notice, "mark.lastMove"});
  }
}

void markNextTaps(Scene& scene, const Game& game, const Draft& draft) {
  for (const Cell place : draft.selected) {
    scene.marks.push_back(selectedMark(place));
  }
  std::set<Cell> places;
  for (const MatchingMove& candidate : candidatesAfter(game, draft.selected)) {
    places.insert_range(candidate.next);
  }
  for (const Cell place : places) {
    scene.marks.push_back(legalMark(place));
  }
}

void markMoveValues(Scene& scene, const Game& game, const Display& display) {
  if (game.outcome()) return;
  std::map<std::string_view, Verdict> proved;
  for (const RatedMove& rated : display.ratings) {
    proved[rated.move] = rated.verdict;
  }
  std::map<Cell, Verdict> values;
  for (const MatchingMove& candidate : candidatesAfter(game, display.draft.value_or(Draft{}).selected)) {
    const auto known = proved.find(game.nameOf(*candidate.move));
    const Verdict verdict = known == proved.end() ? Verdict{} : game.forStudents(known->second);
    for (const Cell place : candidate.next) {
      Verdict& best = values.try_emplace(place, verdict).first->second;
      if (verdict.rank() > best.rank()) best = verdict;
    }
  }
  markValues(scene, values, display);
}

void markValues(Scene& scene, std::map<Cell, Verdict> values, const Display& display) {
  if (display.ratingsDue)
    std::erase_if(values, [](const auto& entry) { return entry.second.value == Value::Unknown; });
  for (const auto& [place, verdict] : values) {
    scene.marks.push_back(
        {place, Figure::Badge, toneOf(verdict.value), moveVerdictWords(verdict), badgeOf(verdict)});
  }
  explainValues(scene, values, display);
}

void explainValues(Scene& scene, const std::map<Cell, Verdict>& values, const Display& display) {
  std::map<Value, bool, std::greater<>> haveLengths;
  for (const auto& [place, verdict] : values) {
    if (display.pointer == place && scene.tooltip.empty()) scene.tooltip = moveVerdictWords(verdict);
    haveLengths[verdict.value] |= verdict.plies.has_value();
  }
  for (const auto& [value, hasLength] : haveLengths) {
    const bool isBare = !hasLength && (value == Value::Win || value == Value::Loss);
    const std::string key = "legend.values." + std::string(nameOf(value)) + (isBare ? ".bare" : "");
    const Verdict example{value, hasLength ? std::optional(4) : std::nullopt};
    scene.legend.push_back({{toneOf(value), badgeOf(example)}, Message(key)});
  }
}

void Look::annotate(Scene& scene, const Game& game, const Display& display) const {
  markLastMove(scene, game);
  if (display.draft) markNextTaps(scene, game, *display.draft);
  if (display.shows("values")) markMoveValues(scene, game, display);
}

void Look::drawMove(Scene& scene, const Game& game, const Move& move, Tone tone) const {
  const Gesture taps = gesture(game.state(), move);
  if (taps.places.size() == 2 && !taps.anyOrder && taps.places[0] != taps.places[1]) {
    scene.arrows.push_back({taps.places[0], taps.places[1], tone, "", "mark.shownMove"});
    return;
  }
  for (const Cell place : taps.places) {
    if (scene.hasPlace(place)) scene.marks.push_back({place, Figure::Frame, tone, "mark.shownMove"});
  }
}

}  // namespace vidlicka

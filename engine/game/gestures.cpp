#include "game/gestures.hpp"

#include <algorithm>
#include <optional>
#include <set>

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

// A place shows the best result among the moves that go through it. Moves that need a button are listed.
void markScores(Scene& scene, const Game& game, const Display& display,
                const std::map<std::string_view, Verdict>& proved) {
  constexpr size_t kMostListed = 12;
  // An open move might be better than any other, so it counts as the best.
  const auto worthOf = [&](const Verdict& verdict) {
    return verdict.score ? game.traits().worthTo(game.toMove(), *verdict.score) : INT64_MAX;
  };
  std::map<Cell, Verdict> values;
  std::vector<Message> listed;
  for (const MatchingMove& candidate : candidatesAfter(game, display.draft.value_or(Draft{}).selected)) {
    const auto known = proved.find(game.nameOf(*candidate.move));
    const Verdict verdict = known == proved.end() ? Verdict{} : known->second;
    for (const Cell place : candidate.next) {
      Verdict& best = values.try_emplace(place, verdict).first->second;
      if (worthOf(verdict) > worthOf(best)) best = verdict;
    }
    if (!candidate.next.empty() || !verdict.score || listed.size() == kMostListed) continue;
    listed.push_back(Message("score.listed")
                         .with("move", game.variant().look->labelOf(game.state(), *candidate.move))
                         .with("score", *verdict.score));
  }
  for (const auto& [place, verdict] : values) {
    if (!verdict.score && display.ratingsDue) continue;
    const Tone tone = verdict.score ? Tone::Focus : Tone::Muted;
    scene.marks.push_back({place, Figure::Badge, tone, moveVerdictWords(verdict), badgeOf(verdict)});
    if (display.pointer == place && scene.tooltip.empty()) scene.tooltip = moveVerdictWords(verdict);
  }
  if (!values.empty()) scene.legend.push_back({{Tone::Focus, "4"}, "score.legend"});
  if (!listed.empty()) scene.notes.emplace_back(Message("score.list").with("moves", Message::list(listed)));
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
  if (game.traits().isScored()) return markScores(scene, game, display, proved);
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

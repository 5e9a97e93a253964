#include "families/pieces/row_look.hpp"

#include <algorithm>
#include <map>

#include "families/pieces/family.hpp"
#include "families/pieces/solver/solver.hpp"
#include "game/move_marks.hpp"

namespace vidlicka::pieces {
namespace {

// The match to tap for a hop, or the square where that match is not drawn.
Cell placeOf(const Scene& scene, const Hop& hop) {
  const Cell match = std::get<HeapsLayout>(scene.layout).placeToTake(hop.piece, hop.from - hop.to);
  return match == HeapsLayout::whole(hop.piece) ? hop.to : match;
}

// For each heap, since equal ones stand apart.
std::vector<Hop> hopsOfEachHeap(const PiecePosition& position) {
  std::vector<Hop> hops;
  for (int heap = 0; heap < position.pieces.size(); ++heap) {
    for (const Cell to : position.movement().targets(position.pieces[heap])) {
      hops.push_back({heap, position.pieces[heap], to});
    }
  }
  return hops;
}

}  // namespace

Message RowLook::words(const char* key) const {
  static const std::map<std::string_view, const char*> aboutHeaps{
      {"pieces.rules.one", "heaps.rules.one"},
      {"pieces.rules.any", "heaps.rules.any"},
      {"pieces.prompt.select", "heaps.prompt.match"},
      {"pieces.prompt.target", "heaps.prompt.match"},
      {"pieces.touch.selectFirst", "heaps.prompt.match"},
      {"pieces.touch.unreachable", "heaps.touch.badAmount"},
      {"pieces.idea.zero", "heaps.idea.one"},
      {"pieces.idea.allToZero", "heaps.idea.all"},
      {"legend.onePiece", "legend.oneHeap"},
      {"legend.jumps.allowed", "legend.jumps.heaps.allowed"},
      {"legend.jumps.forbidden", "legend.jumps.heaps.forbidden"},
  };
  return aboutHeaps.at(key);
}

bool RowLook::isNim() const {
  return pieceRules().start().isSum() && movement().kind->slides;
}

Message RowLook::title(const Game& /*game*/) const {
  return isNim() ? "title.nim" : "title.matches";
}

Message RowLook::howItMoves() const {
  if (movement().kind->slides) return "heaps.rules.takeAnyMatches";
  std::vector<int> amounts;
  for (const Jump step : movement().steps) {
    if (step.rows == 0) amounts.push_back(-step.columns);
  }
  if (amounts.empty()) return "pieces.rules.takeNone";
  std::ranges::sort(amounts);
  std::vector<Message> labels;
  labels.reserve(amounts.size());
  for (const int amount : amounts) {
    labels.push_back(Message::literal(std::to_string(amount)));
  }
  return Message("heaps.rules.takeMatches")
      .with("amounts", Message::alternatives(labels))
      .with("n", amounts.back());
}

// The heap that was tapped must be the one that shrinks.
std::string RowLook::nameOf(const State& state, const Move& move) const {
  return pieceRules().positionOf(state).nameOf(turnOf(state, move), true);
}

Message RowLook::idea(const Game& game, const Solution& solution) const {
  const bool binaryHelps = isNim() && movement().blocked.empty() && solution.verdict.value == Value::Win;
  return binaryHelps ? "heaps.idea.binary" : PieceLook::idea(game, solution);
}

Mark RowLook::pieceMark(Cell cell, int count) const {
  return {cell, Figure::Token, Tone::Plain, Message("piece.heap").with("n", count), "", count};
}

Scene RowLook::draw(const Game& game, const Display& display) const {
  Scene scene = PieceLook::draw(game, display);
  HeapsLayout layout{.largest = std::ranges::max(pieceRules().start().pieces),
                     .tail = HeapsLayout::kLongestTail,
                     .strip = std::get<StripLayout>(scene.layout)};
  for (const Cell size : positionOf(game)->pieces) {
    layout.heaps.push_back({size});
  }
  for (const Hop& hop : draftedTurn(game, display.draft)) {
    layout.heaps[hop.piece].going = hop.from - hop.to;
  }
  for (const Hop& hop : game.arrival() ? turnOf(game.arrival()->from, game.arrival()->move) : PieceTurn{}) {
    layout.heaps[hop.piece].gone = hop.from - hop.to;
  }
  const auto pointed =
      display.draft && display.pointer ? HeapsLayout::spotOf(*display.pointer) : std::nullopt;
  if (pointed && pointed->heap < layout.heaps.size() && layout.heaps[pointed->heap].going == 0) {
    layout.heaps[pointed->heap].going = pointed->amount;
  }
  scene.layout = std::move(layout);
  // "1.3" is a square here, so a match is named as in game=heaps.
  scene.naming = [nameOfSquare = scene.naming](Cell place) {
    const std::optional<HeapsLayout::Spot> spot = HeapsLayout::spotOf(place);
    if (!spot || spot->kind != HeapsLayout::Spot::Kind::Thing) return nameOfSquare(place);
    return "take." + std::to_string(spot->heap + 1) + "." + std::to_string(spot->amount);
  };
  return scene;
}

void RowLook::annotate(Scene& scene, const Game& game, const Display& display) const {
  PieceLook::annotate(scene, game, display);
  // Where any amount will do, dots would say nothing.
  if (!display.draft || movement().kind->slides) return;
  const PieceTurn drafted = draftedTurn(game, display.draft);
  for (const Hop& hop : hopsOfEachHeap(*positionOf(game))) {
    const bool hasMatch = placeOf(scene, hop) != hop.to;
    if (hasMatch && !std::ranges::contains(drafted, hop.piece, &Hop::piece))
      scene.marks.push_back(legalMark(placeOf(scene, hop)));
  }
}

void RowLook::drawHop(Scene& scene, const Hop& hop, Tone tone, Message meaning) const {
  scene.marks.push_back({placeOf(scene, hop), Figure::Frame, tone, "mark.shownMove"});
  PieceLook::drawHop(scene, hop, tone, std::move(meaning));
}

void RowLook::drawValues(Scene& scene, const PiecePosition& position, const Display& display) const {
  constexpr size_t kMostHeapsRated = 12;
  if (position.movesMany() || position.pieces.size() > kMostHeapsRated)
    return PieceLook::drawValues(scene, position, display);
  std::map<Cell, Verdict> values;
  for (const Hop& hop : hopsOfEachHeap(position)) {
    // A square of the strip could stand for a move in any heap.
    const Cell place = placeOf(scene, hop);
    if (place != hop.to || position.pieces.size() == 1) values[place] = verdictOf(position, hop);
  }
  markValues(scene, values, display);
}

Result<Draft> RowLook::touch(const Game& game, const Draft& draft, const Touch& touch) const {
  const std::optional<HeapsLayout::Spot> spot = HeapsLayout::spotOf(touch.cell);
  if (!spot) return PieceLook::touch(game, draft, touch);
  if (spot->kind != HeapsLayout::Spot::Kind::Thing) return failure("heaps.prompt.match");
  return withHop(game, draft, spot->heap, positionOf(game)->pieces[spot->heap] - spot->amount);
}

}  // namespace vidlicka::pieces

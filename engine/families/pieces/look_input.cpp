#include <algorithm>

#include "core/text.hpp"
#include "families/pieces/family.hpp"
#include "families/pieces/look.hpp"

namespace vidlicka::pieces {
namespace {

std::optional<int> unmovedPieceOn(const Position& position, const Turn& turn, Cell cell) {
  for (int piece = 0; piece < position.pieces.size(); ++piece) {
    if (position.pieces[piece] == cell && !std::ranges::contains(turn, piece, &Hop::piece)) return piece;
  }
  return std::nullopt;
}

}  // namespace

Gesture PieceLook::gesture(const State& state, const Move& move) const {
  Gesture taps;
  for (const Hop& hop : turnOf(state, move)) {
    if (state.numbers.size() > 1) taps.places.push_back(hop.from);
    taps.places.push_back(hop.to);
  }
  return taps;
}

Turn PieceLook::draftedTurn(const Game& game, const std::optional<Draft>& draft) {
  if (!draft || draft->steps.empty()) return {};
  return positionOf(game)->parseTurn(draft->move()).value_or(Turn{});
}

Result<Draft> PieceLook::withHop(const Game& game, const Draft& draft, int piece, Cell to) const {
  Turn turn = draftedTurn(game, draft);
  const Cell from = positionOf(game)->pieces[piece];
  if (std::ranges::contains(turn, piece, &Hop::piece)) return failure("pieces.touch.alreadyMoved");
  if (!std::ranges::contains(movement().targets(from), to)) return failure(words("pieces.touch.unreachable"));
  turn.push_back({piece, from, to});
  Draft longer{.complete = !hasLongTurns(game)};
  const std::string move = game.nameOf(moveOf(turn));
  for (const std::string_view step : split(move, '_')) {
    longer.steps.emplace_back(step);
  }
  return longer;
}

Result<Draft> PieceLook::touch(const Game& game, const Draft& draft, const Touch& touch) const {
  const Position& position = *positionOf(game);
  if (position.pieces.size() == 1) {
    return touch.cell == position.pieces.front() ? draft : withHop(game, draft, 0, touch.cell);
  }
  const Turn turn = draftedTurn(game, draft);
  if (touch.draggedFrom) {
    const std::optional<int> dragged = unmovedPieceOn(position, turn, *touch.draggedFrom);
    return dragged ? withHop(game, draft, *dragged, touch.cell) : failure("pieces.touch.alreadyMoved");
  }
  if (std::ranges::contains(draft.selected, touch.cell)) return Draft{.steps = draft.steps};

  const bool tapsPiece = unmovedPieceOn(position, turn, touch.cell).has_value();
  const std::optional<int> selected =
      draft.selected.empty() ? std::nullopt : unmovedPieceOn(position, turn, draft.selected.front());
  if (selected) {
    Result<Draft> hopped = withHop(game, draft, *selected, touch.cell);
    if (hopped || !tapsPiece) return hopped;
  }
  if (tapsPiece) {
    if (!movement().canMove(touch.cell)) return failure("pieces.touch.stuck");
    return Draft{{touch.cell}, draft.steps};
  }
  if (std::ranges::contains(turn, touch.cell, &Hop::to)) return failure("pieces.touch.alreadyMoved");
  return failure(words("pieces.touch.selectFirst"));
}

}  // namespace vidlicka::pieces

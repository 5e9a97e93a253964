#include <algorithm>
#include <cstdlib>
#include <map>

#include "core/text.hpp"
#include "game/game.hpp"
#include "families/place/look.hpp"

namespace vidlicka::place {

std::string PlaceLook::nameOf(const State& /*state*/, const Move& move) const {
  return replaceAll(rules_->board().namesOf(rules_->cellsOf(Placement::of(move))), ",", "_");
}

Result<std::vector<Cell>> PlaceLook::cellsIn(std::string_view move) const {
  return rules_->board().parseCells(replaceAll(move, "_", ","));
}

Result<Move> PlaceLook::parse(const Game& game, std::string_view text) const {
  Result<std::vector<Cell>> cells = cellsIn(text);
  if (!cells) return failure(cells.error());
  const auto fault = [&](const char* key) { return failure(Message(key).with("value", excerpt(text))); };
  if (cells->empty()) return fault("error.illegalMove");
  std::ranges::sort(*cells);
  const grid::CellSet free = freeIn(game.state());
  if (!std::ranges::all_of(*cells, [&](Cell cell) { return free.has(cell); }))
    return fault("place.error.notFree");
  for (const int shape : rules_->shapesOf(game.toMove())) {
    const Placement move{cells->front() - rules_->offsetsOf(shape).front(), shape};
    if (move.corner >= 0 && rules_->cellsOf(move) == *cells && rules_->fits(move, free, game.toMove()))
      return move.toMove();
  }
  return fault("place.error.wrongShape");
}

Gesture PlaceLook::gesture(const State& /*state*/, const Move& move) const {
  return {rules_->cellsOf(Placement::of(move)), true};
}

std::vector<Placement> PlaceLook::movesOver(const Game& game, const std::vector<Cell>& cells) const {
  const Board& board = rules_->board();
  std::vector<Placement> moves = rules_->placementsOver(cells.front(), freeIn(game.state()), game.toMove());
  std::erase_if(moves, [&](Placement move) {
    const auto isCovered = [&](Cell cell) {
      return std::ranges::binary_search(rules_->offsetsOf(move.shape), cell - move.corner);
    };
    return !std::ranges::all_of(cells, isCovered);
  });
  const auto offCentre = [&](Placement move) {
    const grid::Step extent = rules_->tileOf(move.shape).extent();
    const Cell held = cells.front() - move.corner;
    return std::abs(2 * board.rowOf(held) + 1 - extent.rows) +
           std::abs(2 * board.columnOf(held) + 1 - extent.columns);
  };
  // Every way to turn it comes once, as well centred on the first square as it can be, before any comes
  // again.
  std::ranges::stable_sort(moves, {}, offCentre);
  std::map<int, int> earlierOfShape;
  std::map<Placement, std::pair<int, int>> ranks;
  for (const Placement move : moves) {
    ranks[move] = {earlierOfShape[move.shape]++, move.shape};
  }
  std::ranges::sort(moves, {}, [&](Placement move) { return ranks[move]; });
  return moves;
}

std::optional<Placement> PlaceLook::ghostOf(const Game& game, const Draft& draft) const {
  if (draft.steps.empty()) return std::nullopt;
  const Result<Move> move = game.parse(draft.steps.front());
  return move ? std::optional(Placement::of(*move)) : std::nullopt;
}

std::optional<Placement> PlaceLook::pointedMove(const Game& game, const Display& display) const {
  if (const std::optional<Placement> ghost = ghostOf(game, display.draft.value_or(Draft{}))) return ghost;
  const std::vector<Placement> moves =
      display.pointer ? movesOver(game, {*display.pointer}) : std::vector<Placement>{};
  return moves.empty() ? std::nullopt : std::optional(moves.front());
}

Draft PlaceLook::draftOf(const Game& game, std::vector<Cell> selected, Placement ghost) const {
  const bool isWhole = selected.size() == rules_->offsetsOf(ghost.shape).size();
  return {std::move(selected), {game.nameOf(ghost.toMove())}, isWhole};
}

// With the next ghost that covers the selected squares. If there is only one, it is put down.
Draft PlaceLook::turned(const Game& game, const Draft& draft) const {
  const std::vector<Placement> moves = movesOver(game, draft.selected);
  if (moves.size() <= 1) return {draft.selected, draft.steps, true};
  const auto next = std::ranges::find(moves, ghostOf(game, draft)) - moves.begin() + 1;
  return draftOf(game, draft.selected, moves[next % moves.size()]);
}

Message PlaceLook::whyNotFree(const Game& game, Cell cell) const {
  if (rules_->setup().terrain.isBlocked(cell)) return "grid.touch.blocked";
  if (freeIn(game.state()).has(cell)) return "place.touch.noRoom";
  const auto covers = [&](const std::vector<Cell>& move) { return std::ranges::contains(move, cell); };
  return std::ranges::any_of(historyOf(game), covers) ? "place.touch.taken" : "place.touch.attacked";
}

Result<Draft> PlaceLook::touch(const Game& game, const Draft& draft, const Touch& touch) const {
  const bool isDrag = touch.draggedFrom && touch.draggedFrom != touch.cell;
  std::vector<Cell> selected = isDrag ? std::vector{*touch.draggedFrom} : draft.selected;
  if (std::ranges::contains(selected, touch.cell)) return turned(game, draft);
  selected.push_back(touch.cell);
  std::vector<Placement> moves = movesOver(game, selected);
  if (moves.empty()) {
    selected = {touch.cell};
    moves = movesOver(game, selected);
  }
  if (moves.empty()) return failure(whyNotFree(game, touch.cell));
  // A ghost that already covers the new square stays where it is.
  const auto shown = std::ranges::find(moves, ghostOf(game, draft));
  return draftOf(game, std::move(selected), shown == moves.end() ? moves.front() : *shown);
}

Choices PlaceLook::choices(const Game& game, const Draft& draft) const {
  Choices choices;
  if (draft.selected.empty() || !ghostOf(game, draft)) return choices;
  if (const Draft next = turned(game, draft); !next.complete) {
    const bool canTurn = rules_->shapesOf(game.toMove()).size() > 1;
    choices.options.push_back({canTurn ? "place.choice.turn" : "place.choice.shift", next});
  }
  choices.options.push_back({"place.choice.put", {draft.selected, draft.steps, true}});
  return choices;
}

}  // namespace vidlicka::place

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "game/game.hpp"
#include "game/move_marks.hpp"
#include "families/place/editor.hpp"
#include "families/place/look.hpp"

namespace vidlicka::place {

namespace {

// Words cannot tell an irregular tile, so a small one is sketched, top row first.
std::vector<std::string> sketchOf(const Tile& tile) {
  constexpr grid::Step kLargest{5, 12};
  const grid::Step extent = tile.extent();
  if (tile.isRectangle() || extent.rows > kLargest.rows || extent.columns > kLargest.columns) return {};
  std::vector<std::string> rows(extent.rows);
  for (int row = 0; row < extent.rows; ++row) {
    for (int column = 0; column < extent.columns; ++column) {
      rows[extent.rows - 1 - row] +=
          std::ranges::contains(tile.squares, grid::Step{row, column}) ? "■ " : "  ";
    }
  }
  return rows;
}

}  // namespace

Tone toneOf(Player player) {
  return player == Player::First ? Tone::Nought : Tone::Cross;
}

const std::vector<std::vector<Cell>>& PlaceLook::historyOf(const Game& game) const {
  return game.cached<std::vector<std::vector<Cell>>>([&] {
    std::vector<std::vector<Cell>> history;
    history.reserve(game.ply());
    for (const std::string& move : game.movesSinceStart()) {
      history.push_back(cellsIn(move).value_or(std::vector<Cell>{}));
    }
    return history;
  });
}

Scene PlaceLook::draw(const Game& game, const Display& display) const {
  const grid::ChessPiece* piece = rules_->setup().piece;
  Scene scene = rules_->setup().terrain.scene(piece != nullptr ? Surface::Chequered : Surface::Grid);
  Player player = Player::First;
  for (const std::vector<Cell>& cells : historyOf(game)) {
    if (piece != nullptr) {
      scene.marks.push_back(
          {cells.front(), Figure::Piece, Tone::Plain, grid::wordsOf(*piece), std::string(piece->character)});
    } else {
      scene.tiles.push_back(
          {cells, toneOf(player), Message("place.mark.tile").with("player", game.nameOf(player))});
    }
    player = opponentOf(player);
  }
  if (piece != nullptr && game.ply() > 0) {
    scene.marks.back().arrivesFrom = scene.marks.back().cell;
    drawAttacks(scene, game);
  }
  drawBrush(scene, display);
  // Later, each player's tile can be seen on the board.
  const bool isFirstOfItsKind = game.ply() < (rules_->traits().impartial ? 1 : 2);
  if (isFirstOfItsKind && display.overlays.empty() && display.draft.value_or(Draft{}).selected.empty()) {
    scene.working = sketchOf(rules_->tileOf(rules_->shapesOf(game.toMove()).front()));
  }
  return scene;
}

void PlaceLook::drawAttacks(Scene& scene, const Game& game) const {
  const grid::CellSet free = freeIn(game.state());
  grid::CellSet attacked = rules_->setup().terrain.openCells();
  for (const Cell cell : free.cells()) {
    attacked.remove(cell);
  }
  for (const std::vector<Cell>& cells : historyOf(game)) {
    attacked.remove(cells.front());
  }
  if (attacked.empty()) return;
  scene.layer = CellLayer{
      "attacked " + attacked.text(),
      [attacked](Cell cell) { return attacked.has(cell) ? Tone::Muted : Tone::Plain; },
      [attacked](Cell cell) { return attacked.has(cell) ? "×" : ""; },
      [attacked](Cell cell) { return attacked.has(cell) ? Message("place.mark.attacked") : Message(); }};
}

// The tile that an author is drawing, on the squares that its key names.
void PlaceLook::drawBrush(Scene& scene, const Display& display) const {
  const Setup& setup = rules_->setup();
  if (setup.piece != nullptr || !(display.shows(kTileBrush) || display.shows(kOtherBrush))) return;
  const bool isOther = display.shows(kOtherBrush) && setup.other;
  TileMark mark{.tone = toneOf(isOther ? Player::Second : Player::First), .words = "place.mark.drawn"};
  for (const grid::Step square : (isOther ? *setup.other : setup.tile).squares) {
    if (scene.board.contains({square.rows, square.columns}))
      mark.cells.push_back(scene.board.cellAt(square.rows, square.columns));
  }
  if (!mark.cells.empty()) scene.tiles.push_back(std::move(mark));
}

void PlaceLook::drawGhost(Scene& scene, Placement move, Tone tone, Message words, Purpose purpose) const {
  const grid::ChessPiece* piece = rules_->setup().piece;
  if (piece == nullptr) {
    scene.tiles.push_back({rules_->cellsOf(move), tone, std::move(words), true, purpose});
    return;
  }
  scene.marks.push_back({.cell = move.corner,
                         .figure = Figure::Frame,
                         .tone = tone,
                         .words = std::move(words),
                         .purpose = purpose});
  scene.marks.push_back({.cell = move.corner,
                         .figure = Figure::Piece,
                         .text = std::string(piece->character),
                         .ghost = true,
                         .purpose = purpose});
}

void PlaceLook::annotate(Scene& scene, const Game& game, const Display& display) const {
  markLastMove(scene, game);
  if (display.shows("regions")) drawRegions(scene, game);
  if (display.shows("mirror")) drawMirror(scene, game, display);
  if (game.outcome()) return;

  const std::optional<Placement> pointed =
      display.draft || display.shows("mirror") ? pointedMove(game, display) : std::nullopt;
  const bool isChosen = display.draft && !display.draft->selected.empty();
  if (pointed) {
    const Tone tone = rules_->setup().piece != nullptr ? Tone::Focus : toneOf(game.toMove());
    drawGhost(scene, *pointed, tone, isChosen ? "place.mark.ghost" : Message(), Purpose::Invite);
  }
  if (isChosen) {
    const std::vector<Cell>& selected = display.draft->selected;
    std::set<Cell> within;
    for (const Placement move : movesOver(game, selected)) {
      within.insert_range(rules_->cellsOf(move));
    }
    for (const Cell cell : within) {
      scene.marks.push_back(std::ranges::contains(selected, cell) ? selectedMark(cell) : legalMark(cell));
    }
  }
  if (display.shows("values") && game.ratesMoves()) markMoveValues(scene, game, display);
}

void PlaceLook::drawMove(Scene& scene, const Game& /*game*/, const Move& move, Tone tone) const {
  drawGhost(scene, Placement::of(move), tone, "mark.shownMove", Purpose::Inform);
}

}  // namespace vidlicka::place

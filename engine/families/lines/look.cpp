#include "families/lines/look.hpp"

#include "families/lines/family.hpp"
#include "families/lines/overlays.hpp"

namespace vidlicka::lines {
namespace {

// A line through a blocked cell is no line for either player.
std::shared_ptr<const Geometry> usableLines(const Position& position) {
  const std::vector<Cell> blocked = position.cellsWith(Stone::Blocked);
  return blocked.empty() ? position.geometry
                         : std::make_shared<const Geometry>(position.geometry->avoiding(blocked));
}

std::optional<Cell> lastCellOf(const Game& game) {
  return game.arrival().transform(
      [](const Game::Arrival& arrival) { return LineRules::cellOf(arrival.move); });
}

}  // namespace

std::vector<Overlay> LineLook::overlays(const Game& game) const {
  const Position& position = *positionOf(game);
  std::vector<Overlay> overlays = geometryOverlays(*usableLines(position));
  overlays.insert_range(overlays.begin(), tacticalOverlays(position));
  return overlays;
}

Scene LineLook::draw(const Game& game, const Display& /*display*/) const {
  const Position& position = *positionOf(game);
  const std::optional<Cell> lastCell = lastCellOf(game);
  Scene scene{board(), Surface::Grid, position.cellsWith(Stone::Blocked)};
  if (lastCell) scene.marks.push_back({*lastCell, Figure::Wash, Tone::Notice, "mark.lastMove"});
  for (const Stone player : {Stone::O, Stone::X}) {
    for (const Cell cell : position.cellsWith(player)) {
      Mark mark = markOf(player, cell);
      if (cell == lastCell) mark.arrivesFrom = cell;
      scene.marks.push_back(std::move(mark));
    }
  }

  const Stone last = opponentOf(position.turn);
  for (const Line& line : game.outcome() ? position.completedLines(last) : std::vector<Line>{}) {
    scene.strokes.push_back({line, markOf(last, 0).tone, true, "mark.completedLine"});
    for (const Cell cell : line) {
      scene.marks.push_back({cell, Figure::Wash, Tone::Notice});
    }
  }

  return scene;
}

void LineLook::annotate(Scene& scene, const Game& game, const Display& display) const {
  const Position& position = *positionOf(game);
  if (!display.overlays.empty())
    drawGeometryOverlays(scene, usableLines(position), display, lastCellOf(game));
  if (!game.outcome()) drawTacticalOverlays(scene, position, display);
  const bool previews = display.draft && display.pointer && position.cells[*display.pointer] == Stone::None;
  if (previews && !display.shows("values")) {
    Mark preview = ghostOf(position.turn, *display.pointer, markOf(position.turn, 0).tone);
    preview.purpose = Purpose::Invite;
    scene.marks.push_back(std::move(preview));
  }
}

void LineLook::drawMove(Scene& scene, const Game& game, const Move& move, Tone tone) const {
  const Cell cell = LineRules::cellOf(move);
  scene.marks.push_back(ghostOf(positionOf(game)->turn, cell, tone));
  scene.marks.push_back({cell, Figure::Frame, tone, "mark.shownMove"});
}

Result<Draft> LineLook::touch(const Game& game, const Draft& /*draft*/, const Touch& touch) const {
  if (positionOf(game)->cells[touch.cell] != Stone::None) return failure("lines.touch.taken");
  return Draft{.steps = {board().nameOf(touch.cell)}, .complete = true};
}

}  // namespace vidlicka::lines

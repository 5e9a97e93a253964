#include "families/pieces/look.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "game/move_marks.hpp"
#include "game/table_overlays.hpp"
#include "families/pieces/family.hpp"
#include "families/pieces/solver.hpp"

namespace vidlicka::pieces {
namespace {

Turn lastTurnOf(const Game& game) {
  return game.arrival() ? turnOf(game.arrival()->from, game.arrival()->move) : Turn{};
}

// A chess piece has each of its steps in every direction; a leaper's are only turned round.
std::set<Cell> chessTargets(const Movement& movement, Cell from) {
  const bool isLeaper = movement.kind->steps.empty();
  std::set<Cell> cells;
  for (const Step step : movement.steps) {
    std::vector<Step> directions{step, {-step.rows, -step.columns}};
    if (!isLeaper)
      directions.insert(directions.end(), {{-step.columns, step.rows}, {step.columns, -step.rows}});
    for (const Step other : directions) {
      for (auto cell = movement.shifted(from, other); cell; cell = movement.shifted(*cell, other)) {
        cells.insert(*cell);
        if (!movement.kind->slides) break;
      }
    }
  }
  return cells;
}

}  // namespace

std::vector<Overlay> PieceLook::overlays(const Game& /*game*/) const {
  return {{.name = "values", .spoils = true, .topic = Topic::Strategy},
          {.name = "jumps", .topic = Topic::Board}};
}

Mark PieceLook::pieceMark(Cell cell, int count) const {
  const Kind& kind = *movement().kind;
  const Message name = Message("piece." + std::string(kind.name)).with("n", count);
  return {cell, Figure::Piece, Tone::Plain, name, std::string(kind.character), count};
}

Scene PieceLook::draw(const Game& game, const Display& display) const {
  const Turn drafted = draftedTurn(game, display.draft);
  std::map<Cell, int> counts;
  for (const Cell cell : positionOf(game)->after(drafted).pieces) {
    ++counts[cell];
  }
  std::map<Cell, Cell> cameFrom;
  for (const Hop& hop : drafted.empty() ? lastTurnOf(game) : Turn{drafted.back()}) {
    cameFrom[hop.to] = hop.from;
  }
  Scene scene = table_->scene();
  for (const auto [cell, count] : counts) {
    scene.marks.push_back(pieceMark(cell, count));
    if (cameFrom.contains(cell)) scene.marks.back().arrivesFrom = cameFrom[cell];
  }
  return scene;
}

void PieceLook::annotate(Scene& scene, const Game& game, const Display& display) const {
  const Position& position = *positionOf(game);
  const Turn drafted = draftedTurn(game, display.draft);
  for (const Hop& hop : drafted.empty() ? lastTurnOf(game) : Turn{}) {
    scene.marks.push_back({hop.from, Figure::Wash, Tone::Notice});
    scene.marks.push_back({hop.to, Figure::Wash, Tone::Notice, "mark.lastMove"});
  }
  for (const Hop& hop : drafted) {
    scene.arrows.push_back({hop.from, hop.to, Tone::Focus, "", "mark.moved"});
  }

  const bool hasSelection = display.draft && !display.draft->selected.empty();
  const Cell active = hasSelection ? display.draft->selected.front() : position.pieces.front();
  if (hasSelection) scene.marks.push_back(selectedMark(active));
  if (hasSelection || (display.draft && position.pieces.size() == 1)) {
    for (const Cell to : movement().targets(active)) {
      scene.marks.push_back(legalMark(to));
    }
  }

  if (position.pieces.size() > 1 && showsTable(display)) qualifyTable(scene, position, display);
  if (display.shows("jumps")) {
    const bool pointsAtSquare =
        display.pointer && *display.pointer < position.board().cellCount() && table_->has(*display.pointer);
    drawJumps(scene, pointsAtSquare && !hasSelection ? *display.pointer : active);
  }
  if (display.shows("values") && !game.outcome()) drawValues(scene, position, display);
}

void PieceLook::qualifyTable(Scene& scene, const Position& position, const Display& display) const {
  explainTableOfPart(scene, display, words("legend.onePiece"), position.isSum());
  if (!display.shows("grundy") || !position.isSum()) return;
  Numbers numbers;
  numbers.reserve(position.pieces.size());
  for (const Cell cell : position.pieces) {
    numbers.push_back(table_->grundy(cell));
  }
  workOutXor(scene, numbers);
}

void PieceLook::drawJumps(Scene& scene, Cell from) const {
  const Message allowed = words("legend.jumps.allowed");
  const Message notAllowed = words("legend.jumps.forbidden");
  const std::vector<Cell> targets = movement().targets(from);
  pointAt(scene, from, targets, Tone::Focus);
  std::set<Cell> forbidden = chessTargets(movement(), from);
  for (const Cell to : targets) {
    scene.marks.push_back({to, Figure::Wash, Tone::Focus, allowed});
    forbidden.erase(to);
  }
  for (const Cell cell : forbidden) {
    scene.marks.push_back({cell, Figure::Forbidden, Tone::Muted, notAllowed});
  }
  scene.legend.push_back({{Tone::Focus, "→"}, allowed});
  scene.legend.push_back({{Tone::Muted, "×"}, notAllowed});
}

void PieceLook::drawWinningTurn(Scene& scene, const Position& position) const {
  if (verdictOf(position).value != Value::Win) {
    scene.notes.emplace_back("note.noWinningTurn");
    return;
  }
  Random alwaysTheSame(0);
  for (const Hop& hop : bestTurn(position, alwaysTheSame)) {
    drawHop(scene, hop, Tone::Win, "legend.winningTurn");
  }
  scene.legend.push_back({{Tone::Win, "→"}, "legend.winningTurn"});
}

void PieceLook::drawValues(Scene& scene, const Position& position, const Display& display) const {
  // Beyond this, arrows hide the board.
  constexpr size_t kMostArrows = 12;
  if (position.pieces.size() > 1) return drawWinningTurn(scene, position);
  std::map<Cell, Verdict> values;
  for (const Hop& hop : position.hops()) {
    values[hop.to] = verdictOf(position, hop);
  }
  if (movement().kind->slides || values.size() > kMostArrows) return markValues(scene, values, display);
  for (const auto& [to, verdict] : values) {
    scene.arrows.push_back(
        {position.pieces.front(), to, toneOf(verdict.value), badgeOf(verdict), moveVerdictWords(verdict)});
  }
  explainValues(scene, values, display);
}

void PieceLook::drawHop(Scene& scene, const Hop& hop, Tone tone, Message meaning) const {
  scene.arrows.push_back({hop.from, hop.to, tone, "", std::move(meaning)});
}

void PieceLook::drawMove(Scene& scene, const Game& game, const Move& move, Tone tone) const {
  for (const Hop& hop : turnOf(game.state(), move)) {
    drawHop(scene, hop, tone, Message("mark.arrowFrom").with("cell", table_->labelOf(hop.from)));
  }
}

}  // namespace vidlicka::pieces

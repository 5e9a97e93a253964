#include "families/pieces/look.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "families/pieces/family.hpp"
#include "families/pieces/solver/solver.hpp"
#include "game/gestures.hpp"
#include "game/overlays.hpp"

namespace vidlicka::pieces {
namespace {

PieceTurn lastTurnOf(const Game& game) {
  return game.arrival() ? turnOf(game.arrival()->from, game.arrival()->move) : PieceTurn{};
}

// A chess piece has each of its steps in every direction; a leaper's are only turned round.
std::set<Cell> chessTargets(const Movement& movement, Cell from) {
  const bool isLeaper = movement.kind->steps.empty();
  std::set<Cell> cells;
  for (const grid::Step step : movement.steps) {
    std::vector<grid::Step> directions{step, {-step.rows, -step.columns}};
    if (!isLeaper)
      directions.insert(directions.end(), {{-step.columns, step.rows}, {step.columns, -step.rows}});
    for (const grid::Step other : directions) {
      for (auto cell = movement.shifted(from, other); cell; cell = movement.shifted(*cell, other)) {
        cells.insert(*cell);
        if (!movement.kind->slides) break;
      }
    }
  }
  return cells;
}

std::optional<int> unmovedPieceOn(const PiecePosition& position, const PieceTurn& turn, Cell cell) {
  for (int piece = 0; piece < position.pieces.size(); ++piece) {
    if (position.pieces[piece] == cell && !std::ranges::contains(turn, piece, &Hop::piece)) return piece;
  }
  return std::nullopt;
}

Mark pieceMark(const PieceKind& kind, Cell cell, int count) {
  const Message name = Message("piece." + std::string(kind.name)).with("n", count);
  return {cell, Figure::Piece, Tone::Plain, name, std::string(kind.character), count};
}

// The squares with no move from them. On a larger board they could not be made out.
void markEnds(Scene& scene, const Movement& movement, const std::vector<Cell>& pieces) {
  constexpr int kMostSquares = 900;
  if (movement.board.cellCount() > kMostSquares) return;
  const std::string sign = movement.misere ? "☠" : "★";
  for (Cell cell = 0; cell < movement.board.cellCount(); ++cell) {
    if (movement.isBlocked(cell) || movement.canMove(cell) || std::ranges::contains(pieces, cell)) continue;
    scene.marks.push_back({.cell = cell,
                           .figure = Figure::Label,
                           .tone = Tone::Notice,
                           .words = "pieces.mark.end",
                           .text = sign,
                           .purpose = Purpose::Invite});
  }
  const char* meaning = movement.misere ? "pieces.endLoses" : "pieces.endWins";
  scene.notes.emplace_back(Message(pieces.size() > 1 ? "pieces.endStops" : meaning).with("sign", sign),
                           Purpose::Invite);
}

std::string stepsLabel(const std::vector<grid::Step>& steps) {
  const auto withSign = [](int change) {
    return change < 0 ? "−" + std::to_string(-change) : (change > 0 ? "+" : "") + std::to_string(change);
  };
  std::vector<std::string> labels;
  labels.reserve(steps.size());
  for (const grid::Step step : steps) {
    labels.push_back("(" + withSign(step.rows) + ",\u00A0" + withSign(step.columns) + ")");
  }
  return join(labels, ", ");
}

}  // namespace

std::vector<Overlay> PieceLook::overlays(const Game& /*game*/) const {
  return {{.name = "values", .spoils = true, .topic = Topic::Strategy},
          {.name = "jumps", .topic = Topic::Board}};
}

Scene PieceLook::draw(const Game& game, const Display& display) const {
  const PieceTurn drafted = draftedTurn(game, display.draft);
  std::map<Cell, int> counts;
  for (const Cell cell : positionOf(game)->after(drafted).pieces) {
    ++counts[cell];
  }
  std::map<Cell, Cell> cameFrom;
  for (const Hop& hop : drafted.empty() ? lastTurnOf(game) : PieceTurn{drafted.back()}) {
    cameFrom[hop.to] = hop.from;
  }
  Scene scene = table_->scene();
  for (const auto [cell, count] : counts) {
    scene.marks.push_back(pieceMark(*movement().kind, cell, count));
    if (cameFrom.contains(cell)) scene.marks.back().arrivesFrom = cameFrom[cell];
  }
  return scene;
}

void PieceLook::annotate(Scene& scene, const Game& game, const Display& display) const {
  const PiecePosition& position = *positionOf(game);
  const PieceTurn drafted = draftedTurn(game, display.draft);
  for (const Hop& hop : drafted.empty() ? lastTurnOf(game) : PieceTurn{}) {
    scene.marks.push_back({hop.from, Figure::Wash, Tone::Notice});
    scene.marks.push_back({hop.to, Figure::Wash, Tone::Notice, "mark.lastMove"});
  }
  for (const Hop& hop : drafted) {
    scene.arrows.push_back({hop.from, hop.to, Tone::Focus, "", "mark.moved"});
  }

  if (display.marksEnds && !showsTable(display)) markEnds(scene, movement(), position.after(drafted).pieces);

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

void PieceLook::qualifyTable(Scene& scene, const PiecePosition& position, const Display& display) const {
  explainTableOfPart(scene, display, "legend.onePiece", position.isSum());
  if (!display.shows("grundy") || !position.isSum()) return;
  Numbers numbers;
  numbers.reserve(position.pieces.size());
  for (const Cell cell : position.pieces) {
    numbers.push_back(table_->grundy(cell));
  }
  workOutXor(scene, numbers);
}

void PieceLook::drawJumps(Scene& scene, Cell from) const {
  const Message allowed = "legend.jumps.allowed";
  const Message notAllowed = "legend.jumps.forbidden";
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

void PieceLook::drawWinningTurn(Scene& scene, const PiecePosition& position) const {
  if (verdictOf(position).value != Value::Win) {
    scene.notes.emplace_back("note.noWinningTurn");
    return;
  }
  Random alwaysTheSame(0);
  for (const Hop& hop : bestTurn(position, alwaysTheSame)) {
    scene.arrows.push_back({hop.from, hop.to, Tone::Win, "", "legend.winningTurn"});
  }
  scene.legend.push_back({{Tone::Win, "→"}, "legend.winningTurn"});
}

void PieceLook::drawValues(Scene& scene, const PiecePosition& position, const Display& display) const {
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

void PieceLook::drawMove(Scene& scene, const Game& game, const Move& move, Tone tone) const {
  for (const Hop& hop : turnOf(game.state(), move)) {
    const Message meaning = Message("mark.arrowFrom").with("cell", table_->labelOf(hop.from));
    scene.arrows.push_back({hop.from, hop.to, tone, "", meaning});
  }
}

Gesture PieceLook::gesture(const State& state, const Move& move) const {
  Gesture taps;
  for (const Hop& hop : turnOf(state, move)) {
    if (state.numbers.size() > 1) taps.places.push_back(hop.from);
    taps.places.push_back(hop.to);
  }
  return taps;
}

PieceTurn PieceLook::draftedTurn(const Game& game, const std::optional<Draft>& draft) {
  if (!draft || draft->steps.empty()) return {};
  return positionOf(game)->parseTurn(draft->move()).value_or(PieceTurn{});
}

Result<Draft> PieceLook::withHop(const Game& game, const Draft& draft, int piece, Cell to) const {
  PieceTurn turn = draftedTurn(game, draft);
  const Cell from = positionOf(game)->pieces[piece];
  if (std::ranges::contains(turn, piece, &Hop::piece)) return failure("pieces.touch.alreadyMoved");
  if (!std::ranges::contains(movement().targets(from), to)) return failure("pieces.touch.unreachable");
  turn.push_back({piece, from, to});
  Draft longer{.complete = !hasLongTurns(game)};
  const std::string move = game.nameOf(moveOf(turn));
  for (const std::string_view step : split(move, '_')) {
    longer.steps.emplace_back(step);
  }
  return longer;
}

Result<Draft> PieceLook::touch(const Game& game, const Draft& draft, const Touch& touch) const {
  const PiecePosition& position = *positionOf(game);
  if (position.pieces.size() == 1) {
    return touch.cell == position.pieces.front() ? draft : withHop(game, draft, 0, touch.cell);
  }
  const PieceTurn turn = draftedTurn(game, draft);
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
  return failure("pieces.touch.selectFirst");
}

Message PieceLook::title(const Game& game) const {
  const bool many = game.state().numbers.size() > 1;
  return Message("title." + std::string(movement().kind->name) + (many ? ".many" : ""));
}

Message PieceLook::rules(const Game& game) const {
  const PiecePosition& position = *positionOf(game);
  std::vector<Message> parts{Message("pieces.rules." + std::string(movement().kind->name))
                                 .with("steps", stepsLabel(movement().steps))};
  if (position.pieces.size() > 1)
    parts.emplace_back(position.movesOne ? "pieces.rules.one" : "pieces.rules.any");
  if (!movement().blocked.empty())
    parts.emplace_back(movement().kind->slides ? "pieces.rules.walls" : "pieces.rules.blocked");
  parts.emplace_back(movement().misere ? "rules.stuckWins" : "rules.stuckLoses");
  return Message::sentences(parts);
}

Message PieceLook::twist(const Game& /*game*/) const {
  return movement().misere ? "rules.stuckWins" : Message();
}

std::string PieceLook::nameOf(const State& state, const Move& move) const {
  return rules_->positionOf(state).nameOf(turnOf(state, move));
}

Result<Move> PieceLook::parse(const Game& game, std::string_view text) const {
  return positionOf(game)->parseTurn(text).transform(moveOf);
}

Message PieceLook::labelOf(const State& state, const Move& move) const {
  constexpr size_t kMostShown = 4;
  std::vector<std::string> parts;
  for (const Hop& hop : turnOf(state, move)) {
    if (parts.size() == kMostShown) return Message::literal(join(parts, "; ") + "; …");
    parts.push_back(table_->labelOf(hop.from) + "\u00A0→\u00A0" + table_->labelOf(hop.to));
  }
  return Message::literal(join(parts, "; "));
}

Message PieceLook::prompt(const Game& game, const Draft& draft) const {
  if (game.outcome()) return "prompt.stuck";
  if (!draft.selected.empty()) return "pieces.prompt.target";
  if (!draft.steps.empty()) return "pieces.prompt.more";
  return game.state().numbers.size() > 1 ? "pieces.prompt.select" : "pieces.prompt.target";
}

Message PieceLook::idea(const Game& game, const Solution& solution) const {
  if (solution.verdict.value != Value::Win) return "idea.delay";
  if (positionOf(game)->isSum()) return "pieces.idea.xor";
  return positionOf(game)->movesMany() ? "pieces.idea.allToZero" : "pieces.idea.zero";
}

Message PieceLook::flawOf(const Game& /*before*/, const Game& after, const Solution& afterIt) const {
  const PiecePosition& next = *positionOf(after);
  const Result<PieceTurn> reply = next.parseTurn(afterIt.best);
  if (!reply) return "pieces.flaw.lastMove";
  if (next.isSum()) return Message("pieces.flaw.xor").with("sum", grundySum(next));
  // A part of the reply may well lose, so all of it is named.
  return Message(next.movesMany() ? "pieces.flaw.leftOnOne" : "pieces.flaw.toOne")
      .with("reply", labelOf(after.state(), moveOf(*reply)));
}

}  // namespace vidlicka::pieces

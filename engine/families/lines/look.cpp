#include "families/lines/look.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "families/lines/family.hpp"

namespace vidlicka::lines {
namespace {

// A line through a blocked cell is no line for either player.
std::shared_ptr<const Geometry> usableLines(const LinePosition& position) {
  const std::vector<Cell> blocked = position.cellsWith(Stone::Blocked);
  return blocked.empty() ? position.geometry
                         : std::make_shared<const Geometry>(position.geometry->avoiding(blocked));
}

std::optional<Cell> lastCellOf(const Game& game) {
  return game.arrival().transform(
      [](const Game::Arrival& arrival) { return LineRules::cellOf(arrival.move); });
}

// Whether more of the mover's open lines run through this cell than through any other.
bool isAloneStrongest(const LinePosition& position, Cell cell) {
  std::vector<Cell> closed = position.cellsWith(opponentOf(position.turn));
  closed.append_range(position.cellsWith(Stone::Blocked));
  const Geometry open = position.geometry->avoiding(closed);
  const auto isWeaker = [&](Cell other) {
    return other == cell || open.strength(other) < open.strength(cell);
  };
  return std::ranges::all_of(position.freeCells(), isWeaker);
}

}  // namespace

std::vector<Overlay> LineLook::overlays(const Game& game) const {
  const LinePosition& position = *positionOf(game);
  std::vector<Overlay> overlays = geometryOverlays(*usableLines(position));
  overlays.insert_range(overlays.begin(), tacticalOverlays(position));
  return overlays;
}

Scene LineLook::draw(const Game& game, const Display& /*display*/) const {
  const LinePosition& position = *positionOf(game);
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
  const LinePosition& position = *positionOf(game);
  if (!display.overlays.empty())
    drawGeometryOverlays(scene, usableLines(position), display, lastCellOf(game));
  if (!game.outcome()) drawTacticalOverlays(scene, game, display);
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

Message LineLook::title(const Game& game) const {
  const LinePosition& position = *positionOf(game);
  const int k = position.geometry->k();
  const std::string shape = board().name();
  const char* key = "title.lines";
  if (k == 3 && shape == "3x3") key = "title.square";
  if (k == 3 && shape == "3x3x3") key = "title.cube";
  if (k == 3 && shape == "3x3x3x3") key = "title.tesseract";
  if (k == 4 && shape == "4x4x4") key = "title.qubic";
  Message title = Message(key).with("board", board().label()).with("k", k);
  return position.misere ? Message("title.misere").with("title", title) : title;
}

Message LineLook::rules(const Game& game) const {
  const LinePosition& position = *positionOf(game);
  std::vector<Message> parts{Message(position.misere ? "lines.rules.misere" : "lines.rules.normal")
                                 .with("k", position.geometry->k())};
  if (board().layers() > 1) parts.emplace_back("lines.rules.layers");
  if (std::ranges::contains(position.cells, Stone::Blocked)) parts.emplace_back("lines.rules.blocked");
  return Message::sentences(parts);
}

Message LineLook::twist(const Game& game) const {
  return positionOf(game)->misere ? rules(game) : Message();
}

std::string LineLook::nameOf(const State& /*state*/, const Move& move) const {
  return board().nameOf(LineRules::cellOf(move));
}

Result<Move> LineLook::parse(const Game& game, std::string_view text) const {
  const Result<Cell> cell = board().parseCell(text);
  if (!cell) return failure(cell.error());
  if (positionOf(game)->cells[*cell] != Stone::None)
    return failure(Message("error.cellTaken").with("value", excerpt(text)));
  return Move{{*cell}};
}

Message LineLook::labelOf(const State& state, const Move& move) const {
  const char* mark = rules_->positionOf(state).turn == Stone::O ? "O\u00A0" : "X\u00A0";
  return Message::literal(mark + board().labelOf(LineRules::cellOf(move)));
}

Message LineLook::playerName(Player player) const {
  const Stone starter = rules_->start().turn;
  return lines::nameOf(player == Player::First ? starter : opponentOf(starter));
}

Message LineLook::prompt(const Game& game, const Draft& /*draft*/) const {
  const LinePosition& position = *positionOf(game);
  if (!game.outcome()) return position.turn == Stone::O ? "lines.prompt.o" : "lines.prompt.x";
  if (game.outcome() == Value::Draw) return "lines.prompt.full";
  return Message("lines.prompt.line").with("player", game.waiterName());
}

Message LineLook::idea(const Game& game, const vidlicka::Solution& solution) const {
  const LinePosition& position = *positionOf(game);
  const Stone me = position.turn;
  const Stone rival = opponentOf(me);
  const Value value = solution.verdict.value;
  if (position.misere) return value == Value::Loss ? "idea.delay" : "lines.idea.misere";
  if (!position.completingCells(me).empty()) return "lines.idea.complete";
  const size_t threats = position.completingCells(rival).size();
  if (threats > 0) return threats == 1 ? "lines.idea.block" : "lines.idea.tooLate";
  if (value == Value::Loss) return "idea.delay";

  const Cell best = *board().parseCell(solution.best);
  if (std::ranges::contains(position.forkingCells(me), best)) return "lines.idea.fork";
  const bool threatens = !position.after(best).completingCells(me).empty();
  if (value == Value::Win && threatens) return "lines.idea.threat";
  const bool isThree = position.geometry->k() == 5 && !position.after(best).forkingCells(me).empty();
  if (value == Value::Win && isThree) return "lines.idea.three";
  // Each idea is that of the best move, so following it cannot mislead.
  if (!position.forkingCells(rival).empty()) return threatens ? "lines.idea.counter" : "lines.idea.guard";
  return isAloneStrongest(position, best) ? "lines.idea.strength" : "lines.idea.ahead";
}

Message LineLook::flawOf(const Game& before, const Game& after, const vidlicka::Solution& afterIt) const {
  const LinePosition& position = *positionOf(before);
  const Stone me = position.turn;
  const Stone rival = opponentOf(me);
  const LinePosition& next = *positionOf(after);
  const bool loses = afterIt.verdict.value == Value::Win;
  if (position.misere) {
    if (next.outcome() == Value::Win) return "lines.flaw.completed";
    return loses ? "lines.flaw.runsOut" : "flaw.onlyDraws";
  }
  if (!position.completingCells(me).empty()) return "lines.flaw.missedLine";
  if (!next.completingCells(rival).empty()) return "lines.flaw.noBlock";
  if (afterIt.best.empty()) return "flaw.onlyDraws";

  const Cell reply = *board().parseCell(afterIt.best);
  const bool forcesReply = std::ranges::contains(next.completingCells(me), reply);
  if (loses && std::ranges::contains(next.forkingCells(rival), reply)) {
    return forcesReply ? "lines.flaw.forcesFork" : "lines.flaw.allowsFork";
  }
  if (!position.forkingCells(me).empty()) return "lines.flaw.missedFork";
  if (forcesReply && !next.after(reply).completingCells(rival).empty()) return "lines.flaw.tempo";
  return loses ? "lines.flaw.loses" : "flaw.onlyDraws";
}

}  // namespace vidlicka::lines

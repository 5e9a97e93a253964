#include <algorithm>

#include "families/lines/family.hpp"
#include "families/lines/overlays.hpp"
#include "families/lines/solver/solver.hpp"

namespace vidlicka::lines {
namespace {

void drawMoveValues(Scene& scene, const Position& position, const Display& display) {
  std::vector<Verdict> verdicts(position.cells.size());
  for (const RatedMove& rated : display.ratings) {
    verdicts[*position.board().parseCell(rated.move)] = rated.verdict;
  }
  bool anyUnknown = false;
  for (const Cell cell : position.freeCells()) {
    const Verdict& verdict = verdicts[cell];
    if (verdict.value == Value::Unknown && display.ratingsDue) continue;
    anyUnknown = anyUnknown || verdict.value == Value::Unknown;
    scene.marks.push_back(
        {cell, Figure::Badge, toneOf(verdict.value), moveVerdictWords(verdict), badgeOf(verdict)});
    if (display.pointer == cell && scene.tooltip.empty()) scene.tooltip = moveVerdictWords(verdict);
  }
  scene.legend.push_back({{Tone::Win, "+2"}, "legend.values.win"});
  scene.legend.push_back({{Tone::Draw, "="}, "legend.values.draw"});
  scene.legend.push_back({{Tone::Loss, "−2"}, "legend.values.loss"});
  if (anyUnknown) scene.legend.push_back({{Tone::Muted, "?"}, "legend.values.unknown"});
}

// The lines that a mark of this player on this cell would leave with `gaps` cells to go.
void strokeLines(Scene& scene, const Position& position, Stone player, Cell cell, int gaps, Tone tone) {
  for (const int index : position.geometry->linesThrough(cell)) {
    const Line& line = position.geometry->lines()[index];
    const auto countOf = [&](Stone stone) {
      return std::ranges::count_if(line, [&](Cell other) { return position.cells[other] == stone; });
    };
    if (countOf(Stone::None) == gaps + 1 && countOf(player) == line.size() - gaps - 1) {
      scene.strokes.push_back({line, tone});
    }
  }
}

void drawThreats(Scene& scene, const Position& position, std::optional<Cell> pointer) {
  struct Warning {
    const char* key;
    Stone player;
    bool isFork;
    Tone tone;
    const char* badge;
  };
  const Stone me = position.turn;
  const Stone rival = opponentOf(me);
  // The most urgent first: a cell shows only one.
  const std::vector<Warning> normal{
      {"threats.complete", me, false, Tone::Win, "+1"},
      {"threats.block", rival, false, Tone::Loss, "!"},
      {"threats.fork", me, true, Tone::Kind2, "Y"},
      {"threats.rivalFork", rival, true, Tone::Kind3, "Y!"},
  };
  const std::vector<Warning> misere{
      {"threats.poison", me, false, Tone::Loss, "!"},
      {"threats.poison", rival, false, Tone::Kind3, "×"},
  };

  // With a threat on the board, nearly every move would count as a fork, and none of them matters.
  const bool isCalm = position.completingCells(me).empty() && position.completingCells(rival).empty();
  std::vector<bool> shown(position.cells.size());
  for (const Warning& warning : position.misere ? misere : normal) {
    const Message words =
        Message(warning.key).with("player", nameOf(warning.player)).with("mover", nameOf(me));
    scene.legend.push_back({{warning.tone, warning.badge}, words});
    if (warning.isFork && !isCalm) continue;
    for (const Cell cell :
         warning.isFork ? position.forkingCells(warning.player) : position.completingCells(warning.player)) {
      if (shown[cell]) continue;
      shown[cell] = true;
      scene.marks.push_back({cell, Figure::Badge, warning.tone, words, warning.badge});
      if (pointer == cell) scene.tooltip = words;
      if (!warning.isFork || pointer == cell) {
        strokeLines(scene, position, warning.player, cell, warning.isFork ? 1 : 0, warning.tone);
      }
    }
  }
  if (!std::ranges::contains(shown, true)) scene.notes.emplace_back("note.noThreats");
}

// Pointing redraws the scene many times over one position, so the last answer is kept.
template <auto Search>
const auto& remembered(const Position& position) {
  static Position asked;
  static decltype(Search(position)) answer;
  if (asked.geometry != position.geometry || asked.cells != position.cells || asked.turn != position.turn) {
    asked = position;
    answer = Search(position);
  }
  return answer;
}

void drawForcingSequence(Scene& scene, const Position& position) {
  const bool needsThrees = remembered<forcingSequence>(position).empty();
  const std::vector<Cell>& sequence =
      needsThrees ? remembered<sequenceOfThrees>(position) : remembered<forcingSequence>(position);
  if (sequence.empty()) {
    scene.notes.push_back(Message("note.noForcing").with("player", nameOf(position.turn)));
    return;
  }
  Position end = position;
  for (int ply = 0; ply < sequence.size(); ++ply) {
    const Message words = Message("forcing.move").with("n", ply + 1).with("player", nameOf(end.turn));
    const Tone tone = ply % 2 == 0 ? Tone::Win : Tone::Loss;
    scene.marks.push_back({sequence[ply], Figure::Badge, tone, words, std::to_string(ply + 1)});
    end = end.after(sequence[ply]);
  }
  for (const Line& line : end.completedLines(position.turn)) {
    scene.strokes.push_back({line, Tone::Win});
  }
  const char* attack = needsThrees ? "legend.forcing.three" : "legend.forcing.threat";
  const char* defence = needsThrees ? "legend.forcing.defence" : "legend.forcing.block";
  scene.legend.push_back({{Tone::Win, "1"}, Message(attack).with("player", nameOf(position.turn))});
  scene.legend.push_back(
      {{Tone::Loss, "2"}, Message(defence).with("player", nameOf(opponentOf(position.turn)))});
}

auto pairingAgainstMover(const Position& position) {
  return findPairing(position, position.turn);
}

void drawPairs(Scene& scene, const Position& position) {
  const auto& pairs = remembered<pairingAgainstMover>(position);
  const auto aboutPlayers = [&](const char* key) {
    return Message(key)
        .with("attacker", nameOf(position.turn))
        .with("defender", nameOf(opponentOf(position.turn)));
  };
  if (!pairs || pairs->empty()) {
    scene.notes.push_back(aboutPlayers(pairs ? "note.noLinesLeft" : "note.noPairs"));
    return;
  }
  int number = 0;
  for (const auto& [one, other] : *pairs) {
    ++number;
    scene.strokes.push_back({{one, other}, Tone::Draw});
    for (const Cell cell : {one, other}) {
      const Message words =
          Message("pairs.partner").with("cell", position.board().labelOf(one + other - cell));
      scene.marks.push_back({cell, Figure::Badge, Tone::Draw, words, std::to_string(number)});
    }
  }
  scene.legend.push_back({{Tone::Draw, "1"}, aboutPlayers("legend.pairs")});
}

}  // namespace

Mark markOf(Stone player, Cell cell) {
  if (player == Stone::O) return {cell, Figure::Nought, Tone::Nought, nameOf(player)};
  return {cell, Figure::Cross, Tone::Cross, nameOf(player)};
}

Mark ghostOf(Stone player, Cell cell, Tone tone) {
  return {.cell = cell, .figure = markOf(player, cell).figure, .tone = tone, .ghost = true};
}

std::vector<Overlay> tacticalOverlays(const Position& position) {
  // Each of these puts a badge on the free cells.
  std::vector<Overlay> overlays{
      {.name = "values", .spoils = true, .fills = true, .rated = true, .topic = Topic::Strategy},
      {.name = "threats", .spoils = true, .fills = true, .topic = Topic::Strategy},
  };
  if (!position.misere) {
    overlays.push_back({.name = "forcing", .spoils = true, .fills = true, .topic = Topic::Strategy});
    overlays.push_back({.name = "pairs", .spoils = true, .fills = true, .topic = Topic::Strategy});
  }
  return overlays;
}

void drawTacticalOverlays(Scene& scene, const Position& position, const Display& display) {
  if (display.shows("values")) drawMoveValues(scene, position, display);
  if (display.shows("threats")) drawThreats(scene, position, display.pointer);
  if (display.shows("forcing")) drawForcingSequence(scene, position);
  if (display.shows("pairs")) drawPairs(scene, position);
}

}  // namespace vidlicka::lines

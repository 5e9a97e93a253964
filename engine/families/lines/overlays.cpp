#include "families/lines/look.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "core/text.hpp"
#include "families/lines/family.hpp"
#include "families/lines/solver/solver.hpp"

namespace vidlicka::lines {
namespace {

using GeometryPtr = std::shared_ptr<const Geometry>;

struct CellClass {
  const char* name;
  const char* symbol;
};

constexpr std::array<CellClass, 6> kClasses{{
    {"class.centre", "●"},
    {"class.corner", "▲"},
    {"class.edge", "■"},
    {"class.face", "◆"},
    {"class.wall", "▼"},
    {"class.inner", "~"},
}};

// An index into kClasses.
int classOf(const Geometry& geometry, Cell cell) {
  const int ends = geometry.endCoordinates(cell);
  const int inside = geometry.board().dimensions() - ends;
  if (ends == 0) return geometry.isCentre(cell) ? 0 : 5;
  return 1 + std::min(inside, 3);
}

Message kindName(int changing) {
  return Message("kind." + std::to_string(std::min(changing, 4))).with("n", changing);
}

void listKinds(Scene& scene, const std::map<int, int>& countByKind) {
  for (const auto& [changing, count] : countByKind) {
    scene.legend.push_back({{kindTone(changing), std::to_string(count)}, kindName(changing)});
  }
}

void drawStrengths(Scene& scene, const GeometryPtr& geometry, std::optional<Cell> pointer) {
  std::vector<int> strengths;
  strengths.reserve(geometry->board().cellCount());
  for (Cell cell = 0; cell < geometry->board().cellCount(); ++cell) {
    strengths.push_back(geometry->strength(cell));
  }
  std::ranges::sort(strengths);
  strengths.erase(std::ranges::unique(strengths).begin(), strengths.end());
  // By rank, since the tesseract's centre would leave all other cells equally pale.
  const auto tone = [=](Cell cell) {
    const auto rank = std::ranges::find(strengths, geometry->strength(cell)) - strengths.begin();
    return heatTone(rank, strengths.size() - 1);
  };
  const auto words = [=](Cell cell) { return Message("strength.words").with("n", geometry->strength(cell)); };
  scene.layer =
      CellLayer{"", tone, [=](Cell cell) { return std::to_string(geometry->strength(cell)); }, words};
  scene.legend.push_back({{Tone::Heat4, std::to_string(strengths.back())}, "legend.strength"});
  if (pointer) scene.tooltip = words(*pointer);
}

void drawClasses(Scene& scene, const GeometryPtr& geometry, std::optional<Cell> pointer) {
  const auto words = [=](Cell cell) { return Message(kClasses[classOf(*geometry, cell)].name); };
  scene.layer = CellLayer{"", [=](Cell cell) { return kindTone(classOf(*geometry, cell)); },
                          [=](Cell cell) { return kClasses[classOf(*geometry, cell)].symbol; }, words};
  std::map<int, int> counts;
  for (Cell cell = 0; cell < geometry->board().cellCount(); ++cell) {
    ++counts[classOf(*geometry, cell)];
  }
  for (const auto& [index, count] : counts) {
    scene.legend.push_back(
        {{kindTone(index), kClasses[index].symbol},
         Message("legend.class").with("name", Message(kClasses[index].name)).with("n", count)});
  }
  if (pointer) scene.tooltip = words(*pointer);
}

void drawLinesThrough(Scene& scene, const Geometry& geometry, Cell cell) {
  std::map<int, int> countByKind;
  const Message shares = Message("through.shares").with("cell", geometry.board().labelOf(cell));
  for (const int index : geometry.linesThrough(cell)) {
    const Line& line = geometry.lines()[index];
    const int changing = geometry.changingCoordinates(line);
    ++countByKind[changing];
    scene.strokes.push_back({line, kindTone(changing), false, shares});
    for (const Cell other : line) {
      // The digit tells the kinds apart where colour cannot.
      if (other != cell)
        scene.marks.push_back({other, Figure::Wash, kindTone(changing), {}, std::to_string(changing)});
    }
  }
  scene.marks.push_back({cell, Figure::Frame, Tone::Plain});
  listKinds(scene, countByKind);
  scene.notes.push_back(Message("note.through")
                            .with("cell", geometry.board().labelOf(cell))
                            .with("n", geometry.strength(cell)));
  scene.notes.emplace_back("note.try.pointing", Purpose::Invite);
}

void drawCensus(Scene& scene, const Geometry& geometry, int step) {
  std::map<int, std::vector<Line>> linesByKind;
  std::map<int, int> countByKind;
  for (const Line& line : geometry.lines()) {
    const int changing = geometry.changingCoordinates(line);
    linesByKind[changing].push_back(line);
    ++countByKind[changing];
  }
  listKinds(scene, countByKind);
  scene.notes.push_back(Message("note.census").with("n", geometry.lines().size()));

  for (const auto& [changing, lines] : linesByKind) {
    if (step >= 1 && step <= lines.size()) {
      const Line& line = lines[step - 1];
      scene.strokes.push_back({line, kindTone(changing), true, "census.current"});
      for (const Cell cell : line) {
        scene.marks.push_back({cell, Figure::Wash, kindTone(changing)});
      }
      scene.notes.push_back(Message("note.census.line")
                                .with("index", step)
                                .with("n", lines.size())
                                .with("kind", kindName(changing)));
    }
    step -= static_cast<int>(lines.size());
  }
}

void drawCoordinates(Scene& scene, const Geometry& geometry, std::optional<Cell> pointer) {
  scene.unitCoordinates = true;
  const Message alongLines = geometry.k() == 3 ? "legend.coordinates.lines" : Message();
  scene.legend.push_back({{Tone::Plain, "½"}, Message::sentences({"legend.coordinates", alongLines})});
  if (!pointer) return;
  scene.tooltip =
      Message::sentences({Message::literal(Scene::unitCoordinatesOf(scene.board, *pointer)), scene.tooltip});
}

void drawMoveValues(Scene& scene, const LinePosition& position, const Display& display) {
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
void strokeLines(Scene& scene, const LinePosition& position, Stone player, Cell cell, int gaps, Tone tone) {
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

void drawThreats(Scene& scene, const LinePosition& position, std::optional<Cell> pointer) {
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

// Pointing redraws the scene many times over one position.
template <auto Search>
const auto& remembered(const Game& game) {
  const LinePosition& position = *positionOf(game);
  return game.cached<decltype(Search(position))>([&] { return Search(position); });
}

void drawForcingSequence(Scene& scene, const Game& game) {
  const LinePosition& position = *positionOf(game);
  const bool needsThrees = remembered<forcingSequence>(game).empty();
  const std::vector<Cell>& sequence =
      needsThrees ? remembered<sequenceOfThrees>(game) : remembered<forcingSequence>(game);
  if (sequence.empty()) {
    scene.notes.push_back(Message("note.noForcing").with("player", nameOf(position.turn)));
    return;
  }
  LinePosition end = position;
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

auto pairingAgainstMover(const LinePosition& position) {
  return findPairing(position, position.turn);
}

void drawPairs(Scene& scene, const Game& game) {
  const LinePosition& position = *positionOf(game);
  const auto& pairs = remembered<pairingAgainstMover>(game);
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

std::vector<Overlay> geometryOverlays(const Geometry& geometry) {
  const Board& board = geometry.board();
  std::vector<Overlay> overlays{
      {.name = "through", .pointed = true, .topic = Topic::Board},
      {.name = "strength", .fills = true, .topic = Topic::Board},
      {.name = "classes", .fills = true, .topic = Topic::Board},
      {.name = "census", .lastStep = static_cast<int>(geometry.lines().size()), .topic = Topic::Board},
  };
  if (board.dimensions() == 3 || board.dimensions() == 4)
    overlays.insert(overlays.begin(), {.name = "space", .topic = Topic::Board});
  if (std::ranges::count(board.sides(), 3) == board.dimensions()) {
    overlays.push_back({.name = "coordinates", .pointed = true, .topic = Topic::Board});
  }
  return overlays;
}

void drawGeometryOverlays(Scene& scene, const GeometryPtr& geometry, const Display& display,
                          std::optional<Cell> lastMove) {
  if (display.shows("strength")) drawStrengths(scene, geometry, display.pointer);
  if (display.shows("classes")) drawClasses(scene, geometry, display.pointer);
  if (display.shows("through")) {
    drawLinesThrough(scene, *geometry, display.pointer.value_or(lastMove.value_or(0)));
  }
  if (display.shows("census")) drawCensus(scene, *geometry, display.step);
  if (display.shows("coordinates")) drawCoordinates(scene, *geometry, display.pointer);
  if (display.shows("space")) {
    scene.inSpace = true;
    scene.notes.emplace_back(scene.board.dimensions() == 3 ? "note.space.cube" : "note.space.tesseract");
    scene.notes.emplace_back("note.try.turning", Purpose::Invite);
  }
}

Mark markOf(Stone player, Cell cell) {
  if (player == Stone::O) return {cell, Figure::Nought, Tone::Nought, nameOf(player)};
  return {cell, Figure::Cross, Tone::Cross, nameOf(player)};
}

Mark ghostOf(Stone player, Cell cell, Tone tone) {
  return {.cell = cell, .figure = markOf(player, cell).figure, .tone = tone, .ghost = true};
}

std::vector<Overlay> tacticalOverlays(const LinePosition& position) {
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

void drawTacticalOverlays(Scene& scene, const Game& game, const Display& display) {
  const LinePosition& position = *positionOf(game);
  if (display.shows("values")) drawMoveValues(scene, position, display);
  if (display.shows("threats")) drawThreats(scene, position, display.pointer);
  if (display.shows("forcing")) drawForcingSequence(scene, game);
  if (display.shows("pairs")) drawPairs(scene, game);
}

}  // namespace vidlicka::lines

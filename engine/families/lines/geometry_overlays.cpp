#include <algorithm>
#include <array>
#include <map>

#include "core/text.hpp"
#include "families/lines/overlays.hpp"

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

std::string unitCoordinatesOf(const Board& board, Cell cell) {
  std::vector<std::string> names;
  for (const int coordinate : board.coordinatesOf(cell)) {
    names.emplace_back(Scene::kUnitCoordinates[coordinate]);
  }
  return "[" + join(names, ", ") + "]";
}

void drawCoordinates(Scene& scene, const Geometry& geometry, std::optional<Cell> pointer) {
  scene.unitCoordinates = true;
  const Message alongLines = geometry.k() == 3 ? "legend.coordinates.lines" : Message();
  scene.legend.push_back({{Tone::Plain, "½"}, Message::sentences({"legend.coordinates", alongLines})});
  if (!pointer) return;
  scene.tooltip =
      Message::sentences({Message::literal(unitCoordinatesOf(scene.board, *pointer)), scene.tooltip});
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

}  // namespace vidlicka::lines

#include "app/stage_json.hpp"

#include <algorithm>
#include <map>

#include "picture/ground_painter.hpp"
#include "picture/words.hpp"

namespace vidlicka {
namespace {

constexpr int kMostElements = 1024;
// Past that, only the cells this near to the keyboard's cursor get elements.
constexpr int kWindowReach = 5;
// With more cells in view, their elements would hold up the picture.
constexpr int kMostAtOnce = 400;

// In hundredths of a pixel, since whole numbers are far cheaper to write.
Json boxJson(const Box& box) {
  Json json = Json::array();
  for (const float length : {box.x, box.y, box.width, box.height}) {
    json.push_back(static_cast<int>(std::lround(length * 100)));
  }
  return json;
}

Cell visibleCursor(const BoardLayout& layout, Cell cursor) {
  return layout.isVisible(cursor) ? cursor : layout.cellAt(layout.window().centre()).value_or(cursor);
}

int visibleCells(const BoardLayout& layout) {
  int visible = 0;
  for (const Sheet& sheet : layout.sheets()) {
    const Span span = layout.visibleSpan(sheet);
    visible += (span.endRow - span.firstRow) * (span.endColumn - span.firstColumn);
  }
  return visible;
}

std::vector<Cell> cellsWithElements(const Board& board, const BoardLayout& layout, Cell cursor) {
  std::vector<Cell> cells;
  if (visibleCells(layout) <= kMostElements) {
    forEachVisibleCell(layout, [&](Cell cell) { cells.push_back(cell); });
  } else {
    for (int row = board.rowOf(cursor) - kWindowReach; row <= board.rowOf(cursor) + kWindowReach; ++row) {
      for (int column = board.columnOf(cursor) - kWindowReach;
           column <= board.columnOf(cursor) + kWindowReach; ++column) {
        if (board.contains({row, column})) cells.push_back(board.cellAt(row, column));
      }
    }
  }
  std::erase_if(cells, [&](Cell cell) { return !layout.isVisible(cell); });
  return cells;
}

// As the eye reads them: a row of the grid runs across all the layers that stand side by side.
Json rowsOfCells(const Scene& scene, const BoardLayout& layout, Cell cursor, const Language& language) {
  std::map<float, std::map<float, Cell>> rows;
  for (const Cell cell : cellsWithElements(scene.board, layout, cursor)) {
    const Box box = layout.boxOf(cell);
    rows[box.y][box.x] = cell;
  }
  const SceneWords words(scene);
  Json json = Json::array();
  for (const auto& [y, row] : rows) {
    Json& cells = json.emplace_back(Json::array());
    for (const auto& [x, cell] : row) {
      Json& element = cells.emplace_back();
      element["cell"] = scene.board.nameOf(cell);
      element["label"] = say(words.about(cell), language);
      element["box"] = boxJson(layout.boxOf(cell).within(layout.window()));
    }
  }
  return json;
}

}  // namespace

Json describeStage(App& app, Elements elements) {
  const Picture& picture = *app.picture();
  const Scene& scene = app.view().stage->scene;
  const Language& language = *app.context().language;

  Json stage = Json::object();
  stage["height"] = static_cast<int>(picture.drawing.height);
  stage["zoomable"] = picture.board.zoomable();
  stage["dragging"] = "none";
  if (!picture.space.empty()) stage["dragging"] = "turns";
  if (picture.board.zoomedIn()) stage["dragging"] = "pans";
  if (app.view().dragPaints) stage["dragging"] = "paints";
  stage["pointing"] = app.pointsAtSomething();
  if (elements == Elements::Unchanged) return stage;

  const std::string cursor = scene.board.nameOf(visibleCursor(picture.board, app.cursor()));
  app.focusCell(cursor, false);
  if (elements == Elements::IfFew && visibleCells(picture.board) > kMostAtOnce) {
    stage["elementsFollow"] = true;
    return stage;
  }
  stage["label"] = say(Message("stage.label").with("board", scene.board.label()), language);
  stage["cursor"] = cursor;
  stage["rows"] = rowsOfCells(scene, picture.board, app.cursor(), language);
  stage["buttons"] = Json::array();
  for (const Region& region : picture.drawing.regions) {
    if (region.action.empty()) continue;
    Json& button = stage["buttons"].emplace_back();
    button["id"] = region.action;
    button["label"] = say(region.label, language);
    button["box"] = boxJson(region.box);
    if (region.expanded) button["expanded"] = *region.expanded;
  }
  return stage;
}

}  // namespace vidlicka

// Keeps the picture up to date with the view, and what is new in sight.
// What the keyboard and a screen reader do on the stage.
// What the mouse and a finger do on the stage.
#include "app/stage_controller.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include "picture/painters.hpp"

namespace vidlicka {
namespace {

constexpr double kGlideTime = 150;

struct ArrowKey {
  std::string_view name;
  int towardsX;
  int towardsY;
  int cells;
};

constexpr int kToTheEdge = 1000;
constexpr std::array<ArrowKey, 8> kArrowKeys{{
    {"ArrowLeft", -1, 0, 1},
    {"ArrowRight", 1, 0, 1},
    {"ArrowUp", 0, -1, 1},
    {"ArrowDown", 0, 1, 1},
    {"Home", -1, 0, kToTheEdge},
    {"End", 1, 0, kToTheEdge},
    {"PageUp", 0, -1, 10},
    {"PageDown", 0, 1, 10},
}};

constexpr float kFingertip = 30;

}  // namespace

SceneChange SceneWatch::see(const Scene& scene) {
  constexpr int kArrow = -1;
  constexpr int kStroke = -2;
  constexpr int kTile = -3;
  std::set<Sign> signs;
  std::vector<std::pair<Cell, Cell>> arrivals;
  for (const Mark& mark : scene.marks) {
    if (mark.arrivesFrom) arrivals.emplace_back(*mark.arrivesFrom, mark.cell);
    if (mark.purpose == Purpose::Invite) continue;
    signs.emplace(mark.cell, static_cast<int>(mark.figure), mark.tone, mark.text);
  }
  for (const Arrow& arrow : scene.arrows) {
    signs.emplace(arrow.to, kArrow, arrow.tone, std::to_string(arrow.from));
  }
  for (const Stroke& stroke : scene.strokes) {
    for (const Cell cell : stroke.cells) {
      signs.emplace(cell, kStroke, stroke.tone, "");
    }
  }
  for (const TileMark& tile : scene.tiles) {
    if (tile.purpose == Purpose::Invite) continue;
    for (const Cell cell : tile.cells) {
      signs.emplace(cell, kTile, tile.tone, tile.ghost ? "ghost" : "");
    }
  }

  const std::string board = scene.isGrid() ? scene.board.name() : std::to_string(scene.layout.index());
  SceneChange change{.isNewBoard = board != board_, .moved = !arrivals.empty() && arrivals != arrivals_};
  for (const Sign& sign : signs) {
    const Cell cell = std::get<0>(sign);
    const bool isListed = !change.fresh.empty() && change.fresh.back() == cell;
    if (!isListed && !signs_.contains(sign) && scene.hasPlace(cell)) change.fresh.push_back(cell);
  }
  board_ = board;
  arrivals_ = std::move(arrivals);
  signs_ = std::move(signs);
  return change;
}

StageController::StageController(Context& context, const ScreenPtr& screen, View& view,
                                 ButtonHandler pressButton)
    : context_(context), screen_(screen), view_(view), pressButton_(std::move(pressButton)) {}

void StageController::beginScreen() {
  watch_.forget();
  stopPointing();
}

void StageController::stopPointing() {
  pointer_.reset();
  pointedButton_.clear();
}

void StageController::resize(float width, float height) {
  constexpr float kSmallest = 120;
  viewport_.width = std::max(width, kSmallest);
  viewport_.height = std::max(height, kSmallest);
}

// The view is without the pointer at first, since what follows the pointer is no news.
void StageController::viewScreen(Appearance appearance) {
  appearance_ = appearance;
  view_ = screen_->view(std::nullopt);
  picture_.reset();
  if (!view_.stage) {
    pointer_.reset();
    return;
  }
  const SceneChange change = watch_.see(view_.stage->scene);
  if (change.isNewBoard || (pointer_ && !view_.stage->scene.hasPlace(pointer_->cell))) pointer_.reset();
  if (!pointer_) viewport_.asks = false;
  follow(change);
  if (pointer_) view_ = screen_->view(pointer_->cell);
  if (view_.stage && view_.previews.contains(pointedButton_))
    view_.previews[pointedButton_](view_.stage->scene);
  picture_.reset();
  if (view_.stage && !view_.dragPaints && view_.stage->scene.layer && view_.stage->scene.layer->words) {
    view_.controls.push_back(ui::note("stage.holdToAsk").named("hold-to-ask"));
  }
}

void StageController::follow(const SceneChange& change) {
  const Scene& scene = view_.stage->scene;
  if (change.isNewBoard) camera_.reset();
  if (change.isNewBoard || change.moved) {
    // A piece that was dragged is already there.
    arriving_ = !change.isNewBoard && appearance_.animates && !dropped_;
    arrivalStart_ = context_.now;
  }
  dropped_ = false;
  const bool cursorIsLost = !scene.hasPlace(cursor_);
  std::vector<Cell> fresh = change.fresh;
  // A message that comes with a hint may take room from the board.
  if (camera_.noticeRoom({viewport_.width, viewport_.height}) && fresh.empty()) {
    fresh = camera_.subject();
    std::erase_if(fresh, [&](Cell cell) { return !scene.hasPlace(cell); });
  }
  if (!change.isNewBoard && !change.moved && fresh.empty() && !cursorIsLost) return;

  const std::optional<Cell> action = centreOfAction(scene);
  if (!action) return;
  const ArrangementPtr board = picture()->board;
  if (cursorIsLost && !change.isNewBoard) {
    // The keyboard stays with a heap that has shrunk.
    const std::optional<HeapsLayout::Spot> spot = HeapsLayout::spotOf(cursor_);
    cursor_ =
        spot && scene.hasPlace(HeapsLayout::whole(spot->heap)) ? HeapsLayout::whole(spot->heap) : *action;
  } else if (change.isNewBoard || (change.moved && board->zoomable())) {
    cursor_ = *action;
  }

  if (change.isNewBoard || change.moved) {
    const bool looksAround = scene.isGrid() && !change.isNewBoard;
    camera_.keepInView(*board, *action, looksAround ? Camera::kRoomForAJump : 0);
    return;
  }
  // Heaps come before their strip.
  if (std::ranges::any_of(fresh, [](Cell cell) { return HeapsLayout::spotOf(cell).has_value(); })) {
    std::erase_if(fresh, [](Cell cell) { return !HeapsLayout::spotOf(cell); });
  }
  camera_.reveal(*board, fresh);
}

Paper::Sight StageController::sight() {
  const ArrangementPtr board = picture()->board;
  return {*view_.stage, viewport_, camera_, board};
}

bool StageController::isAnimating() const {
  return arriving_;
}

const Picture* StageController::picture() {
  if (!view_.stage) return nullptr;
  const auto progress =
      static_cast<float>(arriving_ ? std::min(1.0, (context_.now - arrivalStart_) / kGlideTime) : 1);
  const float arrival = 1 - (1 - progress) * (1 - progress);
  arriving_ = progress < 1;
  if (!picture_ || arrival != viewport_.arrival) {
    viewport_.arrival = arrival;
    viewport_.dark = appearance_.dark;
    viewport_.language = context_.language;
    viewport_.pointer = pointer_;
    camera_.aim(viewport_);
    picture_ = drawStage(*view_.stage, viewport_);
  }
  return &*picture_;
}

void StageController::choose(Touch touch) {
  if (const auto& moves = view_.stage->scene.movesByPlace) {
    touch.move = moves->contains(touch.cell) ? moves->at(touch.cell) : "";
  }
  context_.screenUsed = true;
  viewport_.asks = false;
  const std::string before = screen_->link().text();
  screen_->touch(touch);
  if (view_.dragPaints || screen_->link().text() == before) return;
  // The cell's tooltip and arrows would cover what has just happened.
  pointer_.reset();
  played_ = Touch{touch.cell};
}

void StageController::focusCell(std::string_view name, bool points) {
  if (!view_.stage) return;
  const Result<Cell> cell = view_.stage->scene.parsePlace(name);
  if (!cell) return;
  cursor_ = *cell;
  if (points) pointer_ = Touch{*cell};
}

void StageController::activateCell(std::string_view name) {
  if (!view_.stage) return;
  const Result<Cell> cell = view_.stage->scene.parsePlace(name);
  if (!cell) return;
  cursor_ = *cell;
  choose({*cell});
}

std::optional<Cell> StageController::settleCursor() {
  if (!view_.stage || !view_.stage->scene.hasPlace(cursor_)) return std::nullopt;
  const Arrangement& board = *picture()->board;
  if (board.isVisible(cursor_)) return cursor_;
  if (const std::optional<Cell> middle = board.cellAt(board.window().centre());
      middle && board.isVisible(*middle)) {
    return cursor_ = *middle;
  }
  const std::vector<Cell> places = board.placesInView();
  const auto visible = std::ranges::find_if(places, [&](Cell cell) { return board.isVisible(cell); });
  if (visible != places.end()) cursor_ = *visible;
  return cursor_;
}

bool StageController::press(std::string_view key) {
  if (!view_.stage) return false;
  const Scene& scene = view_.stage->scene;
  if (!scene.hasPlace(cursor_)) return screen_->press(key, cursor_);
  const ArrangementPtr board = picture()->board;
  if (const auto arrow = std::ranges::find(kArrowKeys, key, &ArrowKey::name); arrow != kArrowKeys.end()) {
    const float row = board->boxOf(cursor_).y;
    for (int moved = 0; moved < arrow->cells; ++moved) {
      const Cell next = board->neighbour(scene, cursor_, arrow->towardsX, arrow->towardsY);
      const bool leavesRow = arrow->cells == kToTheEdge && board->boxOf(next).y != row;
      if (next == cursor_ || leavesRow) break;
      cursor_ = next;
    }
    pointer_ = Touch{cursor_};
    camera_.keepInView(*board, cursor_, 0);
  } else if (key == "Enter" || key == " ") {
    choose({cursor_});
  } else if (key == "Escape" && pointer_) {
    pointer_.reset();
  } else if ((key == "+" || key == "-") && board->zoomable()) {
    const Point fixed = board->isVisible(cursor_) ? board->boxOf(cursor_).centre() : board->window().centre();
    zoom(key == "+" ? 2 : 0.5F, fixed);
  } else {
    return screen_->press(key, cursor_);
  }
  return true;
}

bool StageController::pressCameraButton(std::string_view action) {
  const std::optional<CameraButton> button = cameraButtonOf(action);
  if (!button || !view_.stage) return false;
  const std::optional<Cell> focus = centreOfAction(view_.stage->scene);
  if (focus) camera_.press(*button, *picture()->board, *focus);
  picture_.reset();
  return true;
}

// A button if the point is on one; else, in space, the nearest dot.
const Region* StageController::regionAt(Point at) {
  if (!view_.stage) return nullptr;
  const Region* nearest = nullptr;
  float least = kFingertip;
  for (const Region& region : picture()->drawing.regions | std::views::reverse) {
    if (!region.touch && region.box.contains(at)) return &region;
    const float distance = (region.box.centre() - at).length();
    if (!region.touch || distance >= least || !picture()->space.contains(at)) continue;
    least = distance;
    nearest = &region;
  }
  return nearest;
}

std::optional<Touch> StageController::touchAt(Point at) {
  if (!view_.stage) return std::nullopt;
  if (const Region* region = regionAt(at)) return region->touch;
  return picture()->board->cellAt(at).transform([](Cell cell) { return Touch{cell}; });
}

bool StageController::hover(std::optional<Point> at) {
  const std::optional<Touch> touch = at ? touchAt(*at) : std::nullopt;
  const bool overControl = touch || (at && regionAt(*at) != nullptr);
  if (touch != played_) played_.reset();
  const std::optional<Touch> pointer = played_ ? std::nullopt : touch;
  const bool changed = pointer != pointer_ || overControl != overControl_;
  pointer_ = pointer;
  overControl_ = overControl;
  viewport_.asks = false;
  return changed;
}

bool StageController::ask(Point at) {
  const std::optional<Touch> touch = touchAt(at);
  if (!touch) return false;
  pointer_ = touch;
  viewport_.asks = true;
  return true;
}

void StageController::tap(Point at, bool byFinger) {
  viewport_.asks = false;
  if (const Region* region = regionAt(at); region != nullptr && !region->action.empty()) {
    if (!region->disabled) pressButton_(std::string(region->action));
    return;
  }
  const std::optional<Touch> touch = touchAt(at);
  const bool onlyPoints = byFinger && view_.pointsFirst && touch != pointer_;
  pointer_ = touch;
  if (!touch) return;
  cursor_ = touch->cell;
  if (onlyPoints) return;

  // Nobody can aim at a cell of a few pixels, so a tap there zooms in instead.
  const float smallestTarget = byFinger ? 13 : 8;
  const ArrangementPtr board = picture()->board;
  if (board->zoomable() && board->cellSize() < smallestTarget && !picture()->space.contains(at)) {
    return zoom(std::min(12.F, Arrangement::kCloseUpCell / board->cellSize()), at);
  }
  choose(*touch);
}

bool StageController::hasPieceAt(Point at) {
  if (!view_.stage || view_.dragPaints || regionAt(at) != nullptr) return false;
  const Arrangement& board = *picture()->board;
  return std::ranges::any_of(view_.stage->scene.marks, [&](const Mark& mark) {
    return isDraggable(mark) && view_.stage->scene.hasPlace(mark.cell) &&
           board.boxOf(mark.cell).within(board.window()).contains(at);
  });
}

StageController::Drag StageController::dragFrom(Point start, bool byFinger) {
  if (picture()->space.contains(start)) return Drag::Turns;
  // A finger's swipe is for scrolling, so it never paints.
  if (view_.dragPaints && !byFinger) return Drag::Paints;
  if (hasPieceAt(start)) return Drag::Carries;
  const Arrangement& board = *picture()->board;
  return board.zoomedIn() && board.room().contains(start) ? Drag::Pans : Drag::Slides;
}

bool StageController::drag(Point start, Point at, Point by, bool byFinger) {
  if (!view_.stage) return false;
  const bool begins = !drag_;
  if (begins) drag_ = dragFrom(start, byFinger);
  const ArrangementPtr board = picture()->board;
  const std::optional<Cell> first = board->cellAt(start);
  if (drag_ == Drag::Paints && first) {
    context_.screenUsed = true;
    if (begins) screen_->touch({*first});
    // A quick hand skips cells between two events.
    const int samples = 1 + static_cast<int>(2 * by.length() / board->cellSize());
    for (int sample = 1; sample <= samples; ++sample) {
      const Point passed = at - by * (1 - static_cast<float>(sample) / samples);
      if (const std::optional<Cell> cell = board->cellAt(passed)) screen_->paint(*cell);
    }
    return true;
  }
  if (drag_ == Drag::Turns) camera_.turn(by);
  if (drag_ == Drag::Pans) camera_.pan(*board, by);
  if (drag_ == Drag::Carries && first)
    viewport_.carried = Carried{begins || !viewport_.carried ? *first : viewport_.carried->from, at};
  picture_.reset();
  return false;
}

void StageController::drop(Point start, Point at, bool byFinger) {
  if (!view_.stage) return;
  const Drag drag = drag_ ? *drag_ : dragFrom(start, byFinger);
  const std::optional<Cell> from =
      viewport_.carried ? viewport_.carried->from : picture()->board->cellAt(start);
  const std::optional<Cell> to = picture()->board->cellAt(at);
  if (!from || !to) return;
  // Children's clicks slide.
  const bool isClick = !byFinger && from == to && (drag == Drag::Slides || drag == Drag::Carries);
  if (isClick) choose({*to});
  if (drag == Drag::Carries && from != to) {
    choose({.cell = *to, .draggedFrom = from});
    dropped_ = true;
  }
}

void StageController::endDrag() {
  drag_.reset();
  if (viewport_.carried) picture_.reset();
  viewport_.carried.reset();
}

void StageController::zoom(float factor, Point fixed) {
  if (!view_.stage || !picture()->board->zoomable()) return;
  camera_.zoom(*picture()->board, factor, fixed);
  picture_.reset();
}

}  // namespace vidlicka

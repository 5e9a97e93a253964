#include <algorithm>
#include <array>
#include <ranges>

#include "app/app.hpp"

namespace vidlicka {
namespace {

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

}  // namespace

void App::moveCursor(Cell cell) {
  cursor_ = cell;
  pointer_ = Touch{cell};
  camera_.keepInView(picture()->board, cell, 0.5F);
}

void App::choose(const Touch& touch) {
  context_.screenUsed = true;
  const std::string before = screen_->link().text();
  screen_->touch(touch);
  if (view_.dragPaints || screen_->link().text() == before) return;
  // The cell's tooltip and arrows would cover what has just happened.
  pointer_.reset();
  played_ = Touch{touch.cell, touch.heap};
}

void App::focusCell(std::string_view name, bool points) {
  if (!view_.stage) return;
  const Result<Cell> cell = view_.stage->scene.board.parseCell(name);
  if (!cell) return;
  cursor_ = *cell;
  if (points) pointer_ = Touch{*cell};
}

void App::activateCell(std::string_view name) {
  if (!view_.stage) return;
  const Result<Cell> cell = view_.stage->scene.board.parseCell(name);
  if (!cell) return;
  cursor_ = *cell;
  choose({*cell});
}

bool App::press(std::string_view key) {
  if (!view_.stage) return false;
  const BoardLayout& board = picture()->board;
  if (const auto arrow = std::ranges::find(kArrowKeys, key, &ArrowKey::name); arrow != kArrowKeys.end()) {
    Cell cell = cursor_;
    for (int moved = 0; moved < arrow->cells; ++moved) {
      cell = board.neighbour(cell, arrow->towardsX, arrow->towardsY);
    }
    moveCursor(cell);
  } else if (key == "Enter" || key == " ") {
    choose({cursor_});
  } else if (key == "Escape" && pointer_) {
    pointer_.reset();
  } else if ((key == "+" || key == "-") && board.zoomable()) {
    const Point fixed = board.isVisible(cursor_) ? board.boxOf(cursor_).centre() : board.window().centre();
    zoom(key == "+" ? 2 : 0.5F, fixed);
  } else {
    return screen_->press(key, cursor_);
  }
  return true;
}

const Region* App::regionAt(Point at) {
  if (!view_.stage) return nullptr;
  for (const Region& region : picture()->drawing.regions | std::views::reverse) {
    if (region.box.contains(at)) return &region;
  }
  return nullptr;
}

std::optional<Touch> App::touchAt(Point at) {
  if (!view_.stage) return std::nullopt;
  if (const Region* region = regionAt(at)) return region->touch;
  return picture()->board.cellAt(at).transform([](Cell cell) { return Touch{cell}; });
}

bool App::hover(std::optional<Point> at) {
  const std::optional<Touch> touch = at ? touchAt(*at) : std::nullopt;
  const bool overControl = touch || (at && regionAt(*at) != nullptr);
  if (touch != played_) played_.reset();
  const std::optional<Touch> pointer = played_ ? std::nullopt : touch;
  const bool changed = pointer != pointer_ || overControl != overControl_;
  pointer_ = pointer;
  overControl_ = overControl;
  return changed;
}

void App::tap(Point at, bool byFinger) {
  if (const Region* region = regionAt(at); region != nullptr && !region->action.empty()) {
    return act(std::string(region->action), "");
  }
  const std::optional<Touch> touch = touchAt(at);
  const bool onlyPoints = byFinger && view_.pointsFirst && touch != pointer_;
  pointer_ = touch;
  if (!touch) return;
  cursor_ = touch->cell;
  if (onlyPoints) return;

  // Nobody can aim at a cell of a few pixels, so a tap there zooms in instead.
  constexpr float kSmallestTarget = 8;
  if (const BoardLayout& board = picture()->board; board.zoomable() && board.cellSize() < kSmallestTarget) {
    return zoom(6, at);
  }
  choose(*touch);
}

bool App::drag(Point start, Point at, Point by) {
  if (!view_.stage) return false;
  const BoardLayout& board = picture()->board;
  if (picture()->space.contains(start)) {
    camera_.turn(by);
  } else if (view_.dragPaints) {
    const std::optional<Cell> first = board.cellAt(start);
    if (!first) return false;
    if (!std::exchange(painting_, true)) screen_->touch({*first});
    // A quick hand skips cells between two events.
    const int samples = 1 + static_cast<int>(2 * by.length() / board.cellSize());
    for (int sample = 1; sample <= samples; ++sample) {
      const Point passed = at - by * (1 - static_cast<float>(sample) / samples);
      if (const std::optional<Cell> cell = board.cellAt(passed)) screen_->paint(*cell);
    }
    return true;
  } else if (board.zoomedIn()) {
    camera_.pan(board, by);
  }
  picture_.reset();
  return false;
}

// Chess players drag their pieces, and children's clicks slide.
void App::drop(Point start, Point at) {
  if (!view_.stage || view_.dragPaints || picture()->board.zoomedIn() || picture()->space.contains(start))
    return;
  const std::optional<Touch> from = touchAt(start);
  const std::optional<Touch> to = touchAt(at);
  if (!from || !to) return;
  const auto isPieceAtStart = [&](const Mark& mark) {
    return mark.figure == Figure::Piece && mark.cell == from->cell;
  };
  if (from == to) return choose(*to);
  if (std::ranges::any_of(view_.stage->scene.marks, isPieceAtStart)) choose({to->cell, to->heap, from->cell});
}

void App::zoom(float factor, Point fixed) {
  if (!view_.stage || !picture()->board.zoomable()) return;
  camera_.zoom(picture()->board, factor, fixed);
  picture_.reset();
}

}  // namespace vidlicka

#include "picture/picture.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "picture/painters.hpp"
#include "picture/typeface.hpp"
#include "picture/words.hpp"

namespace vidlicka {
namespace {

constexpr float kPitch = Arrangement::kButtonPitch;

struct Face {
  std::string_view action;
  const char* label;
  // Empty for one that is drawn as four corners.
  std::string_view symbol;
};

// In the order of CameraButton.
constexpr std::array<Face, 8> kFaces{{
    {"zoom-in", "camera.in", "+"},
    {"zoom-out", "camera.out", "−"},
    {"zoom-whole", "camera.whole", ""},
    {"zoom-close", "camera.close", ""},
    {"turn-left", "camera.left", "←"},
    {"turn-right", "camera.right", "→"},
    {"turn-up", "camera.up", "↑"},
    {"turn-down", "camera.down", "↓"},
}};

void paintButton(Pen& pen, CameraButton button, Point centre, bool enabled = true) {
  const Face& face = kFaces[static_cast<int>(button)];
  const Palette& palette = pen.palette();
  const Colour ink = enabled ? palette.ink : palette.gridLine;
  pen.add(Rectangle{Box::around(centre, kPitch - 7), palette.cell.faded(0.94F), 9, palette.gridLine, 1});
  pen.text(centre, 20, ink, face.symbol);
  for (const Point corner : {Point{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
    if (!face.symbol.empty()) break;
    const Point tip = centre + corner * 7.5F;
    pen.add(Polyline{{tip - Point{corner.x * 5, 0}, tip, tip - Point{0, corner.y * 5}}, ink, 1.7F});
  }
  if (button == CameraButton::CloseUp) pen.disc(centre, 2.6F, ink);
  pen.add(Region{Box::around(centre, kPitch), {}, std::string(face.action), face.label, {}, !enabled});
}

constexpr float kGap = 14;

float chartHeight(const Viewport& viewport) {
  return viewport.figure ? 120 : std::clamp(std::floor(viewport.height * 0.08F), 29.F, 40.F) * 3;
}

// The board's room, and that of the view in space or the tree.
struct Rooms {
  Box board;
  Box companion;
  bool sideBySide = false;
};

// Of a board with a companion under it. On a screen it stays large enough to tap, and what does not fit of
// the companion runs on below the room.
float heightOverCompanion(const Scene& scene, const Viewport& viewport) {
  const bool isTiny = scene.isGrid() && scene.board.dimensions() == 2 && scene.board.rows() <= 3;
  const float tappable = isTiny ? 116 : (scene.board.dimensions() == 4 ? 256 : 232);
  const bool isInLayers = scene.isGrid() && scene.board.dimensions() == 3;
  if (viewport.figure) return viewport.height * (isInLayers ? 0.36F : 0.7F);
  const float height = std::clamp(viewport.height * (isInLayers ? 0.44F : (isTiny ? 0.36F : 0.55F)),
                                  std::min(tappable, viewport.height), viewport.height);
  if (!isInLayers) return height;
  // The layers stand in a row, with their captions, their numbers and perhaps the zoom buttons.
  constexpr float kLabels = 42;
  const float cell =
      viewport.width * 0.82F / static_cast<float>(scene.board.layers() * scene.board.columns());
  const float buttons = cell < Arrangement::kTappableCell ? kPitch : 0;
  return std::min(height, cell * 1.1F * static_cast<float>(scene.board.rows()) + kLabels + buttons);
}

Rooms shareRoom(const Stage& stage, const Viewport& viewport) {
  constexpr float kWide = 700;
  // Half of anything narrower is too little for either part.
  constexpr float kNarrowestShared = 420;
  const Scene& scene = stage.scene;
  Box room{0, 0, viewport.width, viewport.height};
  const bool hasCompanion = scene.inSpace || !stage.tree.empty();
  // A tesseract's cubes stand one above the other as well as side by side, and its layers need the height.
  const float lowFrom = scene.board.dimensions() == 4 && scene.inSpace ? 0.85F : 1.25F;
  const bool isLow =
      !viewport.figure && viewport.width >= std::max(kNarrowestShared, lowFrom * viewport.height);
  const bool isSquarish = scene.isGrid() && scene.board.dimensions() % 2 == 0;
  Rooms rooms{.sideBySide = hasCompanion && (viewport.width >= kWide ? isSquarish : isLow)};
  if (rooms.sideBySide) {
    room.width =
        std::floor(viewport.width * (scene.inSpace ? 0.56F : (viewport.width >= kWide ? 0.5F : 0.42F)));
    rooms.companion = {room.width + kGap, 0, viewport.width - room.width - kGap, viewport.height};
  } else if (hasCompanion) {
    room.height = std::floor(heightOverCompanion(scene, viewport));
  }
  if (stage.chart && !(hasCompanion && !rooms.sideBySide)) room.height -= chartHeight(viewport) + kGap;
  rooms.board = room;
  return rooms;
}

// The dots of a smaller view in space could not be told apart.
float leastHeightInSpace(const Scene& scene, const Viewport& viewport) {
  if (viewport.figure) return 270;
  return scene.board.dimensions() == 4
             ? 200
             : std::clamp(100 * static_cast<float>(scene.board.rows()) - 140, 150.F, 300.F);
}

// They take the bottom right corner. A wide room keeps its view in the middle.
Box besideTurnButtons(const Box& room) {
  constexpr float kButtons = 2 * Arrangement::kButtonPitch;
  if (room.width <= room.height) return {room.x, room.y, room.width, room.height - kButtons};
  const float left = room.width > room.height + 3 * kButtons ? kButtons : 0;
  return {room.x + left, room.y, room.width - left - kButtons, room.height};
}

// What a tooltip talks about: the place, and wherever arrows lead from it.
Box subjectOf(const Scene& scene, const Arrangement& board, Cell cell) {
  Box subject = board.boxOf(cell);
  for (const Arrow& arrow : scene.arrows) {
    if (arrow.from == cell && scene.hasPlace(arrow.to)) subject = subject.joinedWith(board.boxOf(arrow.to));
  }
  return subject;
}

// Above or under all of its subject where it can be, and else at least clear of the place.
void paintTooltip(Pen& pen, const Message& tooltip, const Box& place, const Box& subject, const Box& room) {
  constexpr float kSize = 15;
  constexpr float kPadding = 7;
  const float widest = std::min(260.F, room.width - 4 * kPadding);
  const std::vector<std::string> lines = wrapText(pen.say(tooltip), widest / kSize);
  Box box{0, 0, 0, lines.size() * kSize * 1.3F + 2 * kPadding - 2};
  for (const std::string& line : lines) {
    box.width = std::max(box.width, widthOf(line) * kSize + 2 * kPadding + 2);
  }
  box.x = std::max(room.x + 2, std::min(place.centre().x - box.width / 2, room.right() - box.width - 2));
  const Box all = place.joinedWith(subject);
  const std::array tops{all.y - box.height - 4, all.bottom() + 4, place.y - box.height - 4,
                        place.bottom() + 4};
  const auto fitting = std::ranges::find_if(
      tops, [&](float top) { return top >= room.y && top + box.height <= room.bottom(); });
  box.y = fitting != tops.end() ? *fitting : room.y;
  if (fitting == tops.end())
    box.x = place.centre().x < room.centre().x ? room.right() - box.width - 2 : room.x + 2;
  pen.fill(box, pen.palette().ink.faded(0.95F), 6);
  pen.paragraph({box.x + kPadding, box.y + kPadding - 1}, widest, kSize, pen.palette().paper, tooltip);
}

}  // namespace

std::optional<CameraButton> cameraButtonOf(std::string_view action) {
  const auto face = std::ranges::find(kFaces, action, &Face::action);
  if (face == kFaces.end()) return std::nullopt;
  return static_cast<CameraButton>(face - kFaces.begin());
}

void paintZoomButtons(Pen& pen, const Arrangement& board) {
  const Point last{board.room().right() - kPitch / 2, board.room().bottom() - kPitch / 2};
  const Point back = board.hasButtonsBeside() ? Point{0, -kPitch} : Point{-kPitch, 0};
  paintButton(pen, CameraButton::In, last + back * 2, board.cellSize() < Arrangement::kLargestZoomedCell);
  paintButton(pen, CameraButton::Out, last + back, board.canZoomOut());
  const bool isClose = board.canZoomOut() && board.cellSize() >= Arrangement::kTappableCell;
  paintButton(pen, isClose ? CameraButton::Whole : CameraButton::CloseUp, last);
}

void paintTurnButtons(Pen& pen, const Box& space) {
  const Point last{space.right() - kPitch / 2, space.bottom() - kPitch / 2};
  paintButton(pen, CameraButton::Up, last - Point{kPitch, kPitch});
  paintButton(pen, CameraButton::Down, last - Point{0, kPitch});
  paintButton(pen, CameraButton::Left, last - Point{kPitch, 0});
  paintButton(pen, CameraButton::Right, last);
}

Picture drawStage(const Stage& stage, const Viewport& viewport) {
  const Scene& scene = stage.scene;
  const Palette& palette = paletteFor(viewport.dark);
  Drawing drawing{.width = viewport.width, .background = palette.paper};
  if (viewport.figure && !viewport.dark) drawing.background = Colour::rgb(0xffffff);
  Pen pen(drawing, palette, *viewport.language, *viewport.cache);

  Rooms rooms = shareRoom(stage, viewport);
  paintReadouts(pen, scene, rooms.board.width);
  rooms.board.y += heightOfReadouts(scene);
  rooms.board.height = std::max(rooms.board.height - heightOfReadouts(scene), 1.F);
  const ArrangementPtr board = arrange(
      scene, {rooms.board, viewport.figure ? Medium::Paper : Medium::Screen, viewport.lens, &pen.cache()});
  std::optional<Cell> pointer;
  if (viewport.pointer && scene.hasPlace(viewport.pointer->cell)) pointer = viewport.pointer->cell;
  paintBoard(pen, scene, *board, {viewport.arrival, pointer, viewport.carried});
  float bottom = board->bounds().bottom();
  if (board->zoomable() && !viewport.figure) {
    paintZoomButtons(pen, *board);
    bottom = rooms.board.bottom();
  }
  if (stage.chart) {
    paintChart(pen, *stage.chart, {0, bottom + kGap, rooms.board.width, chartHeight(viewport)});
    bottom += kGap + chartHeight(viewport);
  }

  Box companion = rooms.companion;
  if (!rooms.sideBySide) {
    const float left = viewport.height - bottom - kGap;
    companion = {0, bottom + kGap, viewport.width,
                 std::clamp(left, leastHeightInSpace(scene, viewport), 540.F)};
  }
  Box space;
  if (scene.inSpace) {
    space = viewport.figure ? companion : besideTurnButtons(companion);
    paintSpace(pen, scene, space, viewport.orbit, pointer);
    if (!viewport.figure) paintTurnButtons(pen, companion);
    bottom = std::max(bottom, companion.bottom());
    companion.y = companion.bottom() + kGap;
  }
  if (!stage.tree.empty()) {
    constexpr float kWidestTree = 520;
    if (companion.width > kWidestTree)
      companion = {companion.centre().x - kWidestTree / 2, companion.y, kWidestTree, 0};
    bottom =
        std::max(bottom, companion.y + paintTree(pen, stage.tree, companion,
                                                 !rooms.sideBySide && !viewport.figure && !scene.inSpace));
  }
  if (stage.isStale) pen.fill({0, 0, viewport.width, bottom}, palette.paper.faded(0.68F));
  if (viewport.figure) bottom += 6 + paintLegend(pen, scene, {0, bottom + 6, viewport.width, 0});
  if (pointer && board->isVisible(*pointer) && !viewport.carried) {
    const Box place = board->boxOf(*pointer);
    if (scene.inSpace || viewport.asks) pen.outline(place.inset(1.5F), palette.strong(Tone::Focus), 2.5F, 3);
    const Message tooltip =
        scene.tooltip.empty() && viewport.asks ? SceneWords(scene).about(*pointer) : scene.tooltip;
    // A finger hides more than a mouse does.
    const Box kept = viewport.asks ? place.joinedWith(Box::around(place.centre(), 64)) : place;
    if (!tooltip.empty())
      paintTooltip(pen, tooltip, kept, subjectOf(scene, *board, *pointer), {0, 0, viewport.width, bottom});
  }
  drawing.height = std::ceil(bottom);
  return {std::move(drawing), board, space};
}

Drawing drawThumbnail(const Scene& scene, const Box& room, bool dark) {
  Drawing drawing{.width = room.width, .height = room.height};
  PictureCache cache;
  Pen pen(drawing, paletteFor(dark), english(), cache);
  if (scene.inSpace) {
    paintSpace(pen, scene, room, {}, std::nullopt);
  } else {
    paintThumbnail(pen, scene, room.inset(2));
  }
  return drawing;
}

}  // namespace vidlicka

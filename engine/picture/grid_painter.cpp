#include "picture/painters.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "picture/grid_arrangement.hpp"

namespace vidlicka {
namespace {

using Overview = PictureCache::Overview;

// Kept between frames, so that panning and zooming cost nothing for each cell.
Overview& overviewOf(const Scene& scene, const Pen& pen) {
  const Palette& palette = pen.palette();
  Overview& overview = pen.cache().overview;
  const Board& board = scene.board;
  const std::string key = board.name() + hexOf(palette.paper) + (scene.layer ? scene.layer->key : "bare");
  const bool reusable = !scene.layer || !scene.layer->key.empty();
  if (reusable && overview.key == key && overview.blocked == scene.blocked) return overview;

  auto image = std::make_shared<Image>(board.columns(), board.rows());
  image->pixels.assign(board.cellCount(), palette.lightSquare);
  const auto pixelRow = [&](int row) { return &image->pixels[(board.rows() - 1 - row) * board.columns()]; };
  const size_t mostSparse = 2 * std::max(board.rows(), board.columns());
  std::vector<Cell> losing;
  for (int row = 0; scene.layer && scene.layer->tone && row < board.rows(); ++row) {
    Colour* pixels = pixelRow(row);
    for (int column = 0; column < board.columns(); ++column) {
      const Tone tone = scene.layer->tone(board.cellAt(row, column));
      if (tone == Tone::Plain) continue;
      pixels[column] = tone == Tone::Loss ? palette.strong(tone) : palette.soft(tone);
      if (tone == Tone::Loss && losing.size() <= mostSparse) losing.push_back(board.cellAt(row, column));
    }
  }
  for (const Cell cell : scene.blocked) {
    pixelRow(board.rowOf(cell))[board.columnOf(cell)] = palette.blocked;
  }
  if (losing.size() > mostSparse) losing.clear();
  std::erase_if(losing, [&](Cell cell) { return std::ranges::binary_search(scene.blocked, cell); });
  overview = {key, scene.blocked, std::move(image), std::move(losing)};
  return overview;
}

// Each pixel is the mean of a block of cells. Picking one cell of each would show patterns that are not
// there.
std::shared_ptr<const Image> shrunk(Overview& overview, int block) {
  if (overview.block == block) return overview.shrunk;
  const Image* image = overview.image.get();
  const auto small = std::make_shared<Image>(ceilingOf(image->width, block), ceilingOf(image->height, block));
  std::vector<std::array<int, 4>> sums(small->width * small->height);
  for (int row = 0; row < image->height; ++row) {
    for (int column = 0; column < image->width; ++column) {
      const Colour pixel = image->pixels[row * image->width + column];
      auto& [red, green, blue, count] = sums[row / block * small->width + column / block];
      red += pixel.red;
      green += pixel.green;
      blue += pixel.blue;
      ++count;
    }
  }
  small->pixels.reserve(sums.size());
  for (const auto& [red, green, blue, count] : sums) {
    small->pixels.push_back(Colour::rgb((red / count) << 16 | (green / count) << 8 | blue / count));
  }
  overview.block = block;
  overview.shrunk = small;
  return small;
}

using Sheet = GridArrangement::Sheet;
using Span = GridArrangement::Span;

constexpr float kLabelSize = 13;

bool usesImage(const Scene& scene, const GridArrangement& layout) {
  constexpr int kMostDrawnCells = 400;
  return layout.cellSize() < kSmallestDrawnCell && layout.sheets().size() == 1 && !layout.isThumbnail() &&
         scene.board.cellCount() > kMostDrawnCells;
}

std::string coordinateLabel(const Scene& scene, int coordinate, std::int64_t first = 1) {
  return scene.unitCoordinates ? Scene::kUnitCoordinates[coordinate] : std::to_string(first + coordinate);
}

void paintCoordinates(Pen& pen, const Scene& scene, const GridArrangement& layout, const Sheet& sheet) {
  const Box shown = sheet.box.within(layout.window());
  const Span span = layout.visibleSpan(sheet);
  const Colour colour = pen.palette().faintInk;
  const auto [firstRow, firstColumn, hasSides] = std::get<GridLayout>(scene.layout);
  const int rowStride = labelStride(layout.cellSize(), 15);
  for (int row = span.firstRow; sheet.labelsRows && row < span.endRow; ++row) {
    const float y = layout.boxOf(sheet.first + row * scene.board.columns()).centre().y;
    if ((firstRow + row) % rowStride != 0 || y < shown.y - 1 || y > shown.bottom()) continue;
    pen.text({shown.x - 6, std::max(y, shown.y + 4)}, kLabelSize, colour,
             coordinateLabel(scene, row, firstRow), Align::Right);
  }

  const float widest = 7.F * std::max(std::to_string(firstColumn).size(),
                                      std::to_string(firstColumn + scene.board.columns() - 1).size());
  const int columnStride = labelStride(layout.cellSize(), widest + 4);
  for (int column = span.firstColumn; sheet.labelsColumns && column < span.endColumn; ++column) {
    const float x = layout.boxOf(sheet.first + column).centre().x;
    if ((firstColumn + column) % columnStride != 0 || x < shown.x || x + widest / 2 > shown.right() + 2)
      continue;
    pen.text({x, shown.bottom() + 11}, kLabelSize, colour, coordinateLabel(scene, column, firstColumn));
  }
}

std::string captionOf(const Pen& pen, const Scene& scene, const Sheet& sheet) {
  const Coordinates coordinates = scene.board.coordinatesOf(sheet.first);
  std::vector<std::string> parts;
  for (size_t axis = 0; axis + 2 < coordinates.size(); ++axis) {
    parts.push_back(coordinateLabel(scene, coordinates[axis]));
  }
  if (scene.unitCoordinates) return "[" + join(parts, ", ") + ", _, _]";
  return pen.say(Message("board.layer").with("name", join(parts, ", ")));
}

void paintWall(Pen& pen, const Box& box) {
  pen.fill(box, pen.palette().blocked);
  // Hatched, so that it reads as a wall in any theme.
  const Box inner = box.inset(box.width * 0.22F);
  const Colour hatch = pen.palette().gridLine;
  pen.line({inner.x, inner.bottom()}, {inner.right(), inner.y}, hatch, 1);
  pen.line({inner.x, inner.centre().y}, {inner.centre().x, inner.y}, hatch, 1);
  pen.line({inner.centre().x, inner.bottom()}, {inner.right(), inner.centre().y}, hatch, 1);
}

void paintGridLines(Pen& pen, const Scene& scene, const GridArrangement& layout) {
  const bool chequered = scene.surface == Surface::Chequered;
  // An image shows its cells only by the colours of a table, and a chessboard by its own.
  const bool isImage = usesImage(scene, layout);
  if (isImage ? scene.layer.has_value() : chequered && !scene.layer) return;
  constexpr float kNarrowestGap = 4;
  int stride = 1;
  while (isImage && stride < scene.board.cellCount() && stride * layout.cellSize() < kNarrowestGap) {
    stride *= 10;
  }
  const Colour colour = chequered && !isImage ? pen.palette().paper.faded(0.7F) : pen.palette().gridLine;
  const float width = layout.isThumbnail() || isImage ? 0.5F : 1;
  for (const Sheet& sheet : layout.sheets()) {
    const Box shown = sheet.box.within(layout.window());
    const Span span = layout.visibleSpan(sheet);
    for (int row = (span.firstRow / stride + 1) * stride; row < span.endRow; row += stride) {
      pen.fill({shown.x, sheet.box.bottom() - row * layout.cellSize(), shown.width, width}, colour);
    }
    for (int column = (span.firstColumn / stride + 1) * stride; column < span.endColumn; column += stride) {
      pen.fill({sheet.box.x + column * layout.cellSize(), shown.y, width, shown.height}, colour);
    }
  }
}

// The tile, shrunk by `margin`, as boxes that overlap: each cell, each pair of cells, and each square of
// four.
std::vector<Box> boxesOf(const TileMark& tile, const Board& board, const Arrangement& layout, float margin) {
  std::set<Cell> cells(tile.cells.begin(), tile.cells.end());
  std::erase_if(cells, [&](Cell cell) { return cell < 0 || cell >= board.cellCount(); });
  std::vector<Box> boxes;
  for (const Cell cell : cells) {
    if (layout.boxOf(cell).inset(-layout.cellSize()).within(layout.window()).empty()) continue;
    const auto reachTo = [&](Cell other) {
      boxes.push_back(layout.boxOf(cell).joinedWith(layout.boxOf(other)).inset(margin));
    };
    const Cell above = cell + board.columns();
    const bool goesRight = board.columnOf(cell) + 1 < board.columns() && cells.contains(cell + 1);
    const bool goesUp = cells.contains(above);
    if (goesRight) reachTo(cell + 1);
    if (goesUp) reachTo(above);
    if (goesRight && goesUp && cells.contains(above + 1)) reachTo(above + 1);
    if (!goesRight && !goesUp) reachTo(cell);
  }
  return boxes;
}

void paintTile(Pen& pen, const TileMark& tile, const Board& board, const Arrangement& layout) {
  const float side = layout.cellSize();
  const Palette& palette = pen.palette();
  const Tone tone = tile.tone == Tone::Plain ? Tone::Draw : tile.tone;
  // Mixed rather than faded, since the boxes overlap.
  const Colour rim = palette.strong(tone).over(palette.cell, tile.ghost ? 0.55F : 1);
  const Colour face = isPaint(tone) && !tile.ghost
                          ? palette.soft(tone)
                          : palette.strong(tone).over(palette.cell, tile.ghost ? 0.12F : 0.42F);
  const float margin = side * 0.08F;
  for (const Box& box : boxesOf(tile, board, layout, margin)) {
    pen.fill(box, rim, side < kSmallestDrawnCell ? 0 : side * 0.16F);
  }
  if (side < kSmallestDrawnCell) return;
  const float rimWidth = std::clamp(side * 0.045F, 1.F, 2.5F);
  for (const Box& box : boxesOf(tile, board, layout, margin + rimWidth)) {
    pen.fill(box, face, side * 0.16F - rimWidth);
  }
}

void paintMirror(Pen& pen, MirrorMark mirror, const Box& board) {
  const Colour colour = pen.palette().strong(Tone::Kind4);
  const Point centre = board.centre();
  const auto axisFrom = [&](Point end) { pen.dashes({end, centre * 2 - end}, colour, 2.5F); };
  switch (mirror) {
    case MirrorMark::Centre:
      pen.add(Rectangle{Box::around(centre, 16), pen.palette().paper, 8, colour, 2});
      return pen.disc(centre, 3.5F, colour);
    case MirrorMark::Rows: return axisFrom({board.x, centre.y});
    case MirrorMark::Columns: return axisFrom({centre.x, board.y});
    case MirrorMark::Diagonal: return axisFrom({board.x, board.bottom()});
    case MirrorMark::Antidiagonal: return axisFrom(board.topLeft());
  }
}

}  // namespace

void paintImage(Pen& pen, const Scene& scene, const GridArrangement& layout) {
  constexpr float kSmallestSpeck = 2;
  Overview& overview = overviewOf(scene, pen);
  Box box = layout.sheets().front().box;
  if (!layout.zoomedIn()) box = layout.window();
  constexpr float kSmallestExactCell = 0.5F;
  const int block = static_cast<int>(std::ceil(1 / layout.cellSize()));
  pen.add(Raster{box, layout.cellSize() < kSmallestExactCell ? shrunk(overview, block) : overview.image});
  if (layout.cellSize() >= kSmallestSpeck) return;
  for (const Cell cell : overview.sparse) {
    if (!layout.isVisible(cell)) continue;
    pen.fill(Box::around(layout.boxOf(cell).centre(), kSmallestSpeck), pen.palette().strong(Tone::Loss));
  }
}

void GridArrangement::paintGround(Pen& pen, const Scene& scene, std::optional<Cell> /*pointer*/) const {
  if (usesImage(scene, *this)) return paintImage(pen, scene, *this);
  const Palette& palette = pen.palette();
  const bool chequered = scene.surface == Surface::Chequered;
  for (const Sheet& sheet : sheets_) {
    const Box shown = sheet.box.within(window());
    if (!shown.empty()) pen.fill(shown, chequered ? palette.lightSquare : palette.cell);
  }
  for (const Cell cell : placesInView()) {
    if (isSide(cell)) continue;
    if (std::ranges::binary_search(scene.blocked, cell)) {
      paintWall(pen, boxOf(cell));
    } else if (const Tone tone = layerToneOf(scene, cell); tone != Tone::Plain) {
      pen.fill(boxOf(cell), palette.soft(tone));
    } else if (chequered && (board_.rowOf(cell) + board_.columnOf(cell)) % 2 == 0) {
      pen.fill(boxOf(cell), palette.darkSquare);
    }
  }
}

void GridArrangement::paintDetail(Pen& pen, const Scene& scene) const {
  paintGridLines(pen, scene, *this);
  for (const TileMark& tile : scene.tiles) {
    paintTile(pen, tile, board_, *this);
  }
  if (scene.mirror) paintMirror(pen, *scene.mirror, sheets_.front().box);
  if (isThumbnail() || board_.dimensions() == 2) return;
  for (const Sheet& sheet : sheets_) {
    const Box caption{sheet.box.x, sheet.box.y - kCaptionHeight, sheet.box.width, 18};
    if (caption.within(window()).empty()) continue;
    pen.fittedText(caption, kLabelSize, pen.palette().faintInk, captionOf(pen, scene, sheet));
  }
}

void GridArrangement::paintMargins(Pen& pen, const Scene& scene) const {
  const float width = isThumbnail() ? 1 : 2;
  for (const Sheet& sheet : sheets_) {
    const Box shown = sheet.box.within(window());
    if (shown.empty()) continue;
    pen.outline(shown.inset(-width / 2), pen.palette().gridLine, width, width);
    if (!isThumbnail()) paintCoordinates(pen, scene, *this, sheet);
  }
}

}  // namespace vidlicka

#include "picture/painters.hpp"

#include <algorithm>
#include <numeric>

namespace vidlicka {
namespace {

// In cells, from the middle of the board.
struct SpacePoint {
  float fourth = 0;
  float layer = 0;
  float row = 0;
  float column = 0;
};

struct Projected {
  Point point;
  // Larger is nearer.
  float scale = 1;
  float depth = 0;
};

class SpacePainter {
 public:
  SpacePainter(Pen& pen, const Scene& scene, const Box& room, const Orbit& orbit)
      : pen_(pen), scene_(scene), board_(scene.board), room_(room), orbit_(orbit) {
    cubes_ = board_.dimensions() == 4 ? board_.sides().front() : 1;
    layersInCube_ = board_.layers() / cubes_;
    half_ = {(cubes_ - 1) / 2.F, (layersInCube_ - 1) / 2.F, (board_.rows() - 1) / 2.F,
             (board_.columns() - 1) / 2.F};
    // Seen as it opens, no layer of a single cube may reach into the next.
    if (cubes_ == 1) layerGap_ = std::max(layerGap_, 0.46F * static_cast<float>(board_.rows()));
    // The ball round one cube, so that no turn of it leaves the room.
    const float flat = Point{half_.row + kRim, half_.column + kRim}.length();
    radius_ = Point{flat, half_.layer * layerGap_}.length();
    const float tall = std::max(radius_ * 0.9F, flat);
    // The cubes stand clear of each other, side by side or one above the other, whichever leaves them larger.
    for (const Point step : {Point{flat * 2.05F, -tall * 0.45F}, Point{flat * 0.55F, -tall * 1.95F}}) {
      const Point extent = Point{step.x, -step.y} * half_.fourth + Point{flat, tall} * 1.08F;
      const float unit = std::min(room.width / extent.x, room.height / extent.y) / 2;
      if (unit <= unit_) continue;
      unit_ = unit;
      fourthStep_ = step;
    }
  }

  void paint(std::optional<Cell> pointer) {
    paintSkeleton();
    for (const Stroke& stroke : scene_.strokes) {
      pen_.line(project(stroke.cells.front()).point, project(stroke.cells.back()).point,
                pen_.palette().strong(stroke.tone).faded(0.85F),
                std::clamp(unit_ * (stroke.bold ? 0.1F : 0.05F), 1.5F, 5.F));
    }
    std::vector<Cell> cells(board_.cellCount());
    std::iota(cells.begin(), cells.end(), 0);
    std::ranges::sort(cells, std::greater{}, [&](Cell cell) { return project(cell).depth; });
    for (const Cell cell : cells) {
      paintCell(cell, cell == pointer);
    }
  }

 private:
  static constexpr float kRim = 0.42F;

  [[nodiscard]] Projected project(const SpacePoint& place) const {
    const float across = place.column * std::cos(orbit_.yaw) - place.row * std::sin(orbit_.yaw);
    const float away = place.column * std::sin(orbit_.yaw) + place.row * std::cos(orbit_.yaw);
    const float height = place.layer * layerGap_;
    const float up = height * std::cos(orbit_.pitch) + away * std::sin(orbit_.pitch);
    const float depth = away * std::cos(orbit_.pitch) - height * std::sin(orbit_.pitch);
    // Perspective for each cube on its own would bend the lines that run through several.
    const float scale = cubes_ > 1 ? 1 : 1 / (1 + depth / (7 * radius_));
    const Point flat = Point{across, -up} * scale + fourthStep_ * place.fourth;
    return {room_.centre() + flat * unit_, scale, depth};
  }

  [[nodiscard]] Projected project(Cell cell) const {
    const int cube = board_.layerOf(cell) / layersInCube_;
    const int layer = board_.layerOf(cell) % layersInCube_;
    return project(SpacePoint{cube - half_.fourth, layer - half_.layer, board_.rowOf(cell) - half_.row,
                              board_.columnOf(cell) - half_.column});
  }

  void link(Cell from, Cell to, float opacity) {
    pen_.line(project(from).point, project(to).point, pen_.palette().gridLine.faded(opacity), 1);
  }

  void paintPlate(int layer) {
    const int lastRow = board_.rows() - 1;
    const int lastColumn = board_.columns() - 1;
    const int cube = layer / layersInCube_;
    Polygon plate{{}, pen_.palette().darkSquare.faded(0.42F)};
    for (const Point corner : {Point{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
      plate.points.push_back(
          project(SpacePoint{cube - half_.fourth, layer % layersInCube_ - half_.layer,
                             corner.y * (half_.row + kRim), corner.x * (half_.column + kRim)})
              .point);
    }
    pen_.add(std::move(plate));
    for (int row = 0; row <= lastRow; ++row) {
      link(board_.cellAt(row, 0, layer), board_.cellAt(row, lastColumn, layer), 0.9F);
    }
    for (int column = 0; column <= lastColumn; ++column) {
      link(board_.cellAt(0, column, layer), board_.cellAt(lastRow, column, layer), 0.9F);
    }
  }

  void paintSkeleton() {
    for (int layer = 0; layer < board_.layers(); ++layer) {
      paintPlate(layer);
    }
    for (const int row : {0, board_.rows() - 1}) {
      for (const int column : {0, board_.columns() - 1}) {
        const auto corner = [&](int cube, int layer) {
          return board_.cellAt(row, column, cube * layersInCube_ + layer);
        };
        for (int cube = 0; cube < cubes_; ++cube) {
          link(corner(cube, 0), corner(cube, layersInCube_ - 1), 0.7F);
        }
        if (cubes_ == 1) continue;
        link(corner(0, 0), corner(cubes_ - 1, 0), 0.35F);
        link(corner(0, layersInCube_ - 1), corner(cubes_ - 1, layersInCube_ - 1), 0.35F);
      }
    }
  }

  void paintCell(Cell cell, bool pointedAt) {
    const Palette& palette = pen_.palette();
    const Projected at = project(cell);
    const float side = std::min(unit_ * (cubes_ > 1 ? 0.66F : 0.56F), 48.F) * at.scale;
    const Box box = Box::around(at.point, side);
    const Tone tone = layerToneOf(scene_, cell);

    Colour ground = palette.soft(tone);
    Colour rim = tone == Tone::Plain ? palette.faintInk : palette.strong(tone);
    float diameter = side * (tone == Tone::Plain ? 0.3F : 0.5F);
    const Mark* figure = nullptr;
    for (const Mark& mark : scene_.marks) {
      if (mark.cell != cell) continue;
      if (mark.figure == Figure::Wash || mark.figure == Figure::Frame) {
        ground = palette.soft(mark.tone);
        rim = palette.strong(mark.tone);
        diameter = std::max(diameter, side * 0.55F);
      } else if (figure == nullptr) {
        figure = &mark;
        diameter = side * (mark.figure == Figure::Badge ? 0.5F : 1);
      }
    }
    if (std::ranges::binary_search(scene_.blocked, cell)) {
      ground = palette.blocked;
      diameter = side * 0.6F;
    }
    pen_.add(Rectangle{Box::around(at.point, diameter), ground, diameter / 2, rim, 1});
    if (figure != nullptr) paintMark(pen_, *figure, box);
    if (pointedAt) pen_.outline(box.inset(-2), palette.strong(Tone::Focus), 2.5F, side / 2 + 2);
    pen_.add(Region{box.inset(side * 0.1F), Touch{cell}});
  }

  Pen& pen_;
  const Scene& scene_;
  const Board& board_;
  Box room_;
  Orbit orbit_;
  int cubes_ = 1;
  int layersInCube_ = 1;
  SpacePoint half_;
  float layerGap_ = 1.45F;
  float radius_ = 1;
  // The fourth axis is a fixed direction on the screen, along which the cubes line up.
  Point fourthStep_;
  // Pixels to a cell.
  float unit_ = 0;
};

}  // namespace

void paintSpace(Pen& pen, const Scene& scene, const Box& room, const Orbit& orbit,
                std::optional<Cell> pointer) {
  SpacePainter(pen, scene, room, orbit).paint(pointer);
}

}  // namespace vidlicka

#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "picture/pen.hpp"
#include "picture/shapes.hpp"
#include "scene/scene.hpp"

namespace vidlicka {

// What part of a large board is in view: the point `anchor` of the board lies at the point `at` of the room.
// Both are shares of a width and a height, from the top left.
struct Zoom {
  // Zero shows as much as possible.
  float cellSize = 0;
  Point anchor{0.5F, 0.5F};
  Point at{0.5F, 0.5F};
};

enum class Medium : std::uint8_t {
  Screen,
  // It has no buttons, and what wraps may run on below the room.
  Paper,
  // It has no labels either.
  Thumbnail,
};

struct Framing {
  Box room;
  Medium medium = Medium::Screen;
  // Empty until the student zooms: then the arrangement chooses.
  std::optional<Zoom> lens;
  // Only for the time that arranging takes. Null for a picture that is arranged once.
  PictureCache* cache = nullptr;
};

struct Segment {
  Point from;
  Point to;
};

// Where a place is drawn.
struct Site {
  // It takes a tap, a tint and a frame.
  Box box;
  float rounding = 0;
  // Where a dot or a badge goes, if the middle has to stay clear.
  std::optional<Point> pin;
  // Of a place that is a line. All of it takes a tap, and `box` is its handle.
  std::optional<Segment> line;

  // The square that a figure fills.
  [[nodiscard]] Box face() const { return Box::around(box.centre(), std::min(box.width, box.height)); }
};

// Where the places of one scene lie in a room, and how their ground is painted. Each layout has its own.
class Arrangement {
 public:
  static constexpr float kTappableCell = 26;
  static constexpr float kCloseUpCell = 40;
  static constexpr float kLargestZoomedCell = 72;
  // The side of a zoom button, with its margin.
  static constexpr float kButtonPitch = 40;

  virtual ~Arrangement() = default;

  [[nodiscard]] float cellSize() const { return cellSize_; }
  [[nodiscard]] bool isThumbnail() const { return framing_.medium == Medium::Thumbnail; }
  [[nodiscard]] const Box& room() const { return framing_.room; }
  // All that is drawn, labels included.
  [[nodiscard]] const Box& bounds() const { return bounds_; }
  // Places show only inside this.
  [[nodiscard]] const Box& window() const { return window_; }
  // The whole board, which may reach far beyond the window.
  [[nodiscard]] const Box& content() const { return content_; }

  // Seen whole, its places would be too small to tap.
  [[nodiscard]] bool zoomable() const { return zoomable_; }
  // Only a part is in view.
  [[nodiscard]] bool zoomedIn() const { return zoomedIn_; }
  [[nodiscard]] bool canZoomOut() const { return cellSize_ > leastCellSize_; }
  // Whether the zoom buttons stand in a column at the right, rather than in a row at the bottom.
  [[nodiscard]] bool hasButtonsBeside() const { return buttonsBeside_; }
  // How far the board can still be pushed: its corner can go anywhere in this box.
  [[nodiscard]] const Box& panRange() const { return panRange_; }
  // The lens that shows what is now under the point `from` at the point `to`.
  [[nodiscard]] Zoom lensTaking(Point from, Point to, float cellSize) const;

  [[nodiscard]] virtual Site siteOf(Cell cell) const = 0;
  [[nodiscard]] Box boxOf(Cell cell) const { return siteOf(cell).box; }
  [[nodiscard]] bool isVisible(Cell cell) const { return !boxOf(cell).within(window_).empty(); }
  // In view, and perhaps a few more. On a large grid, ask `countInView` first.
  [[nodiscard]] virtual std::vector<Cell> placesInView() const = 0;
  [[nodiscard]] virtual int countInView() const { return static_cast<int>(placesInView().size()); }
  // The nearest place in view, if it is within a fingertip.
  [[nodiscard]] virtual std::optional<Cell> cellAt(Point point) const;
  // The next place on the screen in a direction (y grows downwards), or the same place at the edge.
  [[nodiscard]] virtual Cell neighbour(const Scene& scene, Cell cell, int towardsX, int towardsY) const;

  // All that lies under the marks. `pointer` is a place of the scene.
  virtual void paintGround(Pen& pen, const Scene& scene, std::optional<Cell> pointer) const = 0;
  // What goes over the tints, such as a grid's lines or a card's text.
  virtual void paintDetail(Pen& /*pen*/, const Scene& /*scene*/) const {}
  // What stands outside the window.
  virtual void paintMargins(Pen& /*pen*/, const Scene& /*scene*/) const {}

 protected:
  static constexpr float kReach = 20;

  // The cell sizes that suit a layout, and the room that its labels take beside the window.
  struct Sizing {
    float largest = kLargestZoomedCell;
    float tappable = kTappableCell;
    // Smaller than this, it is never shown: it pans instead.
    float smallest = 0;
    // Smaller than this when whole, it opens at `closeUp`.
    float smallestOpening = kTappableCell;
    float closeUp = kTappableCell;
    bool wraps = false;
    float left = 0;
    float below = 0;
  };
  // The size of the whole board, for a cell size and the size of the window.
  using Extent = std::function<Point(float cellSize, Point window)>;

  explicit Arrangement(const Framing& framing) : framing_(framing) {}

  // Chooses the cell size, the window and the content. Its last call of `extent` is for what it chose.
  void fit(const Sizing& sizing, const Extent& extent);
  // The largest cell size at which the whole board is in a window.
  [[nodiscard]] static float wholeSize(const Extent& extent, Point window, float largest);
  [[nodiscard]] Point windowSize(const Sizing& sizing) const;

 private:
  void place(const Sizing& sizing, Point space, Point size, Point covered);

  Framing framing_;
  float cellSize_ = 0;
  float leastCellSize_ = 0;
  Box bounds_;
  Box window_;
  Box content_;
  Box panRange_;
  bool zoomable_ = false;
  bool zoomedIn_ = false;
  bool buttonsBeside_ = false;
};

using ArrangementPtr = std::shared_ptr<const Arrangement>;

// A board that is too large to see whole opens where things happen.
ArrangementPtr arrange(const Scene& scene, const Framing& framing);
// The place that a view of a large board should keep in sight. Empty if there are no places.
std::optional<Cell> centreOfAction(const Scene& scene);
float distanceTo(const Segment& segment, Point point);

ArrangementPtr arrangeAs(const HeapsLayout& layout, const Framing& framing);
ArrangementPtr arrangeAs(const StripLayout& layout, const Framing& framing);
ArrangementPtr arrangeAs(const BarLayout& layout, const Framing& framing);
ArrangementPtr arrangeAs(const CardsLayout& layout, const Framing& framing);
ArrangementPtr arrangeAs(const GraphLayout& layout, const Framing& framing);

// The direction of one of `count` points round a circle, clockwise from the top.
Point onCircle(int index, int count);
// The radius at which neighbours on that circle are `spacing` apart.
float circleRadius(int count, float spacing);

}  // namespace vidlicka

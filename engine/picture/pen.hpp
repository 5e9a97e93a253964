#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/board.hpp"
#include "core/language.hpp"
#include "picture/palette.hpp"
#include "picture/shapes.hpp"

namespace vidlicka {

enum class Align : std::uint8_t { Left, Centre, Right };

// What is too slow to work out for each frame. Whoever draws frame after frame keeps one.
struct PictureCache {
  // A large board, with a pixel for each cell.
  struct Overview {
    std::string key;
    std::vector<Cell> blocked;
    std::shared_ptr<const Image> image;
    // The losing squares, if they are so few that shrinking the image would lose them.
    std::vector<Cell> sparse;
    // With a pixel for each `block` × `block` cells.
    int block = 0;
    std::shared_ptr<const Image> shrunk;
  };

  // Each node's neighbours, and where springs have put the nodes.
  struct Springs {
    std::vector<std::vector<int>> links;
    std::vector<Point> points;
  };

  Overview overview;
  Springs springs;
};

// Adds shapes to a drawing, in one theme and one language.
class Pen {
 public:
  Pen(Drawing& drawing, const Palette& palette, const Language& language, PictureCache& cache)
      : drawing_(drawing), palette_(palette), language_(language), cache_(cache) {}

  [[nodiscard]] const Palette& palette() const { return palette_; }
  [[nodiscard]] PictureCache& cache() const { return cache_; }
  [[nodiscard]] std::string say(const Message& message) const { return vidlicka::say(message, language_); }

  void add(Shape shape);
  void add(Region region);
  void fill(const Box& box, Colour colour, float radius = 0);
  void outline(const Box& box, Colour colour, float width, float radius = 0);
  void disc(Point centre, float radius, Colour colour);
  void line(Point from, Point to, Colour colour, float width);
  void dashes(const std::pair<Point, Point>& ends, Colour colour, float width);
  // Round a blank.
  void dashedOutline(const Box& box, Colour colour);
  // `at` is level with the middle of a digit.
  void text(Point at, float size, Colour colour, std::string_view text, Align align = Align::Centre);
  // Centred in the box, and smaller than `size` if it would not fit. Words too long for that are cut short.
  void fittedText(const Box& box, float size, Colour colour, std::string_view text);
  // Returns the height that it took.
  float paragraph(Point topLeft, float width, float size, Colour colour, const Message& message);
  // A pill with text on it.
  void badge(Point centre, float height, Tone tone, const std::string& text);
  // `bend` bows it sideways by so many pixels. Returns its midpoint.
  Point arrow(Point from, Point to, Colour colour, float width, float bend, bool dashed);

 private:
  Drawing& drawing_;
  const Palette& palette_;
  const Language& language_;
  PictureCache& cache_;
};

// Labels go on every cell, or on every 2nd, 5th, 10th… so that they keep apart.
int labelStride(float cellSize, float pixelsNeeded);

}  // namespace vidlicka

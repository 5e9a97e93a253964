#include "picture/pen.hpp"

#include "picture/typeface.hpp"

namespace vidlicka {

void Pen::add(Shape shape) {
  drawing_.shapes.push_back(std::move(shape));
}

void Pen::add(Region region) {
  drawing_.regions.push_back(std::move(region));
}

void Pen::fill(const Box& box, Colour colour, float radius) {
  add(Rectangle{box, colour, radius});
}

void Pen::outline(const Box& box, Colour colour, float width, float radius) {
  add(Rectangle{box, {}, radius, colour, width});
}

void Pen::disc(Point centre, float radius, Colour colour) {
  fill(Box::around(centre, 2 * radius), colour, radius);
}

void Pen::line(Point from, Point to, Colour colour, float width) {
  add(Polyline{{from, to}, colour, width});
}

void Pen::dashes(const std::pair<Point, Point>& ends, Colour colour, float width) {
  constexpr float kMostDashes = 600;
  const Point along = ends.second - ends.first;
  const int count = static_cast<int>(std::clamp(along.length() / (width * 4.5F), 1.F, kMostDashes));
  const Point step = along * (1 / (count - 0.45F));
  for (int dash = 0; dash < count; ++dash) {
    line(ends.first + step * dash, ends.first + step * (dash + 0.55F), colour, width);
  }
}

void Pen::dashedOutline(const Box& box, Colour colour) {
  const Point topRight{box.right(), box.y};
  const Point bottomLeft{box.x, box.bottom()};
  const float width = box.width < 20 ? 0.8F : 1.5F;
  for (const Point corner : {box.topLeft(), Point{box.right(), box.bottom()}}) {
    dashes({corner, topRight}, colour, width);
    dashes({corner, bottomLeft}, colour, width);
  }
}

void Pen::text(Point at, float size, Colour colour, std::string_view text, Align align) {
  constexpr float kHalfDigitHeight = 0.32F;
  // Whole sizes keep the canvas from building a new font for every zoom step.
  size = std::round(size);
  float x = at.x - widthOf(text) * size * static_cast<float>(align) / 2;
  for (std::string& run : runsOf(text)) {
    const float width = widthOf(run) * size;
    add(Text{{x, at.y + kHalfDigitHeight * size}, size, colour, std::move(run)});
    x += width;
  }
}

void Pen::fittedText(const Box& box, float size, Colour colour, std::string_view text) {
  constexpr float kSmallestLegible = 6.5F;
  constexpr float kCutSize = 9;
  if (text.empty()) return;
  const float fitting = std::min(size, box.width / std::max(widthOf(text), 0.1F));
  if (fitting >= kSmallestLegible) return this->text(box.centre(), fitting, colour, text);
  const bool hasRoomForSome = size >= kCutSize && box.width >= 2 * kCutSize;
  if (hasRoomForSome) this->text(box.centre(), kCutSize, colour, cutToWidth(text, box.width / kCutSize));
}

float Pen::paragraph(Point topLeft, float width, float size, Colour colour, const Message& message) {
  const float leading = size * 1.3F;
  float height = 0;
  for (const std::string& line : wrapText(say(message), width / size)) {
    text({topLeft.x, topLeft.y + height + leading / 2}, size, colour, line, Align::Left);
    height += leading;
  }
  return height;
}

void Pen::badge(Point centre, float height, Tone tone, const std::string& text) {
  const float size = height * 0.68F;
  const float width = std::max(height, widthOf(text) * size + height * 0.4F);
  const Box box{centre.x - width / 2, centre.y - height / 2, width, height};
  fill(box.inset(-1), palette_.paper, height / 2 + 1);
  fill(box, palette_.strong(tone), height / 2);
  fittedText(box, size, palette_.paper, text);
}

Point Pen::arrow(Point from, Point to, Colour colour, float width, float bend, bool dashed) {
  const float span = (to - from).length();
  if (span < 1) return from;
  const Point control = (from + to) * 0.5F + (to - from).perpendicular() * (2 * bend / span);
  const auto along = [&](float share) {
    const Point early = from + (control - from) * share;
    const Point late = control + (to - control) * share;
    return early + (late - early) * share;
  };

  const float headLength = std::min(width * 3 + 3, span * 0.6F);
  const Point heading = (to - control) * (1 / (to - control).length());
  const float shaftShare = 1 - headLength / (2 * (to - control).length());
  constexpr float kMostDashes = 60;
  const int dashes = static_cast<int>(std::clamp(span / (width * 3.4F), 1.F, kMostDashes));
  if (dashed) {
    for (int dash = 0; dash < dashes; ++dash) {
      line(along(shaftShare * dash / dashes), along(shaftShare * (dash + 0.55F) / dashes), colour, width);
    }
  } else {
    const int segments = bend == 0 ? 1 : 16;
    Polyline shaft{{}, colour, width};
    for (int point = 0; point <= segments; ++point) {
      shaft.points.push_back(along(shaftShare * point / segments));
    }
    add(std::move(shaft));
  }
  const Point base = to - heading * headLength;
  const Point wing = heading.perpendicular() * (headLength * 0.5F);
  add(Polygon{{to, base + wing, base - wing}, colour});
  return along(0.5F);
}

int labelStride(float cellSize, float pixelsNeeded) {
  for (const int stride : {1, 2, 5, 10, 20, 50, 100, 200}) {
    if (stride * cellSize >= pixelsNeeded) return stride;
  }
  return 500;
}

}  // namespace vidlicka

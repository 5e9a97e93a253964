#include "picture/mark_painter.hpp"

#include "picture/typeface.hpp"

namespace vidlicka {
namespace {

void paintCross(Pen& pen, const Box& box, Colour colour, float width) {
  pen.line({box.x, box.y}, {box.right(), box.bottom()}, colour, width);
  pen.line({box.right(), box.y}, {box.x, box.bottom()}, colour, width);
}

void paintPiece(Pen& pen, const Mark& mark, const Box& box, Colour colour) {
  constexpr float kSmallestGlyph = 9;
  if (box.width < kSmallestGlyph) {
    pen.disc(box.centre(), 5, pen.palette().paper);
    pen.disc(box.centre(), 3.5F, colour);
    return;
  }
  const Box ink = Typeface::forPieces().inkOf(charactersOf(mark.text).front());
  const float size = std::round(box.width * 0.78F / std::max(ink.width, ink.height));
  pen.add(Text{box.centre() - ink.centre() * size, size, colour, mark.text});
}

}  // namespace

bool isSolid(const Mark& mark) {
  return !mark.ghost && mark.figure != Figure::Wash && mark.figure != Figure::Frame &&
         mark.figure != Figure::Dot;
}

void paintCount(Pen& pen, const Mark& mark, const Box& box) {
  const float height = std::clamp(box.width * 0.36F, 12.F, 24.F);
  if (mark.count < 2 || box.width < height) return;
  pen.badge({box.right() - height * 0.55F, box.bottom() - height * 0.55F}, height, Tone::Focus,
            std::to_string(mark.count));
}

void paintMatch(Pen& pen, const Box& box, float opacity) {
  const float thickness = std::min(box.height * 0.11F, box.width * 0.36F);
  const float x = box.centre().x;
  pen.fill({x - thickness / 2, box.y + thickness, thickness, box.height - thickness},
           pen.palette().matchStick.faded(opacity), 1);
  pen.fill({x - thickness * 0.85F, box.y, thickness * 1.7F, thickness * 2.4F},
           pen.palette().matchHead.faded(opacity), thickness * 0.85F);
}

void paintMark(Pen& pen, const Mark& mark, const Box& box) {
  const float side = box.width;
  const Colour colour = pen.palette().strong(mark.tone).faded(mark.ghost ? 0.45F : 1);
  const float thickness = std::max(1.2F, side * 0.095F);
  switch (mark.figure) {
    case Figure::Wash: {
      pen.fill(box, pen.palette().soft(mark.tone).faded(0.8F));
      const float corner = std::min(side * 0.36F, 22.F);
      pen.fittedText({box.right() - corner, box.bottom() - corner, corner, corner}, corner * 0.85F, colour,
                     mark.text);
      break;
    }
    case Figure::Frame: {
      const float width = std::clamp(side * 0.06F, 1.F, 3.5F);
      pen.outline(box.inset(width / 2 + (side > 16 ? 1 : 0)), colour, width, side * 0.07F);
      break;
    }
    case Figure::Dot: pen.disc(box.centre(), side * 0.15F, colour.faded(0.75F)); break;
    case Figure::Badge: {
      const float diameter = std::min(side * 0.82F, 22 + side * 0.36F);
      const Box disc = Box::around(box.centre(), diameter);
      pen.add(Rectangle{disc, pen.palette().soft(mark.tone), diameter / 2, colour, side > 20 ? 1.5F : 1});
      pen.fittedText(disc.inset(diameter * 0.08F), diameter * 0.54F, pen.palette().ink, mark.text);
      break;
    }
    case Figure::Forbidden: paintCross(pen, box.inset(side * 0.36F), colour, thickness * 0.6F); break;
    case Figure::Nought: pen.outline(box.inset(side * 0.22F), colour, thickness, side * 0.28F); break;
    case Figure::Cross: paintCross(pen, box.inset(side * 0.26F), colour, thickness); break;
    case Figure::Piece: paintPiece(pen, mark, box, colour); break;
  }
  paintCount(pen, mark, box);
}

}  // namespace vidlicka

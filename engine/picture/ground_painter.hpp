#pragma once

#include "picture/board_layout.hpp"
#include "picture/pen.hpp"

namespace vidlicka {

// Below this a board is drawn as an image, one pixel a cell.
constexpr float kSmallestDrawnCell = 13;

// The cells' own colours, and the blocked ones.
void paintGround(Pen& pen, const Scene& scene, const BoardLayout& layout);
void paintGridLines(Pen& pen, const Scene& scene, const BoardLayout& layout);
// The frames, the coordinates and the layers' captions.
void paintEdges(Pen& pen, const Scene& scene, const BoardLayout& layout);

template <typename Visit>
void forEachVisibleCell(const BoardLayout& layout, const Visit& visit) {
  for (const Sheet& sheet : layout.sheets()) {
    const Span span = layout.visibleSpan(sheet);
    for (int row = span.firstRow; row < span.endRow; ++row) {
      for (int column = span.firstColumn; column < span.endColumn; ++column) {
        visit(sheet.first + row * sheet.columns + column);
      }
    }
  }
}

}  // namespace vidlicka

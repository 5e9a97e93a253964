#pragma once

#include <string>
#include <vector>

#include "picture/picture.hpp"
#include "play/screen.hpp"

namespace vidlicka {

struct WrittenFigure {
  std::string svg;
  // The heights at which a figure that is too long for a page may be cut, between the rows of its tree.
  std::vector<int> pageBreaks;
  float width = 0;
  float height = 0;
};

// The stage of a view as an SVG that stands alone. It is seen as in `viewport`, but has a size of its own.
WrittenFigure writeFigure(View view, Viewport viewport);
// The question and whatever else paper needs of the controls. A figure of the view will then not repeat them.
Widgets takeHandout(View& view);
// White squares take a pencil, so a board that is to be filled in loses its dark ones.
void whitenForPencil(View& view);

}  // namespace vidlicka

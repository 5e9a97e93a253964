#pragma once

#include <array>

#include "picture/shapes.hpp"
#include "scene/scene.hpp"

namespace vidlicka {

struct Palette {
  struct Shades {
    // For lines and figures.
    Colour strong;
    // For the ground under ink. Of a paint, the paint itself.
    Colour soft;
  };

  // The same as --paper in web/src/style.css.
  Colour paper;
  Colour ink;
  Colour faintInk;
  Colour cell;
  Colour gridLine;
  Colour lightSquare;
  Colour darkSquare;
  Colour blocked;
  Colour matchStick;
  Colour matchHead;
  Colour chocolate;
  Colour chocolateGroove;
  // Round a black chess piece, where the ground is dark as well.
  Colour pieceHalo;
  // In the order of Tone.
  std::array<Shades, 26> tones;

  [[nodiscard]] Colour strong(Tone tone) const { return tones[static_cast<int>(tone)].strong; }
  [[nodiscard]] Colour soft(Tone tone) const { return tones[static_cast<int>(tone)].soft; }
  // For text on `soft`.
  [[nodiscard]] Colour inkOn(Tone tone) const;
};

const Palette& paletteFor(bool dark);
// "#1f66b8"
std::string hexOf(Colour colour);

}  // namespace vidlicka

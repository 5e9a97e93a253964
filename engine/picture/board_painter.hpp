#pragma once

#include <optional>

#include "picture/arrangement.hpp"
#include "scene/scene.hpp"

namespace vidlicka {

// Draws a mark in the box of its cell.
void paintMark(Pen& pen, const Mark& mark, const Box& box);
// The same on a place of any shape.
void paintMark(Pen& pen, const Mark& mark, const Site& site);
// Plain where the scene's layer says nothing.
Tone layerToneOf(const Scene& scene, Cell cell);
bool isDraggable(const Mark& mark);
// Whether it fills its cell, leaving only the corner for other text.
bool isSolid(const Mark& mark);

// A piece in the student's hand.
struct Carried {
  Cell from = 0;
  Point at;
};

// What changes while the scene stays the same.
struct Moment {
  // From 0 to 1 while the last move glides into place.
  float arrival = 1;
  std::optional<Cell> pointer;
  std::optional<Carried> carried;
};

void paintBoard(Pen& pen, const Scene& scene, const Arrangement& board, const Moment& moment = {});
// A small picture without labels, inside `room`. Of a large board it shows the part where things happen.
void paintThumbnail(Pen& pen, const Scene& scene, const Box& room);

}  // namespace vidlicka

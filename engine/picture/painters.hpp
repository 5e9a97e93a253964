#pragma once

#include <optional>

#include "picture/arrangement.hpp"
#include "picture/grid_arrangement.hpp"
#include "picture/pen.hpp"
#include "picture/stage.hpp"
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

// The ground of a flat board whose cells are too small to draw one by one.
void paintImage(Pen& pen, const Scene& scene, const GridArrangement& layout);

// In radians.
struct Orbit {
  float yaw = -0.42F;
  float pitch = 0.36F;
};

// A board of three or four dimensions in space. Each projection keeps straight lines straight.
void paintSpace(Pen& pen, const Scene& scene, const Box& room, const Orbit& orbit,
                std::optional<Cell> pointer);

void paintChart(Pen& pen, const Chart& chart, const Box& room, bool isUnderBoard);

// Of the strip above the board; 0 if the scene has none.
float heightOfReadouts(const Scene& scene);
void paintReadouts(Pen& pen, const Scene& scene, float width);

// Each starts at the top of `room`, takes the height that it needs, and returns it.
float paintTree(Pen& pen, const std::vector<TreeRow>& rows, const Box& room);
float paintLegend(Pen& pen, const Scene& scene, const Box& room);

}  // namespace vidlicka

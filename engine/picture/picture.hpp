#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/language.hpp"
#include "picture/arrangement.hpp"
#include "picture/painters.hpp"
#include "picture/shapes.hpp"
#include "picture/stage.hpp"

namespace vidlicka {

// Zoom and turn, for those who have no wheel or cannot drag. They are drawn in a corner of the picture.
enum class CameraButton : std::uint8_t { In, Out, Whole, CloseUp, Left, Right, Up, Down };

// The button whose region has this action.
std::optional<CameraButton> cameraButtonOf(std::string_view action);
void paintZoomButtons(Pen& pen, const Arrangement& board);
void paintTurnButtons(Pen& pen, const Box& space);

struct Viewport {
  float width = 560;
  // The picture fits in this. Only a tree runs on below it, and so does a figure.
  float height = 560;
  bool dark = false;
  const Language* language = &english();
  // Empty until the student zooms: then the picture chooses.
  std::optional<Zoom> lens;
  Orbit orbit;
  std::optional<Touch> pointer;
  // The student holds a finger on the pointer's place, so it says what it is even if no overlay does.
  bool asks = false;
  std::optional<Carried> carried;
  // From 0 to 1 while the last move glides into place.
  float arrival = 1;
  // A figure stands alone: it has its legend in it, no spare width, and a white ground.
  bool figure = false;
  std::shared_ptr<PictureCache> cache = std::make_shared<PictureCache>();
};

struct Picture {
  Drawing drawing;
  ArrangementPtr board;
  // Where the view in space is; empty without one.
  Box space;
};

// The one layout, for the canvas and for SVG.
Picture drawStage(const Stage& stage, const Viewport& viewport);
Drawing drawThumbnail(const Scene& scene, const Box& room, bool dark);

// A file that stands alone: its letters are outlines, so it needs no font.
std::string writeSvg(const Drawing& drawing, std::string_view title, std::string_view description);

}  // namespace vidlicka

#pragma once

#include <optional>

#include "app/app.hpp"
#include "shape_renderer.hpp"

namespace vidlicka {

// The same order as `PointerPhase` in web/src/engine.ts.
enum class PointerPhase : std::uint8_t { Move, Down, Up, Leave };

// What the shell has to redo after the pointer moved.
enum class Change : std::uint8_t { Nothing, Picture, Panel, Everything };

// The page's canvas element, as an SDL window with ImGui on it.
class Canvas {
 public:
  Canvas();
  ~Canvas();
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;

  // False where there is no WebGL, and SDL draws in software.
  [[nodiscard]] bool isAccelerated() const { return accelerated_; }
  void draw(const Drawing& drawing, float pixelRatio);
  // Turns the pointer's events into hovering, taps and drags.
  Change feedPointer(App& app, PointerPhase phase, Point at, bool finger);

 private:
  SDL_Window* window_;
  SDL_Renderer* renderer_;
  bool accelerated_;
  std::optional<ShapeRenderer> shapes_;
  Point draggedTo_;
};

}  // namespace vidlicka

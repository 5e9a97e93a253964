#pragma once

#include <SDL.h>
#include <imgui.h>

#include "picture/shapes.hpp"

namespace vidlicka {

// Puts a drawing's shapes into an ImGui draw list, in the screen's own pixels.
class ShapeRenderer {
 public:
  // Adds its fonts to the current ImGui context.
  explicit ShapeRenderer(SDL_Renderer* renderer);

  void render(const Drawing& drawing, float pixelRatio, ImDrawList& list);

  void operator()(const Rectangle& rectangle);
  void operator()(const Polyline& line);
  void operator()(const Polygon& polygon);
  void operator()(const Text& text);
  void operator()(const Raster& raster);
  void operator()(const Clip& clip);

 private:
  [[nodiscard]] ImVec2 scaled(Point point) const { return {point.x * ratio_, point.y * ratio_}; }
  [[nodiscard]] ImVec2 snapped(Point point) const;
  void traceRectangle(const Rectangle& rectangle);

  SDL_Renderer* renderer_;
  ImFont* wordsFont_;
  ImFont* piecesFont_;
  // The renderer frees the texture when it goes.
  SDL_Texture* texture_ = nullptr;
  std::shared_ptr<const Image> textured_;
  ImDrawList* list_ = nullptr;
  float ratio_ = 1;
};

}  // namespace vidlicka

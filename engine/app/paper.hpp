#pragma once

#include <optional>
#include <string>

#include "app/camera.hpp"
#include "picture/picture.hpp"
#include "play/screen.hpp"

namespace vidlicka {

// A view with a stage, for paper: no controls, and for an exercise, room to write the answer.
Widgets worksheet(View view, const Link& link, const Viewport& viewport);

// What a figure or a worksheet is to show.
struct PaperRequest {
  // A typed cell, or blank.
  std::string pointed;
  // A link to draw afresh. Without one, the screen is drawn as it is.
  std::optional<Link> link;
};

// Puts a screen with a stage on paper. It is made for one use, and must not outlive the screen or its view.
class Paper {
 public:
  // How the student sees the stage now.
  struct Sight {
    const Stage& stage;
    Viewport viewport;
    Camera camera;
    ArrangementPtr board;
  };

  Paper(Context& context, Screen& screen, Sight sight);

  // An SVG.
  [[nodiscard]] Result<std::string> figure(const PaperRequest& request) const;
  // What the printer gets in place of the page.
  [[nodiscard]] Result<Widgets> sheet(const PaperRequest& request) const;

 private:
  struct Motif {
    View view;
    Viewport viewport;
  };

  [[nodiscard]] Result<Motif> motifOf(const PaperRequest& request) const;
  [[nodiscard]] Result<View> freshView(const Link& link, std::optional<Cell> pointer) const;
  [[nodiscard]] Viewport viewportFor(std::optional<Cell> pointer) const;

  Context& context_;
  Screen& screen_;
  Sight sight_;
};

}  // namespace vidlicka

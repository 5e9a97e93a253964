#pragma once

#include <string>

#include "play/screen.hpp"

namespace vidlicka {

// "Add to my sheet", under any screen with a game.
class SheetOffer {
 public:
  explicit SheetOffer(Context& context) : context_(context) {}

  // `link` is the screen's own.
  void addTo(View& view, const Link& link);

 private:
  Context& context_;
  // What came of the last press, which is told for as long as the screen has this link.
  std::string pressedAt_;
  Message outcome_;
};

}  // namespace vidlicka

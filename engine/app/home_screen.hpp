#pragma once

#include <optional>
#include <string>

#include "play/screen.hpp"

namespace vidlicka {

// Where the student last did something, for the home page to lead back to.
struct LastPlace {
  Link link;
  // In the language that they had then.
  std::string title;
  // The position that was on the board.
  Link picture;

  // Empty if there is none, or it is damaged.
  static std::optional<LastPlace> stored(const Context& context);
};

class PlaceKeeper {
 public:
  // Called with each view. An embed is its page's, and is not kept.
  void notice(Context& context, const View& view, const Link& link);

 private:
  // Only this tab's own changes are stored, or two tabs would answer each other for ever.
  std::string noticed_;
};

ScreenPtr homeScreen(Context& context);

}  // namespace vidlicka

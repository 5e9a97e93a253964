#pragma once

#include "play/screen.hpp"

namespace vidlicka {

// "Add to my sheet", under any screen with a game. `link` is the screen's own.
void offerSheet(View& view, Context& context, const Link& link, Notice& notice);

}  // namespace vidlicka

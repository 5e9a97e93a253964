#pragma once

#include "play/screen.hpp"

namespace vidlicka {

// A game to play, with everything that explains it.
Result<ScreenPtr> openPlay(Context& context, const Link& link);

}  // namespace vidlicka

#pragma once

#include "play/screen.hpp"

namespace vidlicka {

// `show=editor`: sets up the board, the rules and the position.
Result<ScreenPtr> openEditor(Context& context, const Link& link);

}  // namespace vidlicka

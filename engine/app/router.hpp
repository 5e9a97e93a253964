#pragma once

#include "play/screen.hpp"

namespace vidlicka {

// The screen that a link names.
Result<ScreenPtr> openScreen(Context& context, const Link& link);
// Names the fault of a bad link, and offers a way home.
ScreenPtr faultScreen(Message fault);

}  // namespace vidlicka

#pragma once

#include "play/screen.hpp"

namespace vidlicka {

// The screen that a link names. The context learns whether it is an open task.
Result<ScreenPtr> openScreen(Context& context, const Link& link);
// Names the fault of a bad link, and offers a way home.
ScreenPtr faultScreen(Message fault);

}  // namespace vidlicka

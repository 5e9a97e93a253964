#pragma once

#include "play/screen.hpp"

namespace vidlicka::teach {

// `library=`, with its filters.
Result<ScreenPtr> openLibrary(Context& context, const Link& link);

}  // namespace vidlicka::teach

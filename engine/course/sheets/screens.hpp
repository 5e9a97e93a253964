#pragma once

#include "play/screen.hpp"

// The teacher's own pages, which show the current draft.
namespace vidlicka {

// `mysheet=`.
Result<ScreenPtr> openMySheet(Context& context, const Link& link);
ScreenPtr answerKeyScreen(Context& context);

}  // namespace vidlicka

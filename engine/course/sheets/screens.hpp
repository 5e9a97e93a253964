#pragma once

#include "play/screen.hpp"

// The teacher's own pages, which show the current draft.
namespace vidlicka {

// `mysheet=`.
Result<ScreenPtr> openMySheet(Context& context, const Link& link);
ScreenPtr answerKeyScreen(Context& context);

// "Add to my sheet", under any screen with a game. `link` is the screen's own.
void offerSheet(View& view, Context& context, const Link& link, Notice& notice);

}  // namespace vidlicka

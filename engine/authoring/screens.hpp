#pragma once

#include <functional>

#include "play/screen.hpp"

namespace vidlicka::authoring {

// `game=custom&show=editor`: a rule text beside its board.
extern const ScreenKind kAuthorScreen;
// `show=sweep`: who wins as one or two numbers vary.
extern const ScreenKind kSweepScreen;

// `show=explain` is the drafting module's screen, to which both of these lead.
constexpr const char* kExplainOverlay = "explain";

// With `before`, so that its screen can lead back to the one on show.
Link withWayBack(const Context& context, Link target);

// Opens a screen that takes the place of the game, and is named in `show`. `open` gets the way back.
Result<ScreenPtr> openInPlaceOfGame(Context& context, const Link& link, const char* overlay,
                                    const std::function<Result<ScreenPtr>(const Link& left)>& open);

// Registers both, with their keys and jobs.
void addScreens();

}  // namespace vidlicka::authoring

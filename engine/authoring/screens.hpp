#pragma once

#include "play/screen.hpp"

namespace vidlicka::authoring {

// `game=custom&show=editor`: a rule text beside its board.
extern const ScreenKind kAuthorScreen;
// `show=sweep`: who wins as one or two numbers vary.
extern const ScreenKind kSweepScreen;

// Registers both, with their keys and jobs.
void addScreens();

}  // namespace vidlicka::authoring

#pragma once

#include "play/match.hpp"
#include "play/screen.hpp"

namespace vidlicka {

// The moves of the current line, each of which goes to its position.
Widget moveList(Match& match);

// Adds a list of the lines, once there are several, and on any but the main line the way back to it.
void showVariations(View& view, Match& match);

// A game to play, with everything that explains it.
Result<ScreenPtr> openPlay(Context& context, const Link& link);

}  // namespace vidlicka

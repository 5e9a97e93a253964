#pragma once

#include <functional>

#include "play/match.hpp"
#include "play/screen.hpp"

namespace vidlicka {

// The moves of the current line, each of which goes to its position.
Widget moveList(Match& match);

// Adds a list of the lines, once there are several, and on any but the main line the way back to it.
void showVariations(View& view, Match& match);

// A game to play, with everything that explains it.
Result<ScreenPtr> openPlay(Context& context, const Link& link);

// The main line, unless the current one has been played to its own end, or nothing else has been played.
Record reviewedRecord(const Match& match);

// Adds the chart of who was winning, and each move that threw the result away, with its reason.
// `retry` gets the number of the move to try again.
void showReview(View& view, Context& context, Match& match, const std::function<void(int move)>& retry);

// `retry=2`: a second try at a move of the reviewed game. `review` is the link to go back to.
Result<ScreenPtr> openRetry(Context& context, const Link& link, const Match& match, Link review);

}  // namespace vidlicka

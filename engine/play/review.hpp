#pragma once

#include <functional>

#include "play/match.hpp"

namespace vidlicka {

// The main line, unless the current one has been played to its own end, or nothing else has been played.
Record reviewedRecord(const Match& match);

// Adds the chart of who was winning, and each move that threw the result away, with its reason.
// `retry` gets the number of the move to try again.
void showReview(View& view, Context& context, Match& match, const std::function<void(int move)>& retry);

// `retry=2`: a second try at a move of the reviewed game. `review` is the link to go back to.
Result<ScreenPtr> openRetry(Context& context, const Link& link, const Match& match, Link review);

}  // namespace vidlicka

#pragma once

#include <functional>

#include "play/match.hpp"

namespace vidlicka {

// Adds the chart of who was winning, and each move that threw the result away, with its reason.
// `retry` gets the number of moves before a mistake.
void showReview(View& view, Context& context, Match& match, const std::function<void(int ply)>& retry);

}  // namespace vidlicka

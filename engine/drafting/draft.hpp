#pragma once

#include <optional>

#include "authoring/sweep.hpp"
#include "drafting/manuscript.hpp"
#include "proof/finding/explanation.hpp"

namespace vidlicka::drafting {

// Writes out what the finder has found, as a seminar's solution. It calls nothing proved that the finder or a
// checker has not, and each example comes from the rules. `sizes` is the range that `found.when` is about.
Manuscript writeDraft(const GamePtr& game, const finding::Explanation& found,
                      const std::optional<authoring::Sweep>& sizes, const Language& language,
                      const SearchLimits& limits);

// Registers `show=explain`, with its job: a game's solution, found and written out.
void addExplainScreen();

}  // namespace vidlicka::drafting

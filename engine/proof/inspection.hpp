#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "proof/claim.hpp"
#include "proof/survey.hpp"

namespace vidlicka::arguments {

// What trying a claim in one position after another has shown.
struct Inspection {
  // The one with the least sum of numbers.
  std::optional<State> wrong;
  // The invariant can always be kept there, but the game need not end.
  bool isEndless = false;
  std::int64_t positions = 0;
  // No position was left out.
  bool isWhole = true;
};

// Tries the first `count` positions of a survey. `valueOf` answers for those that the survey has left open.
Result<Inspection> inspect(Argument argument, const Claim& claim, const Survey& survey, Survey::Id count,
                           const SearchLimits& limits,
                           const std::function<Value(const State&)>& valueOf = {});

}  // namespace vidlicka::arguments

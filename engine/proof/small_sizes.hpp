#pragma once

#include <optional>

#include "proof/sizes.hpp"

namespace vidlicka::arguments {

struct SmallSizes {
  std::optional<SizedPosition> wrong;
  bool isEndless = false;
  // Every position whose numbers add up to this, or less, has been tried.
  Number upTo = -1;
};

// Tries a claim on every position by the sum of its numbers, until one is wrong, the sum is past `mostSum`,
// or the limits are reached.
Result<SmallSizes> trySmallSizes(const Sizes& sizes, Argument argument, const Claim& claim, Number mostSum,
                                 const SearchLimits& limits);

}  // namespace vidlicka::arguments

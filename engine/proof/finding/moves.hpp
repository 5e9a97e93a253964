#pragma once

#include <optional>
#include <string>

#include "proof/finding/guess.hpp"
#include "proof/written/script.hpp"

namespace vidlicka::finding {

// `play` lines that make the formula true from each sample in which some move does. Empty if no few lines do.
std::optional<std::string> guessMoves(const Samples& samples, const Guess& kept,
                                      const written::Dialect& dialect, const SearchLimits& limits);

}  // namespace vidlicka::finding

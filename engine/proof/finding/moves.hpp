#pragma once

#include <string>
#include <vector>

#include "proof/finding/guess.hpp"
#include "proof/written/script.hpp"

namespace vidlicka::finding {

// Texts of a few `play` lines, the plainest first. Each makes the formula true from the samples in which some
// move does.
std::vector<std::string> guessMoves(const Samples& samples, const Guess& kept,
                                    const written::Dialect& dialect, const SearchLimits& limits);

}  // namespace vidlicka::finding

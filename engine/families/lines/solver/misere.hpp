#pragma once

#include "families/lines/solver/search.hpp"

namespace vidlicka::lines {

// The search for games in which a completed line loses.
std::unique_ptr<Search> createMisereSearch(const LinePosition& root, Budget& budget, size_t memoryBytes);

}  // namespace vidlicka::lines

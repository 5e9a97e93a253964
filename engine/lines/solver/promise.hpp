#pragma once

#include <vector>

#include "core/random.hpp"
#include "lines/position.hpp"

namespace vidlicka::lines {

// The legal moves, from the one that looks best. Each move's looks are scaled by a random factor of up to
// 1 + `noisePercent` / 100, and ties fall at random.
std::vector<Cell> movesByPromise(const Position& position, Random& random, int noisePercent);

}  // namespace vidlicka::lines

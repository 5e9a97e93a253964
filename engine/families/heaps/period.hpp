#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "families/heaps/heap_numbers.hpp"

namespace vidlicka::heaps {

// The period of a game's Grundy numbers, if these first ones are enough to prove it for all sizes.
std::optional<Period> provenPeriod(std::span<const std::uint32_t> numbers, const Terms& terms);

}  // namespace vidlicka::heaps

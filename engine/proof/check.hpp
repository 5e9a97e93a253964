#pragma once

#include <cstdint>
#include <string_view>

#include "proof/claim.hpp"
#include "proof/report.hpp"

namespace vidlicka::proof {

enum class Reach : std::uint8_t { ThisGame, AllSizes };

// Why no formula can be about this game, or about all its sizes. Empty if one can.
Message obstacleToFormulas(const Game& game);
Message obstacleToAllSizes(const GamePtr& game);

// Proves or refutes a formula, or else tries it until the limits are reached. An error is a fault of the
// formula or of the rules. docs/arguments.md says what each answer promises.
Result<Report> check(const GamePtr& game, FormulaMeaning argument, std::string_view formula, Reach reach,
                     const SearchLimits& limits);

}  // namespace vidlicka::proof

#pragma once

#include <string_view>

#include "proof/formula/claim.hpp"
#include "proof/report.hpp"

namespace vidlicka::proof {

// Why no formula can be about this game, or about all its sizes. Empty if one can.
Message obstacleToFormulas(const Game& game);
Message obstacleToAllSizes(const GamePtr& game);

// Proves or refutes a formula, or else tries it until the limits are reached. An error is a fault of the
// formula or of the rules, or offers another spelling for a formula that is wrong only as it is read.
Result<Report> check(const GamePtr& game, FormulaMeaning argument, std::string_view formula, Scope scope,
                     const SearchLimits& limits);

}  // namespace vidlicka::proof

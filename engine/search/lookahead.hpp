#pragma once

#include "rules/rules.hpp"

namespace vidlicka {

// The move of a player who sees only `horizon` plies ahead, and picks at random among moves that look alike.
// It does a bounded amount of work, and sees less far where there are many moves.
Result<Move> moveByLookahead(const Rules& rules, const State& state, int horizon, Random& random);

}  // namespace vidlicka

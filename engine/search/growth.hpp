#pragma once

#include "search/state_table.hpp"

namespace vidlicka {

// Why a table has run out of room: it names the variable that keeps growing or falling, if one does.
Message growthIn(const Rules& rules, const StateTable& states);

}  // namespace vidlicka

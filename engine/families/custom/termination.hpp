#pragma once

#include "families/custom/source.hpp"

namespace vidlicka::custom {

// Whether the text itself shows that every game ends: each move uses up something that cannot last, such as a
// number that falls to a bound, or the empty squares of a board. False only means that no proof was found.
bool alwaysEnds(const Source& source);

}  // namespace vidlicka::custom

#pragma once

#include "exercises/another.hpp"

namespace vidlicka::formula {

// Another position would have the same formula, so it changes the rules: to ones whose answer the menus can
// build, and that is proved.
extern const Variation kFormulaVariation;

}  // namespace vidlicka::formula

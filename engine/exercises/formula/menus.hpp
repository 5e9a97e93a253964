#pragma once

#include "exercises/formula/menu_formula.hpp"
#include "play/widget.hpp"

namespace vidlicka::claims {

// The controls that build a formula. Each change is reported as the whole new text.
Widgets menusFor(const MenuFormula& formula, const Vocabulary& vocabulary, const Widget::Handler& setText);

}  // namespace vidlicka::claims

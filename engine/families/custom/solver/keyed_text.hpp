#pragma once

#include <memory>

#include "families/custom/source.hpp"
#include "rules/keyed_rules.hpp"

namespace vidlicka::custom {

// Null where a list changes its shape other than by losing items that all differ, the position is too large,
// or two different moves may be written alike.
std::unique_ptr<KeyedRules> keyedRulesOf(const Source& source, const Traits& traits);

}  // namespace vidlicka::custom

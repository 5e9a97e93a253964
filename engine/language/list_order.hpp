#pragma once

#include <functional>
#include <set>
#include <string>

#include "language/syntax.hpp"

namespace vidlicka::language {

using NameSet = std::set<std::string, std::less<>>;

// The names that a move, an ending or the score may read in a way that depends on the order of their items.
// Any other list can be kept in one order, so that a hand of cards is one position however it was collected.
NameSet namesReadInOrder(const RuleText& text);

}  // namespace vidlicka::language

#pragma once

#include <string>

#include "language/syntax.hpp"

namespace vidlicka::language {

// Text that reads back as the same tree, with no more brackets than it needs. Comments are not kept.
std::string print(const Expression& expression);
std::string print(const MoveRule& move);
std::string print(const RuleText& rules);

}  // namespace vidlicka::language

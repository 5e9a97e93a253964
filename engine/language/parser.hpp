#pragma once

#include <string_view>

#include "language/syntax.hpp"

namespace vidlicka::formula {

// These read the form alone. formula/names.hpp checks the names and what their values are.
Result<RuleText> parseRules(std::string_view text);
Result<Expression> parseExpression(std::string_view text, Location start = {});

}  // namespace vidlicka::formula

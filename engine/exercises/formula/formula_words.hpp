#pragma once

#include <string>

#include "core/message.hpp"
#include "language/syntax.hpp"

namespace vidlicka::formula {

// A number as the printer writes it. The names of a piece's square and board have words.
Message numberWords(const std::string& signs);
// The same in one word, for where room is short.
Message briefNumberWords(const std::string& signs);
// "n leaves remainder 0 or 2 on division by 7". Sums, and whatever else has no words, stay in signs.
Message conditionWords(const language::Expression& condition);
// For a text that is known to be a condition.
Message conditionWords(const std::string& condition);

}  // namespace vidlicka::formula

#pragma once

#include <span>
#include <string>
#include <string_view>

namespace vidlicka::language {

bool isLetter(char32_t character);
// The form in which names are compared. It knows the Latin, Greek, Cyrillic and Armenian capitals.
std::string foldCase(std::string_view name);
// The known name that is the fewest slips of the finger away. Empty only if none is known.
std::string_view nearestName(std::string_view name, std::span<const std::string_view> known);

}  // namespace vidlicka::language

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vidlicka {

std::string_view trim(std::string_view text);
// The parts are trimmed. Blank text has no parts.
std::vector<std::string_view> split(std::string_view text, char separator);
// Whether a comma-separated list has this item.
bool lists(std::string_view list, std::string_view item);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);
std::string lowerCase(std::string_view text);
// The whole text must be one number that fits an int.
std::optional<int> parseInteger(std::string_view text);
// Short enough to quote in a message.
std::string excerpt(std::string_view text);

}  // namespace vidlicka

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"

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

// Bytes that are not UTF-8 are read as U+FFFD.
std::u32string decodeUtf8(std::string_view text);
std::string encodeUtf8(std::u32string_view text);
// Reads the first character, and drops it from the text, which must not be empty.
char32_t takeCharacter(std::string_view& text);
// The bytes of each character.
std::vector<std::string_view> lettersOf(std::string_view text);
bool isUtf8(std::string_view text);
// Where the character that follows this text would stand.
Location locationAfter(std::string_view text);
// Refuses a file that was saved in another encoding, at the first character that shows it.
Result<void> checkEncoding(std::string_view file);

}  // namespace vidlicka

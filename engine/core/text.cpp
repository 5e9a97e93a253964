#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstdint>

namespace vidlicka {
namespace {

bool continuesLetter(char byte) {
  return (byte & 0xC0) == 0x80;
}

// Empty for bytes that are not UTF-8, which it drops too.
std::optional<char32_t> takeSoundCharacter(std::string_view& text) {
  constexpr std::array<char32_t, 5> kSmallestOfLength{0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<std::uint8_t>(text.front());
  text.remove_prefix(1);
  const int length = std::countl_one(lead);
  if (length == 0) return lead;
  if (length == 1 || length > 4) return std::nullopt;
  char32_t character = lead & (0x7F >> length);
  for (int read = 1; read < length; ++read) {
    if (text.empty() || !continuesLetter(text.front())) return std::nullopt;
    character = character << 6 | (text.front() & 0x3F);
    text.remove_prefix(1);
  }
  const bool isSurrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < kSmallestOfLength[length] || character > 0x10FFFF || isSurrogate) return std::nullopt;
  return character;
}

std::string_view soundBeginning(std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    const size_t read = text.size() - rest.size();
    if (!takeSoundCharacter(rest)) return text.substr(0, read);
  }
  return text;
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  const size_t first = text.find_first_not_of(kSpaces);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpaces) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  if (trim(text).empty()) return parts;
  for (size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(trim(text.substr(0, end)));
    text.remove_prefix(end + 1);
  }
  parts.push_back(trim(text));
  return parts;
}

bool lists(std::string_view list, std::string_view item) {
  // The lexer asks this of every name, so it makes no vector of the parts.
  if (item.empty()) return std::ranges::contains(split(list, ','), item);
  for (size_t at = list.find(item); at != std::string_view::npos; at = list.find(item, at + 1)) {
    const size_t first = list.rfind(',', at) + 1;
    if (trim(list.substr(first, list.find(',', first) - first)) == item) return true;
  }
  return false;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to) {
  std::string replaced;
  for (size_t found = text.find(from); found != std::string_view::npos; found = text.find(from)) {
    replaced += text.substr(0, found);
    replaced += to;
    text.remove_prefix(found + from.size());
  }
  return replaced += text;
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

std::optional<int> parseInteger(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  int number = 0;
  const char* first = std::to_address(text.begin());
  const char* last = std::to_address(text.end());
  const auto [end, error] = std::from_chars(first, last, number);
  if (error != std::errc() || end != last) return std::nullopt;
  return number;
}

std::string excerpt(std::string_view text) {
  size_t length = 60;
  if (text.size() <= length) return std::string(text);
  while (length > 0 && continuesLetter(text[length])) {
    --length;
  }
  return std::string(text.substr(0, length)) + "…";
}

char32_t takeCharacter(std::string_view& text) {
  return takeSoundCharacter(text).value_or(U'\uFFFD');
}

std::u32string decodeUtf8(std::string_view text) {
  std::u32string characters;
  characters.reserve(text.size());
  while (!text.empty()) {
    characters += takeCharacter(text);
  }
  return characters;
}

std::string encodeUtf8(std::u32string_view text) {
  constexpr std::array<int, 4> kLeads{0x00, 0xC0, 0xE0, 0xF0};
  std::string bytes;
  for (const char32_t character : text) {
    int following = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    bytes += static_cast<char>(kLeads[following] | character >> (6 * following));
    while (following-- > 0) {
      bytes += static_cast<char>(0x80 | (character >> (6 * following) & 0x3F));
    }
  }
  return bytes;
}

std::vector<std::string_view> lettersOf(std::string_view text) {
  std::vector<std::string_view> letters;
  while (!text.empty()) {
    const std::string_view before = text;
    takeCharacter(text);
    letters.push_back(before.substr(0, before.size() - text.size()));
  }
  return letters;
}

bool isUtf8(std::string_view text) {
  return soundBeginning(text).size() == text.size();
}

Location locationAfter(std::string_view text) {
  const std::string_view line = text.substr(text.rfind('\n') + 1);
  return {static_cast<int>(std::ranges::count(text, '\n')) + 1,
          static_cast<int>(decodeUtf8(line).size()) + 1};
}

Result<void> checkEncoding(std::string_view file) {
  // UTF-16 may lack its mark, and then only its zero bytes tell.
  const std::string_view sound = soundBeginning(file.substr(0, file.find('\0')));
  if (sound.size() == file.size()) return {};
  return failure(Message("error.notUtf8").at(locationAfter(sound)));
}

}  // namespace vidlicka

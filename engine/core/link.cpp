#include "core/link.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/text.hpp"

namespace vidlicka {
namespace {

// More than any link has, so that a flood of keys is refused before it is compared pairwise.
constexpr size_t kMaxKeys = 64;

// What word processors, chat programs and HTML put in place of the plain character.
constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kPlainForms{{
    {"&amp;", "&"},
    {"×", "x"},
    {"−", "-"},
    {"–", "-"},
    {"\u00A0", " "},
    {"\u200B", ""},
    {"\uFEFF", ""},
}};

std::string percentDecoded(std::string_view text) {
  std::string decoded;
  for (size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = text[at];
    if (byte == '%' && at + 2 < text.size()) {
      const char* end = &text[at + 2] + 1;
      unsigned char escaped = 0;
      if (std::from_chars(&text[at + 1], end, escaped, 16).ptr == end) {
        byte = escaped;
        at += 2;
      }
    }
    decoded += static_cast<char>(byte);
  }
  return decoded;
}

// What comes before a # is an address, unless it begins with a key. Then it stays, to be refused.
std::string_view afterHash(std::string_view text) {
  if (text.substr(0, text.find_first_of("/\\?#")).contains('=')) return text;
  return text.substr(text.find('#') + 1);
}

std::string plainFragment(std::string_view typed) {
  // An encoded # counts only where there is no plain one, since a query may hold it.
  std::string text = lowerCase(percentDecoded(afterHash(typed)));
  if (!typed.contains('#')) text = std::string(afterHash(text));
  for (const auto& [fancy, plain] : kPlainForms) {
    text = replaceAll(text, fancy, plain);
  }
  return text;
}

}  // namespace

Result<Link> Link::parse(std::string_view typed) {
  if (typed.size() > kMaxLinkBytes) return failure("error.linkTooLong");
  const std::string text = plainFragment(typed);
  Link link;
  for (const std::string_view pair : split(text, '&')) {
    if (pair.empty()) continue;
    const size_t equals = pair.find('=');
    const std::string_view key = trim(pair.substr(0, equals));
    if (key.contains("://")) return failure(Message("error.noFragment").with("value", excerpt(pair)));
    if (equals == std::string_view::npos || key.empty()) {
      return failure(Message("error.notAPair").with("value", excerpt(pair)));
    }
    const std::string_view value = trim(pair.substr(equals + 1));
    if (link.has(key)) {
      return faultIn(
          key,
          Message("error.repeatedKey").with("first", excerpt(link.get(key))).with("value", excerpt(value)));
    }
    if (link.entries_.size() == kMaxKeys)
      return failure(Message("error.tooManyKeys").with("limit", kMaxKeys));
    link.entries_.push_back({std::string(key), std::string(value)});
  }
  return link;
}

bool Link::has(std::string_view key) const {
  return std::ranges::contains(entries_, key, &Entry::key);
}

std::string Link::get(std::string_view key, std::string_view fallback) const {
  const auto entry = std::ranges::find(entries_, key, &Entry::key);
  return entry == entries_.end() ? std::string(fallback) : entry->value;
}

std::string Link::text() const {
  std::string text;
  for (const auto& [key, value] : entries_) {
    if (!text.empty()) text += '&';
    text += key;
    text += '=';
    text += value;
  }
  return text;
}

Link& Link::set(std::string_view key, std::string_view value) {
  const auto entry = std::ranges::find(entries_, key, &Entry::key);
  if (entry == entries_.end()) {
    if (!value.empty()) entries_.push_back({std::string(key), std::string(value)});
  } else if (value.empty()) {
    entries_.erase(entry);
  } else {
    entry->value = value;
  }
  return *this;
}

Link& Link::setAll(const Link& other) {
  for (const auto& [key, value] : other.entries_) {
    set(key, value);
  }
  return *this;
}

Result<std::string> Link::choice(std::string_view key, std::string_view choices) const {
  Result<std::string> value = choiceOf(get(key, split(choices, ',').front()), choices);
  if (!value) return faultIn(key, value.error());
  return value;
}

Result<int> Link::number(std::string_view key, int lowest, int highest) const {
  if (!has(key)) return lowest;
  const std::optional<int> value = parseInteger(get(key));
  if (value && *value >= lowest && *value <= highest) return *value;
  return faultIn(key, Message("error.notInRange")
                          .with("value", excerpt(get(key)))
                          .with("lowest", lowest)
                          .with("highest", highest));
}

Result<std::vector<Cell>> Link::cells(std::string_view key, const Board& board) const {
  Result<std::vector<Cell>> cells = board.parseCells(get(key));
  if (!cells) return faultIn(key, cells.error());
  return cells;
}

Result<std::string> choiceOf(std::string_view value, std::string_view choices) {
  if (lists(choices, value)) return std::string(value);
  return failure(Message("error.notAChoice")
                     .with("value", excerpt(value))
                     .with("choices", replaceAll(choices, ",", ", ")));
}

std::unexpected<Message> faultIn(std::string_view key, Message fault) {
  return failure(Message("error.inKey").with("key", excerpt(key)).with("fault", std::move(fault)));
}

}  // namespace vidlicka

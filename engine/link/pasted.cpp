#include "link/pasted.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <optional>
#include <utility>

#include "core/text.hpp"

namespace vidlicka {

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

std::string percentEncoded(std::string_view text, std::string_view marks) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string encoded;
  encoded.reserve(2 * text.size());
  for (size_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    const bool isLetterOrDigit = byte < 0x80 && std::isalnum(byte) != 0;
    if (isLetterOrDigit || (at + 1 < text.size() && marks.contains(text[at]))) {
      encoded += text[at];
    } else {
      encoded += {'%', kDigits[byte / 16], kDigits[byte % 16]};
    }
  }
  return encoded;
}

}  // namespace vidlicka

namespace vidlicka::pasted {
namespace {

using Pair = std::pair<std::string_view, std::string_view>;

constexpr int kMostWrappers = 8;
constexpr size_t kNowhere = std::string_view::npos;
constexpr std::string_view kSpaces = " \t\r\n";
constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kSentenceMarks = ".,;:!?";

// What word processors, chat programs and Markdown put in place of the plain character.
constexpr auto kPlainForms = std::to_array<Pair>({
    {"×", "x"},
    {"−", "-"},
    {"–", "-"},
    {"—", "-"},
    {"\u2010", "-"},
    {"\u2011", "-"},
    {"…", "..."},
    {"\u00A0", " "},
    {"\u202F", " "},
    {"\u2009", " "},
    {"\u00AD", ""},
    {"\u200B", ""},
    {"\u200E", ""},
    {"\u200F", ""},
    {"\u2060", ""},
    {"\uFEFF", ""},
    {"\\", ""},
});

constexpr auto kAmpersands =
    std::to_array<std::string_view>({"\\&", "\\u0026", "&#38;", "&#038;", "&#x26;", "&amp;", "&AMP;"});

// What may open and close round a link. Slovak and Czech close a quotation with the English opening mark.
constexpr auto kWrappers = std::to_array<Pair>({
    {"(", ")"},
    {"[", "]"},
    {"{", "}"},
    {"<", ">"},
    {"\"", "\""},
    {"'", "'"},
    {"`", "`"},
    {"*", "*"},
    {"_", "_"},
    {"~", "~"},
    {"„", "“"},
    {"“", "”"},
    {"‚", "‘"},
    {"‘", "’"},
    {"«", "»"},
    {"»", "«"},
});

constexpr auto kTrackersKeys = std::to_array<std::string_view>(
    {"fbclid", "gclid", "dclid", "gbraid", "wbraid", "msclkid", "yclid", "igshid", "igsh", "ttclid", "twclid",
     "mc_cid", "mc_eid", "mkt_tok", "_ga", "_gl"});

bool isOneOf(std::string_view characters, std::string_view text, size_t at) {
  return at < text.size() && characters.contains(text[at]);
}

bool beginsWithKey(std::string_view text) {
  const size_t equals = text.find('=');
  const std::string_view name = trim(text.substr(0, equals));
  return equals != kNowhere && name.find_first_of("/\\?#< ") == kNowhere && !name.contains("%23");
}

// A link in brackets, quotes or emphasis, with nothing but a sentence's marks after them. The forms
// [words](address) and <address|words> are left to `afterHash`.
std::string_view unwrapped(std::string_view text) {
  for (int round = 0; round < kMostWrappers; ++round) {
    text = trim(text);
    const std::string_view bare = text.substr(0, text.find_last_not_of(kSentenceMarks) + 1);
    const auto wrapper = std::ranges::find_if(kWrappers, [&](const Pair& each) {
      return bare.starts_with(each.first) && bare.substr(each.first.size()).ends_with(each.second);
    });
    const bool hasWords = bare.contains("](") || (bare.starts_with("<http") && bare.contains('|'));
    if (wrapper == kWrappers.end() || hasWords) return text;
    text = bare.substr(wrapper->first.size(), bare.size() - wrapper->first.size() - wrapper->second.size());
  }
  return text;
}

// Where the `closer` stands that no `opener` in the text has opened.
size_t findCloser(std::string_view text, const Pair& wrapper) {
  int depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at).starts_with(wrapper.second)) {
      if (depth-- == 0) return at;
    } else if (text.substr(at).starts_with(wrapper.first)) {
      ++depth;
    }
  }
  return kNowhere;
}

// Cuts the pairs of an address that stands in other text, by what comes just `before` the address.
std::string_view upToEndOfAddress(std::string_view pairs, std::string_view before) {
  if (trim(before).empty()) return pairs;
  for (const Pair& wrapper : kWrappers) {
    if (!before.ends_with(wrapper.first)) continue;
    // An underscore also joins the parts of a turn.
    pairs = pairs.substr(0, wrapper.first == "_" ? pairs.rfind('_') : findCloser(pairs, wrapper));
    if (wrapper.first == "<") pairs = pairs.substr(0, pairs.find('|'));
    return pairs.substr(0, pairs.find(" \""));
  }
  // In a sentence an address ends at a space, unless what follows may belong to it.
  const size_t space = pairs.find(' ');
  const bool goesOn =
      space == kNowhere || pairs.substr(space).contains('=') || isOneOf(kDigits, pairs, space + 1);
  return goesOn ? pairs : pairs.substr(0, space);
}

// A mail filter or a social network leads through its own address, which has ours encoded in its query.
std::optional<std::string> redirectTarget(std::string_view address) {
  const size_t query = address.find('?');
  if (query == kNowhere) return std::nullopt;
  for (const std::string_view parameter : split(address.substr(query + 1), '&')) {
    std::string value = percentDecoded(parameter.substr(parameter.find('=') + 1));
    if (lowerCase(value.substr(0, 4)) == "http" && (value.contains('#') || value.contains("%23")))
      return value;
  }
  return std::nullopt;
}

std::string_view afterHash(std::string_view text) {
  if (beginsWithKey(text)) return text;
  // Markdown's [words](address) may have a # among its words.
  const size_t target = text.rfind("](", text.rfind('#'));
  const size_t hash = text.find('#', target == kNowhere ? 0 : target);
  if (hash == kNowhere) return text;
  size_t start = target + 2;
  if (target == kNowhere) {
    constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzHTPS";
    const size_t scheme = text.substr(0, hash).find("://");
    start = scheme == kNowhere ? 0 : text.substr(0, scheme).find_last_not_of(kLetters) + 1;
  }
  const std::string_view pairs = text.substr(std::min(text.find_first_not_of("#!/", hash), text.size()));
  return upToEndOfAddress(pairs, text.substr(0, start));
}

// A browser's :~:text=, Markdown's ){.class}, and a query that a tracker has put after the #.
std::string_view withoutAdditions(std::string_view pairs) {
  pairs = pairs.substr(0, std::min(pairs.find(":~:"), pairs.find("){.")));
  const size_t query = pairs.rfind('?');
  if (query == kNowhere) return pairs;
  const auto isTrackers = [](std::string_view pair) {
    return pair.contains('=') && isTrackersKey(pair.substr(0, pair.find('=')));
  };
  return std::ranges::all_of(split(pairs.substr(query + 1), '&'), isTrackers) && query + 1 < pairs.size()
             ? pairs.substr(0, query)
             : pairs;
}

// A mail program breaks a long line anywhere, and quotes it with >. Between digits it may have been a space.
std::string withoutLineBreaks(std::string_view text) {
  std::string joined;
  for (size_t end = text.find_first_of("\r\n"); end != kNowhere; end = text.find_first_of("\r\n")) {
    joined += text.substr(0, end);
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n>", end), text.size()));
    if (isOneOf(kDigits, joined, joined.size() - 1) && isOneOf(kDigits, text, 0)) joined += ' ';
  }
  return joined += text;
}

// Without the `marks` at its end, nor the brackets and quotes there that it has not opened.
std::string_view withoutEndMarks(std::string_view value, std::string_view marks) {
  for (int round = 0; round < kMostWrappers; ++round) {
    value = value.substr(0, value.find_last_not_of(marks) + 1);
    const auto stray = std::ranges::find_if(kWrappers, [&](const Pair& wrapper) {
      if (wrapper.second == "_" || !value.ends_with(wrapper.second)) return false;
      const std::string inner = percentDecoded(value.substr(0, value.size() - wrapper.second.size()));
      const auto count = [&](std::string_view part) {
        return (inner.size() - replaceAll(inner, part, "").size()) / part.size();
      };
      if (wrapper.first == wrapper.second) return count(wrapper.first) % 2 == 0;
      return count(wrapper.first) <= count(wrapper.second);
    });
    if (stray == kWrappers.end()) break;
    value.remove_suffix(stray->second.size());
  }
  return value;
}

// Words with no digit among them, after a number, a full stop or a bracket, are a sentence going on.
std::string_view withoutLastWords(std::string_view value) {
  const size_t lastDigit = value.find_last_of(kDigits);
  const size_t space = value.find_first_of(kSpaces, lastDigit == kNowhere ? 0 : lastDigit);
  if (space == kNowhere || space == 0) return value;
  const bool afterNumber = lastDigit != kNowhere && isOneOf(kDigits, value, 0) &&
                           value.find_first_not_of(kSentenceMarks, lastDigit + 1) == space;
  return afterNumber || isOneOf(".!?)>", value, space - 1) ? value.substr(0, space) : value;
}

}  // namespace

std::string pairsIn(std::string_view pasted) {
  constexpr int kMostLayers = 3;
  std::string text(pasted);
  for (int layer = 0; layer < kMostLayers; ++layer) {
    for (const std::string_view ampersand : kAmpersands) {
      text = replaceAll(text, ampersand, "&");
    }
    text = std::string(unwrapped(text));
    if (beginsWithKey(text)) continue;
    if (text.contains('#')) {
      text = std::string(afterHash(text));
    } else if (std::optional<std::string> target = redirectTarget(text)) {
      text = std::move(*target);
    } else if (const size_t hash = text.find("%23"); hash != kNowhere && text.find('=', hash) != kNowhere) {
      text.replace(hash, 3, "#");
    } else if (!text.contains('=')) {
      // It was encoded whole.
      text = percentDecoded(text);
    }
  }
  return std::string(withoutAdditions(text));
}

std::string plainForm(std::string_view decoded) {
  std::string text = withoutLineBreaks(lowerCase(decoded));
  for (const auto& [fancy, plain] : kPlainForms) {
    if (text.contains(fancy)) text = replaceAll(text, fancy, plain);
  }
  return std::string(trim(text));
}

bool isTrackersKey(std::string_view name) {
  return name.starts_with("utm_") || std::ranges::contains(kTrackersKeys, name);
}

std::string_view withoutSentence(std::string_view plainValue, const Key* key) {
  // In a list of numbers, dots or words may mean "and so on".
  const bool listsNumbers = key != nullptr && key->type == KeyType::Numbers;
  const std::string_view value = listsNumbers ? plainValue : withoutLastWords(plainValue);
  if ((listsNumbers && value.ends_with("..")) || value.ends_with(",...")) return value;
  const std::string_view bare = withoutEndMarks(value, ".,;:!?/* ");
  // A value that is nothing but marks is no sentence's doing.
  return bare.empty() ? plainValue : bare;
}

std::string_view textWithoutSentence(std::string_view encodedValue, const Key& key) {
  // A title or a question may well end in a mark of its own, as a formula or a game's rules cannot.
  const bool isCode = key.type == KeyType::Formula || key.role == KeyRole::Position;
  return isCode ? withoutEndMarks(encodedValue, kSentenceMarks) : encodedValue;
}

}  // namespace vidlicka::pasted

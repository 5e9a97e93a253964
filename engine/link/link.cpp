#include "link/link.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "link/pasted.hpp"

namespace vidlicka {
namespace {

// More than any link has, so that a flood of keys is refused before it is compared pairwise.
constexpr size_t kMaxKeys = 64;

// The marks that a written link leaves unencoded inside a value.
constexpr std::string_view kMarksOfText = ".,-";
constexpr std::string_view kMarksOfNotation = ".,-_:;+/~!@$";

bool keepsText(std::string_view name) {
  const Key* key = findKey(name);
  return key != nullptr && key->keepsText();
}

std::string nameIn(std::string_view pair) {
  return pasted::plainForm(percentDecoded(pair.substr(0, pair.find('='))));
}

// Text is decoded once, and later. Anything else may have been encoded again on its way, and may hide more
// pairs behind an encoded &.
std::vector<std::string> splitPairs(std::string_view text, int decodingsLeft) {
  std::vector<std::string> pairs;
  for (const std::string_view pair : split(text, '&')) {
    const std::string name = nameIn(pair);
    if (decodingsLeft > 0 && pair.contains('%') && !(pair.contains('=') && keepsText(name))) {
      pairs.append_range(splitPairs(replaceAll(percentDecoded(pair), "&amp;", "&"), decodingsLeft - 1));
    } else if (pair.contains('=') ? !pasted::isTrackersKey(name)
                                  : name.find_first_not_of(".,;:!?)") != std::string::npos) {
      pairs.emplace_back(pair);
    }
  }
  return pairs;
}

Result<Link::Entry> readPair(std::string_view pair, bool isLast) {
  const size_t equals = pair.find('=');
  const std::string name = nameIn(pair);
  if (name.contains("://") || equals == std::string_view::npos || name.empty()) {
    const Message fault = name.contains("://") ? "error.noFragment" : "error.notAPair";
    return failure(Message(fault).with("value", excerpt(pasted::plainForm(pair))));
  }
  const Key* key = findKey(name);
  const std::string_view typed = trim(pair.substr(equals + 1));
  if (keepsText(name))
    return Link::Entry{name, percentDecoded(isLast ? pasted::textWithoutSentence(typed, *key) : typed)};
  const std::string value = pasted::plainForm(typed);
  return Link::Entry{name, std::string(isLast ? pasted::withoutSentence(value, key) : value)};
}

bool hasRole(const Link::Entry& entry, std::initializer_list<KeyRole> roles) {
  const Key* key = findKey(entry.key);
  return key != nullptr && std::ranges::contains(roles, key->role);
}

}  // namespace

std::string_view choiceName(const Key& key, int index) {
  return split(key.choices, ',').at(index);
}

Result<Link> Link::parse(std::string_view typed) {
  if (typed.size() > kMaxLinkBytes) return failure("error.linkTooLong");
  constexpr int kMostDecodings = 3;
  const std::vector<std::string> pairs = splitPairs(pasted::pairsIn(typed), kMostDecodings);
  Link link;
  for (const std::string& pair : pairs) {
    Result<Entry> entry = readPair(pair, &pair == &pairs.back());
    if (!entry) return failure(entry.error());
    if (link.has(entry->key)) {
      const std::string first = excerpt(link.get(entry->key));
      return faultIn(entry->key,
                     Message("error.repeatedKey").with("first", first).with("value", excerpt(entry->value)));
    }
    if (link.entries_.size() == kMaxKeys)
      return failure(Message("error.tooManyKeys").with("limit", kMaxKeys));
    link.entries_.push_back(std::move(*entry));
  }
  return link;
}

bool Link::has(Name key) const {
  return std::ranges::contains(entries_, std::string_view(key), &Entry::key);
}

std::string Link::get(Name key, std::string_view fallback) const {
  const auto entry = std::ranges::find(entries_, std::string_view(key), &Entry::key);
  return entry == entries_.end() ? std::string(fallback) : entry->value;
}

std::string Link::text() const {
  std::string text;
  for (const auto& [key, value] : entries_) {
    if (!text.empty()) text += '&';
    text += key;
    text += '=';
    text += percentEncoded(value, keepsText(key) ? kMarksOfText : kMarksOfNotation);
  }
  return text;
}

Link& Link::set(Name key, std::string_view value) {
  const auto entry = std::ranges::find(entries_, std::string_view(key), &Entry::key);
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

Link Link::only(std::initializer_list<KeyRole> roles) const {
  Link kept = *this;
  std::erase_if(kept.entries_, [&](const Entry& entry) { return !hasRole(entry, roles); });
  return kept;
}

Link Link::without(std::initializer_list<KeyRole> roles) const {
  Link kept = *this;
  std::erase_if(kept.entries_, [&](const Entry& entry) { return hasRole(entry, roles); });
  return kept;
}

Result<int> Link::choiceIndex(const Key& key) const {
  return choice(key, key.choices).transform([&](const std::string& value) {
    const std::vector<std::string_view> choices = split(key.choices, ',');
    return static_cast<int>(std::ranges::find(choices, value) - choices.begin());
  });
}

Result<bool> Link::flag(const Key& key) const {
  return choice(key, "0,1").transform([](const std::string& value) { return value == "1"; });
}

Result<std::string> Link::choice(Name key, std::string_view choices) const {
  Result<std::string> value = choiceOf(get(key, split(choices, ',').front()), choices);
  if (!value) return faultIn(key, value.error());
  return value;
}

Result<int> Link::number(Name key, int lowest, int highest) const {
  if (!has(key)) return lowest;
  const std::optional<int> value = parseInteger(get(key));
  if (value && *value >= lowest && *value <= highest) return *value;
  return faultIn(key, Message("error.notInRange")
                          .with("value", excerpt(get(key)))
                          .with("lowest", lowest)
                          .with("highest", highest));
}

Result<std::vector<Cell>> Link::cells(Name key, const Board& board) const {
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

std::unexpected<Message> faultIn(Link::Name key, Message fault) {
  return failure(std::move(fault).inKey(key));
}

}  // namespace vidlicka

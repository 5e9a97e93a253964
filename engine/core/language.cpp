#include "core/language.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <unordered_map>

#include "core/resource.hpp"
#include "core/text.hpp"

namespace vidlicka {
namespace {

int englishPlural(std::int64_t count) {
  return count == 1 ? 0 : 1;
}

int westSlavicPlural(std::int64_t count) {
  if (count == 1) return 0;
  return count >= 2 && count <= 4 ? 1 : 2;
}

constexpr std::array<Language, 3> kLanguages{{
    {"sk", "Slovenčina", 3, westSlavicPlural},
    {"cs", "Čeština", 3, westSlavicPlural},
    {"en", "English", 2, englishPlural},
}};

// One-letter prepositions that take a vowel before some numbers, by how those are read: "z 15", but "zo 14".
struct LongPrepositions {
  std::string_view language;
  std::string_view letters;
  char vowel;
  // The first words of those numbers.
  std::string_view before;
};

constexpr std::array<LongPrepositions, 3> kLongPrepositions{{
    {"sk", "zsZS", 'o', "4,6,7,14,16,17,40,60,70,100"},
    {"cs", "zsZS", 'e', "2,3,4,6,7,13,14,16,17,30,40,60,70,100"},
    {"cs", "vkVK", 'e', "2,3,4,12,13,14,20,30,40,100"},
}};

// 47 is read from "40", 4700 from "4", and 147 from "100".
std::string firstWordOf(std::string_view digits) {
  const std::string_view group = digits.substr(0, (digits.size() + 2) % 3 + 1);
  if (group.size() == 3) return group.starts_with('1') ? "100" : std::string(1, group.front());
  return group.size() == 2 && !group.starts_with('1') ? std::string{group.front(), '0'} : std::string(group);
}

void appendValue(std::string& sentence, std::string_view value, const Language& language) {
  const std::string_view digits = value.substr(0, value.find_first_not_of("0123456789"));
  const size_t size = sentence.size();
  const bool followsOneLetter =
      size >= 2 && sentence.back() == ' ' && (size == 2 || sentence[size - 3] == ' ');
  for (const LongPrepositions& rule : kLongPrepositions) {
    const bool applies =
        followsOneLetter && rule.language == language.code && rule.letters.contains(sentence[size - 2]);
    if (applies && lists(rule.before, firstWordOf(digits))) sentence.insert(size - 1, 1, rule.vowel);
  }
  sentence += value;
}

size_t indexOf(const Language& language) {
  return &language - kLanguages.data();
}

using Catalogue = std::unordered_map<std::string_view, std::string_view>;

std::string resourceOf(const Language& language) {
  return "language/" + std::string(language.code);
}

// The resource has each key and then its sentence, all ended by zero bytes.
Catalogue readCatalogue(std::string_view bytes) {
  const auto next = [&] {
    const std::string_view text = bytes.substr(0, bytes.find('\0'));
    bytes.remove_prefix(std::min(bytes.size(), text.size() + 1));
    return text;
  };
  Catalogue sentences;
  while (!bytes.empty()) {
    const std::string_view key = next();
    sentences[key] = next();
  }
  return sentences;
}

// Empty until its resource has come.
const Catalogue& catalogueOf(const Language& language) {
  static std::array<Catalogue, kLanguages.size()> catalogues;
  Catalogue& catalogue = catalogues.at(indexOf(language));
  if (catalogue.empty()) catalogue = readCatalogue(findResource(resourceOf(language)).value_or(""));
  return catalogue;
}

const Language& orStandIn(const Language& wanted) {
  const auto isHere = [](const Language& language) { return !catalogueOf(language).empty(); };
  const Language& listed = kLanguages.at(indexOf(wanted));
  if (isHere(listed)) return listed;
  const auto standIn = std::ranges::find_if(kLanguages, isHere);
  return standIn == kLanguages.end() ? listed : *standIn;
}

std::string fillPlaceholder(std::string_view placeholder, const Message& message, const Language& language) {
  const std::vector<std::string_view> parts = split(placeholder, '|');
  for (const Message::Argument& argument : message.arguments()) {
    if (argument.name != parts.front()) continue;
    if (parts.size() == 1) return say(argument.value, language);
    // A count too large for an int takes the form of "many", as 0 does.
    const int count = parseInteger(argument.value.text()).value_or(0);
    return std::string(parts.at(1 + language.pluralForm(count)));
  }
  assert(false && "a placeholder has no argument");
  return {};
}

std::string sayParts(const Message& message, const Language& language) {
  if (message.arguments().empty()) return message.text();
  std::vector<std::string> parts;
  for (const Message::Argument& part : message.arguments()) {
    parts.push_back(say(part.value, language));
  }
  return join(parts, message.text());
}

}  // namespace

std::span<const Language> languages() {
  return kLanguages;
}

const Language& english() {
  return *findLanguage("en");
}

const Language* findLanguage(std::string_view tag) {
  const std::string code = lowerCase(tag.substr(0, tag.find_first_of("-_")));
  for (const Language& language : kLanguages) {
    if (language.code == code) return &language;
  }
  return nullptr;
}

const Language& askLanguage(const Language& wanted) {
  return askResource(resourceOf(wanted)) ? kLanguages.at(indexOf(wanted)) : orStandIn(wanted);
}

bool hasTranslation(std::string_view key) {
  return catalogueOf(orStandIn(english())).contains(key);
}

std::string say(const Message& message, const Language& wanted) {
  if (message.key().empty()) return sayParts(message, wanted);
  const Language& language = orStandIn(wanted);
  const Catalogue& catalogue = catalogueOf(language);
  const auto entry = catalogue.find(message.key());
  assert(entry != catalogue.end() && "a message has no translation");
  if (entry == catalogue.end()) return message.key();

  std::string_view rest = entry->second;
  std::string sentence;
  for (size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    const size_t close = rest.find('}', open);
    sentence += rest.substr(0, open);
    appendValue(sentence, fillPlaceholder(rest.substr(open + 1, close - open - 1), message, language),
                language);
    rest.remove_prefix(close + 1);
  }
  return sentence += rest;
}

}  // namespace vidlicka

#include "core/language.hpp"

#include <array>
#include <cassert>
#include <map>

#include "core/embedded.hpp"
#include "core/json.hpp"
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

using Catalogue = std::map<std::string, Json, std::less<>>;

Catalogue loadCatalogue() {
  Catalogue entries;
  for (const embedded::File& file : embedded::locales()) {
    Json topic = parseJson(file.bytes);
    for (const auto& [key, translations] : topic.items()) {
      entries[key] = std::move(translations);
    }
  }
  return entries;
}

const Catalogue& catalogue() {
  static const Catalogue entries = loadCatalogue();
  return entries;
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

bool hasTranslation(std::string_view key) {
  return catalogue().contains(key);
}

std::string say(const Message& message, const Language& language) {
  if (message.key().empty()) return sayParts(message, language);
  const auto entry = catalogue().find(message.key());
  assert(entry != catalogue().end() && "a message has no translation");
  if (entry == catalogue().end()) return message.key();

  std::string_view rest = entry->second[language.code].get_ref<const std::string&>();
  std::string sentence;
  for (size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    const size_t close = rest.find('}', open);
    sentence += rest.substr(0, open);
    sentence += fillPlaceholder(rest.substr(open + 1, close - open - 1), message, language);
    rest.remove_prefix(close + 1);
  }
  return sentence += rest;
}

}  // namespace vidlicka

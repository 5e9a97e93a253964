#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/message.hpp"

namespace vidlicka {

struct Language {
  std::string_view code;
  std::string_view name;
  int pluralForms;
  int (*pluralForm)(std::int64_t count);
};

extern const std::array<Language, 3> kLanguages;

const Language& english();
// Takes a code or a tag such as "sk-SK"; null if there is no such translation.
const Language* findLanguage(std::string_view tag);

// In a translation, `{name}` stands for an argument, and `{name|one|few|many}` for the form that suits it.
std::string say(const Message& message, const Language& language);
bool hasTranslation(std::string_view key);

}  // namespace vidlicka

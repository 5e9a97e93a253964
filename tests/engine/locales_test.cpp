#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "core/embedded.hpp"
#include "core/json.hpp"
#include "core/language.hpp"
#include "core/text.hpp"
#include "picture/typeface.hpp"

using namespace vidlicka;

namespace {

std::set<std::string> placeholdersIn(std::string_view text, const Language& language) {
  std::set<std::string> names;
  for (size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
    const size_t close = text.find('}', open);
    REQUIRE(close != std::string_view::npos);
    const std::vector<std::string_view> parts = split(text.substr(open + 1, close - open - 1), '|');
    CHECK((parts.size() == 1 || parts.size() == 1 + language.pluralForms));
    names.emplace(parts.front());
  }
  return names;
}

std::vector<std::string> quotedIn(const std::filesystem::path& file) {
  std::ostringstream content;
  content << std::ifstream(file).rdbuf();
  const std::string source = replaceAll(replaceAll(content.str(), "\\\"", ""), "'\"'", "");
  const std::vector<std::string_view> pieces = split(source, '"');
  std::vector<std::string> quoted;
  for (size_t index = 1; index < pieces.size(); index += 2) {
    quoted.emplace_back(pieces[index]);
  }
  return quoted;
}

}  // namespace

TEST_CASE("every message is in every language, with the same placeholders and all its plural forms") {
  std::set<std::string> keys;
  for (const embedded::File& file : embedded::locales()) {
    const Json topic = parseJson(file.bytes);
    REQUIRE(topic.is_object());
    for (const auto& entry : topic.items()) {
      INFO(entry.key());
      CHECK(keys.insert(entry.key()).second);
      REQUIRE(entry.value().size() == languages().size());
      const std::set<std::string> wanted = placeholdersIn(entry.value()["en"].get<std::string>(), english());
      for (const Language& language : languages()) {
        const std::string text = entry.value()[language.code];
        CHECK(text != "");
        CHECK(placeholdersIn(text, language) == wanted);
        for (const char32_t character : charactersOf(text)) {
          if (!Typeface::forWords().has(character))
            FAIL_CHECK("the font lacks ", static_cast<int>(character));
        }
      }
    }
  }
}

TEST_CASE("every key that the source names has a translation") {
  std::set<std::string> topics;
  for (const embedded::File& file : embedded::locales()) {
    const Json topic = parseJson(file.bytes);
    for (const auto& entry : topic.items()) {
      topics.insert(entry.key().substr(0, entry.key().find('.') + 1));
    }
  }
  int named = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(PROJECT_ROOT "/engine")) {
    if (file.path().extension() != ".cpp") continue;
    for (const std::string& text : quotedIn(file.path())) {
      // One that ends in a dot is completed when the program runs.
      const bool isKey = topics.contains(text.substr(0, text.find('.') + 1)) && !text.ends_with('.') &&
                         !text.contains(' ') && !text.ends_with(".hpp") && !text.contains("NAME");
      if (!isKey) continue;
      ++named;
      INFO(file.path().filename().string(), " ", text);
      CHECK(hasTranslation(text));
    }
  }
  CHECK(named > 100);
}

TEST_CASE("plurals") {
  const auto moves = [](const char* code, int count) {
    return say(Message("move.winIn").with("n", count), *findLanguage(code));
  };
  CHECK(moves("sk", 1).ends_with("1 ťah"));
  CHECK(moves("sk-SK", 4).ends_with("4 ťahy"));
  CHECK(moves("sk", 22).ends_with("22 ťahov"));
  CHECK(moves("CS", 5).ends_with("5 tahů"));
  CHECK(moves("en", 1).ends_with("1 move"));
  CHECK(moves("en", 2).ends_with("2 moves"));
}

TEST_CASE("the fonts have every sign that a board shows") {
  for (const char32_t sign : charactersOf("0123456789+−=?!×→½●▲■◆▼○…_\u00A0")) {
    CHECK(Typeface::forWords().has(sign));
  }
  for (const char* piece : {"♚", "♛", "♜", "♞", "♟"}) {
    CHECK(Typeface::forText(piece).has(charactersOf(piece).front()));
  }
}

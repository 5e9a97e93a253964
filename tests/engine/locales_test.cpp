#include <doctest/doctest.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <set>

#include "core/json.hpp"
#include "core/language.hpp"
#include "core/text.hpp"
#include "picture/typeface.hpp"

using namespace vidlicka;

namespace {

std::vector<Json> localeFiles() {
  std::vector<Json> topics;
  for (const auto& entry : std::filesystem::directory_iterator(PROJECT_ROOT "/web/locales")) {
    std::ifstream file(entry.path());
    topics.push_back(parseJson(std::string(std::istreambuf_iterator<char>(file), {})));
  }
  REQUIRE_FALSE(topics.empty());
  return topics;
}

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

// "table.solved", but not "link.hpp" or "take.2.3".
bool looksLikeKey(std::string_view text) {
  const auto isLetterOrDot = [](unsigned char sign) { return std::isalpha(sign) != 0 || sign == '.'; };
  const bool isFile =
      lists("hpp,h,html,js,json,md,txt,svg,png,csv,game,ttf", text.substr(text.rfind('.') + 1));
  return text.contains('.') && std::islower(static_cast<unsigned char>(text.front())) != 0 &&
         std::ranges::all_of(text, isLetterOrDot) && !isFile;
}

bool startsSomeKey(std::string_view prefix) {
  static const std::set<std::string, std::less<>> keys = [] {
    std::set<std::string, std::less<>> all;
    for (const Json& topic : localeFiles()) {
      for (const auto& entry : topic.items()) {
        all.insert(entry.key());
      }
    }
    return all;
  }();
  const auto next = keys.lower_bound(prefix);
  return next != keys.end() && next->starts_with(prefix);
}

// The keys on a line of source that have no translation. One that ends in a dot is completed when the program
// runs, so some key has to start with it.
std::vector<std::string> untranslatedIn(std::string_view line) {
  const std::string code = replaceAll(replaceAll(line.substr(0, line.find("// ")), "\\\"", ""), "'\"'", "");
  const std::vector<std::string_view> pieces = split(code, '"');
  std::vector<std::string> missing;
  for (size_t index = 1; index < pieces.size(); index += 2) {
    const std::string_view text = pieces[index];
    if (!text.contains('.') || text.contains(' ') || code.starts_with('#')) continue;
    const bool hasKnownTopic = startsSomeKey(text.substr(0, text.find('.') + 1));
    if (text.ends_with('.')) {
      // "take." may just as well start a move.
      const bool startsKey = hasKnownTopic || code.contains("Message(") || code.contains("optionsFrom(");
      if (startsKey && looksLikeKey(text) && !startsSomeKey(text)) missing.emplace_back(text);
    } else if ((hasKnownTopic || looksLikeKey(text)) && !hasTranslation(text)) {
      missing.emplace_back(text);
    }
  }
  return missing;
}

}  // namespace

TEST_CASE("every message is in every language, with the same placeholders and all its plural forms") {
  std::set<std::string> keys;
  for (const Json& topic : localeFiles()) {
    REQUIRE(topic.is_object());
    for (const auto& entry : topic.items()) {
      INFO(entry.key());
      CHECK(keys.insert(entry.key()).second);
      REQUIRE(entry.value().size() == languages().size());
      const std::set<std::string> wanted = placeholdersIn(entry.value()["en"].get<std::string>(), english());
      for (const Language& language : languages()) {
        const std::string text = entry.value()[language.code];
        CHECK(text != "");
        // This one picks the reader's text from among an author's.
        const bool picksOwn = entry.key() == "custom.inLanguages";
        CHECK(placeholdersIn(text, language) == (picksOwn ? std::set{std::string(language.code)} : wanted));
        for (const char32_t character : decodeUtf8(text)) {
          if (!Typeface::forWords().has(character))
            FAIL_CHECK("the font lacks ", static_cast<int>(character));
        }
      }
    }
  }
}

TEST_CASE("a key is missed even if nothing of its topic is translated") {
  CHECK(untranslatedIn(R"(return solved ? "table.solved" : "table.unsolved";)").size() == 1);
  CHECK(untranslatedIn(R"(return "nowhere.solved";)").size() == 1);
  CHECK(untranslatedIn(R"(return Message("nowhere." + name);)").size() == 1);
  CHECK(untranslatedIn(R"(return Message("table.nowhere." + name);)").size() == 1);
  CHECK(untranslatedIn(R"(return Message("task." + name).with("file", "notes.txt");)").empty());
}

TEST_CASE("every key that the source names has a translation") {
  int files = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(PROJECT_ROOT "/engine")) {
    if (file.path().extension() != ".cpp" && file.path().extension() != ".hpp") continue;
    ++files;
    std::ifstream source(file.path());
    for (std::string line; std::getline(source, line);) {
      for (const std::string& key : untranslatedIn(line)) {
        FAIL_CHECK(file.path().filename().string(), " names ", key);
      }
    }
  }
  CHECK(files > 100);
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

TEST_CASE("a preposition takes its vowel from the number after it") {
  const auto said = [](const char* code, const Message& message) {
    return say(message, *findLanguage(code));
  };
  const auto from = [](const char* name) {
    return Message("mark.arrowFrom").with("cell", std::string_view(name));
  };
  for (const char* number : {"4", "6", "7", "14", "17", "48", "100", "153", "700", "4000", "16000"}) {
    CHECK(said("sk", from(number)) == "šípka zo " + std::string(number));
  }
  for (const char* number : {"0", "2", "5", "15", "24", "204", "1000", "1400", "(4, 4)", ""}) {
    CHECK(said("sk", from(number)) == "šípka z " + std::string(number));
  }
  CHECK(said("cs", from("2")) == "šipka ze 2");
  CHECK(said("cs", from("5")) == "šipka z 5");
  CHECK(said("sk", Message("through.shares").with("cell", 7)) == "na piškvorke so 7");
}

TEST_CASE("the Slovak and Czech texts keep one term for one thing, and no wording that was once wrong") {
  const std::vector<std::pair<std::string, std::string>> banned{
      {"sk", "diagonál"},   {"cs", "diagonál"},   {"cs", "políčk"},    {"cs", "sirky"},
      {"sk", "začiatočn"},  {"sk", "prekračuje"}, {"sk", "kde sú 2"},  {"cs", "není třeba"},
      {"sk", "1, je vyhr"}, {"sk", "nezastavíš"}, {"cs", "nezastavíš"}};
  int texts = 0;
  for (const char* folder : {"/web/locales", "/web/lessons", "/web/problems"}) {
    for (const auto& file : std::filesystem::directory_iterator(PROJECT_ROOT + std::string(folder))) {
      std::ifstream source(file.path());
      bool areSynonyms = false;
      for (std::string line; std::getline(source, line);) {
        if (line.ends_with('{')) areSynonyms = line.contains("library.synonyms");
        for (const auto& [code, words] : banned) {
          if (areSynonyms || !trim(line).starts_with('"' + code + "\":")) continue;
          ++texts;
          if (line.contains(words)) FAIL_CHECK(file.path().filename().string(), line);
        }
      }
    }
  }
  CHECK(texts > 1000);
}

TEST_CASE("the fonts have every sign that a board shows") {
  for (const char32_t sign : decodeUtf8("0123456789+−=?!×→½●▲■◆▼○…_\u00A0")) {
    CHECK(Typeface::forWords().has(sign));
  }
  for (const char* piece : {"♚", "♛", "♜", "♞", "♟"}) {
    CHECK(Typeface::forText(piece).has(decodeUtf8(piece).front()));
  }
}

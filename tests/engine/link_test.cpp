#include <array>
#include <format>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "link/keys.hpp"
#include "link/pasted.hpp"
#include "positions.hpp"

using namespace vidlicka;

namespace {

constexpr Key kRuleText{"text", KeyType::Text, KeyRole::Position};
constexpr Key kLost{"lost", KeyType::Formula, KeyRole::Work};
constexpr Key kTake{"take", KeyType::Numbers};

// As it is written again, or the fault.
std::string reading(const std::string& typed) {
  const Result<Link> link = Link::parse(typed);
  return link ? link->text() : say(link.error(), english());
}

std::string valueIn(const std::string& typed, const Key& key) {
  const Result<Link> link = Link::parse(typed);
  INFO(typed);
  REQUIRE(link.has_value());
  return link->get(key);
}

std::string codeIn(const char* lastValue, const Key& key) {
  return percentDecoded(pasted::textWithoutSentence(lastValue, key));
}

}  // namespace

TEST_CASE("what stands round a link makes no difference") {
  for (const std::string pairs :
       {"game=knight&at=6.7", "game=knight&at=5.5,6.7&play=6.7-5.5_5.5-3.4", "lesson=cube"}) {
    const std::string address = "https://example.org/v/#" + pairs;
    for (const char* mark : {".", ",",   ")",   ").",         "!",   "?",  ";",         ":",           "]",
                             ">", "\"",  "'",   "“",          "”",   "…",  "...",       "**",          "`",
                             "/", "%22", "%3E", "%E2%80%9C.", "%20", "&.", ". Try it!", "){.vidlicka}"}) {
      CHECK(reading(pairs + mark) == pairs);
      CHECK(reading(address + mark) == pairs);
    }
    for (const std::string& typed : {
             "<" + address + ">",
             "(" + address + ").",
             "'" + pairs + "'",
             "`" + pairs + "`",
             "„" + address + "“",
             "_" + address + "_",
             "**" + address + "**",
             "[úloha #3](" + address + ")",
             std::format("[{0}]({0})", address),
             "[a](" + address + " \"Title\") and more",
             "[![Kôň](kon.svg)](" + address + "){.vidlicka}",
             "[a](/v/#" + pairs + ")",
             "<" + address + "|this game>",
             "<a class=\"vidlicka\" href=\"" + address + "\">Play</a>",
             "Pozri " + address + ", je to na 5 minút.",
             "See (" + address + ") for more.",
             "> " + address,
             "##" + pairs,
             address + "&utm_source=mail&utm_medium=x",
             address + "?fbclid=IwAR0-x_Y",
             address + ":~:text=knight",
         }) {
      INFO(typed);
      CHECK(reading(typed) == pairs);
    }
  }
}

TEST_CASE("what is put into a link makes no difference") {
  const std::string clean = "game=knight&at=5.5,6.7&play=6.7-5.5_5.5-3.4";
  const std::string encoded =
      "https%3A%2F%2Fexample.org%2F%23game%3Dknight%26at%3D5.5%2C6.7%26play%3D6.7-5.5_5.5-3.4";
  for (const std::string& typed : std::to_array<std::string>({
           R"(game=knight\&at=5\.5,6\.7\&play=6.7\-5.5\_5.5-3.4)",
           "game=knight&amp;amp;at=5.5,6.7&#38;play=6.7-5.5_5.5-3.4",
           R"(game=knight\u0026at=5.5,6.7&play=6.7-5.5_5.5-3.4)",
           "game=kni\r\n> ght&at=5.5,6.\n7&pl\nay=6.7-5.5_5.5-3.4",
           "game=kni\u00ADght&at=5.5,\u20606.7&play=6.7\u20115.5_5.5—3.4\u200E",
           "game=knight%2526at=5.5%252C6.7&play=6.7-5.5_5.5-3.4",
           "https://example.org/%23" + clean,
           encoded,
           "https://filter.example.com/?url=" + encoded + "&data=05%7C02&reserved=0",
       })) {
    INFO(typed);
    CHECK(reading(typed) == clean);
  }
}

TEST_CASE("what has two readings, or none, is still refused") {
  for (const char* typed :
       {"game=knight&bord=9x9.", "game=knight&utm=1", "(game=knight&at=6.)", "game=knight&at=6.7.1",
        "game=knight.&at=6.7", "game=knight&at=5.5 6.7", "game=knight&board=1\n2x8", "game=knight&at=.",
        "game=knight&at=6.7?board=9x9", "See https://example.org/#game=knight&at=5.5 6.7 now",
        "game=knight&at=6.7&board", "game=knight&at=6.7#board=9x9"}) {
    INFO(typed);
    CHECK(faultOf(typed) != "");
  }
  CHECK(pasted::withoutSentence("1,3.", &kTake) == "1,3");
  for (const std::string open : {"3..", "1,3,...", "1 or more"}) {
    CHECK(pasted::withoutSentence(open, &kTake) == open);
  }
  CHECK(valueIn("rules=win block", keys::kRules) == "win block");
  CHECK(valueIn("show=table, tree", keys::kShow) == "table, tree");
}

TEST_CASE("text keeps its case, spacing and signs, and is decoded once") {
  CHECK(valueIn("TITLE=Kôň  a+b × 2&game=knight", keys::kTitle) == "Kôň  a+b × 2");
  CHECK(valueIn("title=100%2525%26amp%3B", keys::kTitle) == "100%25&amp;");
  CHECK(valueIn("game=knight&question=Who wins (and why)?", keys::kQuestion) == "Who wins (and why)?");
  CHECK(valueIn("title=Úloha #3: 50%", keys::kTitle) == "Úloha #3: 50%");
  CHECK(valueIn("%23game%3Dknight%26title%3DA%2526B", keys::kTitle) == "A&B");
  CHECK(valueIn("[a](https://example.org/#title=f(x))", keys::kTitle) == "f(x)");
}

TEST_CASE("a formula or a game's rules at the end of a sentence lose its marks, and only those") {
  CHECK(codeIn("even%28N%29).", kLost) == "even(N)");
  CHECK(codeIn("even(a[1])", kLost) == "even(a[1])");
  CHECK(codeIn("even%28n)", kLost) == "even(n)");
  CHECK(codeIn("n%20%3D%203%0Atitle%20\"A\",", kRuleText) == "n = 3\ntitle \"A\"");
}

TEST_CASE("any text survives a written link, which has nothing that Markdown or a chat would cut") {
  constexpr auto kParts = std::to_array<const char*>(
      {"a",  "Z",   "7", " ", "\n", "\t", "&",   "&amp;",     "=", "#",     "%", "%20",
       "+",  ".",   ",", "-", "_",  "(",  ")",   "[",         "]", "\"",    "'", "<",
       "\\", ":~:", "?", "ô", "×",  "“",  "://", "?utm_id=1", "*", "\u200B"});
  std::vector<Key> textKeys = declaredKeys();
  std::erase_if(textKeys, [](const Key& key) { return !key.keepsText(); });
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    std::string text;
    for (int count = 1 + random.below(6); count > 0; --count) {
      text += kParts[random.below(kParts.size())];
    }
    const Key key = textKeys[round % textKeys.size()];
    const std::string written = Link().set(keys::kGame, "knight").set(key, text).text();
    INFO(written);
    CHECK(written.find_first_of(" \n\t()[]<>\"'*_\\#") == std::string::npos);
    CHECK(!std::string(".,-").contains(written.back()));
    CHECK(valueIn(written, key) == text);
    CHECK(valueIn("[a](https://example.org/#" + written + ").", key) == text);
  }
}

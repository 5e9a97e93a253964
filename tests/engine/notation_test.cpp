#include "core/json.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "positions.hpp"

using namespace vidlicka;

namespace {

std::string repeated(const std::string& item, int times) {
  return join(std::vector<std::string>(times, item), ",");
}

}  // namespace

TEST_CASE("a link reads the same however it was typed") {
  const std::string clean = "game=knight&board=9x8&at=5.5,6.7&play=6.7-5.5_5.5-3.4";
  for (const char* typed : {
           "GAME=Knight&Board=9X8&AT=5.5,6.7&Play=6.7-5.5_5.5-3.4",
           " game = knight & board = 9 x 8 & at = 5 . 5 , 6.7 & play = 6.7 - 5.5 _ 5.5-3.4 ",
           "game=knight&board=9×8&at=5.5,6.7&play=6.7–5.5_5.5−3.4",
           "game=knight&amp;board=9x8&AMP;at=5.5,6.7&amp;play=6.7-5.5_5.5-3.4",
           "game%3Dknight%26board=9%C3%978&at=5.5%2C%206.7&play=6.7-5.5%5f5.5-3.4",
           "play=6.7-5.5_5.5-3.4&at=5.5,6.7&board=9x8&game=knight&",
           "#game=knight&board=9x8&at=5.5,6.7&play=6.7-5.5_5.5-3.4",
           "%23game=knight&board=9x8&at=5.5,6.7&play=6.7-5.5_5.5-3.4",
           "https://example.org/v/?a=1&board=3%23x#game=knight&board=9x8&at=5.5,6.7&play=6.7-5.5_5.5-3.4",
           "\uFEFFgame=knight&board=9x8&at=5.5,\u00A06.7&play=6.7-5.5_5.5-3.4\r",
           "game=knight&board=9x8&at=5.5,6.7&play=6.7-5.5_5.5-3.4&lang=sk&show=anything&blocked=&misere=0",
       }) {
    INFO(typed);
    REQUIRE(faultOf(typed) == "");
    CHECK(Record::open(typed)->link().text() == clean);
  }
}

TEST_CASE("defaults") {
  CHECK(gameOf("game=queen")->link().text() == "game=queen&board=8x8&at=8.8");
  CHECK(gameOf("game=lines")->link().text() == "game=lines&board=3x3");
  CHECK(gameOf("game=lines&board=15x15&k=5")->link().text() == "game=lines&board=15x15");
  CHECK(gameOf("game=lines&board=4x6&k=4&o=1.1&turn=x")->link().text() == "game=lines&board=4x6&o=1.1");
  CHECK(gameOf("game=lines&o=1.1&turn=o")->link().get("turn") == "o");
}

TEST_CASE("a fault names the key and the value") {
  CHECK(faultOf("game=knight&at=9.1") == "at: 9.1 is off the 8x8 board");
  struct Case {
    const char* link;
    const char* key;
    const char* value;
  };
  for (const Case& bad : std::vector<Case>{
           {"game=knight&bord=9x9", "bord", "9x9"},
           {"game=knight&board=9x9&board=7x7", "board", "7x7"},
           {"game=bishop", "game", "bishop"},
           {"board=9x9", "board", "9x9"},
           {"game=knight&k=3", "k", "3"},
           {"game=knight&steps=0.-1", "steps", "0.-1"},
           {"game=lines&at=1.1", "at", "1.1"},
           {"game=knight&board=8", "board", "8"},
           {"game=knight&board=0x8", "board", "0x8"},
           {"game=knight&board=3x3x3", "board", "3x3x3"},
           {"game=knight&at=5 5", "at", "5 5"},
           {"game=knight&at=5.5.5", "at", "5.5.5"},
           {"game=knight&at=5,5", "at", "5"},
           {"game=knight&at=99999999999.1", "at", "99999999999.1"},
           {"game=knight&at=5.5&blocked=5.5", "at", "5.5"},
           {"game=knight&blocked=8.8", "blocked", "8.8"},
           {"game=knight&misere=yes", "misere", "yes"},
           {"game=knight&misere=1&at=5.5,6.6", "misere", "1"},
           {"game=knight&move=all", "move", "all"},
           {"game=knight&at=5.5&play=5.5-6.7", "play", "5.5-6.7"},
           {"game=knight&at=5.5&play=4.4-2.3", "play", "4.4-2.3"},
           {"game=knight&at=5.5,8.8&play=5.5-3.4_3.4-2.2", "play", "3.4-2.2"},
           {"game=knight&at=5.5,6.7&move=one&play=5.5-3.4_6.7-5.5", "play", "5.5-3.4_6.7-5.5"},
           {"game=rook&blocked=8.4&play=8.8-8.2", "play", "8.8-8.2"},
           {"game=leaper&steps=1.-1", "steps", "1.-1"},
           {"game=leaper&steps=-1", "steps", "-1"},
           {"game=lines&k=4", "k", "4"},
           {"game=lines&o=1.1,1.1&x=2.2", "o", "1.1"},
           {"game=lines&o=1.1&x=1.1", "x", "1.1"},
           {"game=lines&x=1.1", "x", "1.1"},
           {"game=lines&turn=y", "turn", "y"},
           {"game=lines&o=1.1,1.2,1.3&x=2.1,2.2,3.3", "o", "1.1,1.2,1.3"},
           {"game=lines&o=1.1,1.2,1.3,3.1,3.2,3.3&turn=x", "o", "3.1,3.2,3.3"},
           {"game=lines&play=2.2,2.2", "play", "2.2"},
           {"game=lines&play=1.1,2.1,1.2,2.2,1.3,3.3", "play", "3.3"},
           {"game=lines&play=1.1&redo=1.1", "redo", "1.1"},
       }) {
    const std::string fault = faultOf(bad.link);
    INFO(bad.link, " gave ", fault);
    CHECK(fault.starts_with(std::string(bad.key) + ": "));
    CHECK(fault.contains(bad.value));
  }
  CHECK(faultOf("game=leaper").starts_with("steps: "));
  CHECK(faultOf("knight").contains("knight"));
  CHECK(faultOf("https://example.org/?game=knight").contains("#"));
}

TEST_CASE("each limit is accepted, and one past it is refused with the limit") {
  CHECK(faultOf("game=knight&board=1000x1000&at=" + repeated("9.9", 1000)) == "");
  CHECK(faultOf("game=knight&board=1001x2").contains("1000x1000"));
  CHECK(faultOf("game=knight&board=99999999999x99999999999").contains("1000x1000"));
  CHECK(faultOf("game=knight&at=" + repeated("5.5", 1001)).contains("limit of 1000"));
  CHECK(faultOf("game=leaper&steps=" + repeated("0.-1", 64)) == "");
  CHECK(faultOf("game=leaper&steps=" + repeated("0.-1", 65)).contains("limit of 64"));
  CHECK(faultOf("game=leaper&steps=-2147483648.-2147483648").contains("limit of 1000"));
  CHECK(faultOf("game=lines&board=16x16") == "");
  CHECK(faultOf("game=lines&board=16x17").contains("limit of 256"));
  CHECK(faultOf("game=lines&board=65536x65536x65536x65536").contains("limit of 256"));
  CHECK(faultOf("game=lines&board=3x3x3x3x3") == "");
  CHECK(faultOf("game=lines&board=2x2x2x2x2x2").contains("limit of 5"));
  CHECK(faultOf("game=knight" + std::string(kMaxLinkBytes - 11, ' ')) == "");
  CHECK(faultOf("game=knight" + std::string(kMaxLinkBytes - 10, ' ')).contains("1 MB"));
}

TEST_CASE("a long game can be stepped through in any order") {
  Record record(gameOf("game=king&board=1x300"));
  while (!record.now()->outcome()) {
    REQUIRE(record.play(record.now()->moves()->front()).has_value());
  }
  for (const int ply : {0, 299, 64, 63, 128, 200}) {
    record.goTo(ply);
    CHECK(record.now()->link().get("at") == "1." + std::to_string(300 - ply));
    CHECK(Record::open(record.link())->length() == 299);
  }
  // The move that was played there goes along the line, and cuts nothing off.
  REQUIRE(record.play("1.100-1.99").has_value());
  CHECK(record.ply() == 201);
  CHECK(record.length() == 299);
}

TEST_CASE("a list has exactly the items that splitting it gives") {
  Random random(1);
  const auto textOf = [&](int most) {
    std::string text;
    for (int left = random.below(most + 1); left > 0; --left) {
      text += random.pick<std::string>({"a", "a", "b", ",", " "});
    }
    return text;
  };
  int found = 0;
  for (int round = 0; round < 5000; ++round) {
    const std::string list = textOf(9);
    const std::string item = textOf(3);
    const bool isPart = std::ranges::contains(split(list, ','), item);
    CHECK_MESSAGE(lists(list, item) == isPart, list, " has ", item);
    found += isPart;
  }
  CHECK(found > 500);
}

TEST_CASE("a JSON object keeps the order of its keys, and moves its values as it grows") {
  Json json = parseJson(R"({"z":[1,2]})");
  const Json* item = &json["z"][0];
  for (const char* key : {"y", "x", "w", "v", "y", "u"}) {
    json[key] = json.size();
  }
  CHECK(&json["z"][0] == item);
  CHECK(writeJson(json) == R"({"z":[1,2],"y":5,"x":2,"w":3,"v":4,"u":5})");
}

TEST_CASE("UTF-8 is read back as it was written, and other encodings are refused where they show") {
  CHECK(decodeUtf8("aľ€😀") == U"aľ€😀");
  CHECK(encodeUtf8(U"aľ€😀") == "aľ€😀");
  CHECK(lettersOf("aľ€😀") == std::vector<std::string_view>{"a", "ľ", "€", "😀"});
  CHECK(checkEncoding("aľ€😀\uFFFD").has_value());
  // Windows-1250, cut short, too long a form, half of a pair, and past the last character.
  for (const std::string bad : {"\xBE", "\xE2\x82", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    CHECK_FALSE(isUtf8(bad));
    CHECK(decodeUtf8(bad + "x") == U"\uFFFDx");
    CHECK(checkEncoding("n = 1\n# č" + bad).error().origin().at == Location{2, 4});
  }
  CHECK(checkEncoding({"n\0=\0", 4}).error().origin().at == Location{1, 2});
}

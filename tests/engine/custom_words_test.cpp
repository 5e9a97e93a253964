#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include "app_driver.hpp"
#include "core/json.hpp"
#include "core/resource.hpp"
#include "core/text.hpp"
#include "families/custom/family.hpp"
#include "families/custom/look.hpp"
#include "language/parser.hpp"
#include "language/syntax.hpp"
#include "positions.hpp"

namespace vidlicka {
namespace {

std::string plainly(const Message& message, std::string_view language = "en") {
  return replaceAll(say(message, *findLanguage(language)), "\u00A0", " ");
}

std::string labelIn(std::string_view text, const std::string& moves, std::string_view language = "en") {
  return plainly(gameOf(ruleTextLink(text) + "&play=" + moves)->lastMoveLabel(), language);
}

std::string rulesIn(std::string_view text, std::string_view language = "en") {
  return plainly(gameOf(ruleTextLink(text))->rules(), language);
}

const std::string kToldMatches = R"(title "Matches" sk "Zápalky"
n = 13
tell take "{player} takes {k} {k: match, matches}, leaving {rest}."
  sk "{player} berie {k} {k: zápalku, zápalky, zápaliek}."
move take for k in [1, 3, 5] let rest = n - k: n = rest
button take "take {k} of {n}" sk "vziať {k}"
say en "{n} {n: is, are} left" cs "zbývá {n}"
require n >= 0)";

TEST_CASE("an author's words come in the reader's language, with the forms that suit their numbers") {
  const auto statusOf = [](const std::string& keys) {
    return AppDriver(ruleTextLink(kToldMatches) + keys).status();
  };
  CHECK(
      statusOf("&opponent=human&play=take.3&players=Kika,Andrej&lang=sk").contains("Kika berie 3 zápalky."));
  CHECK(statusOf("&opponent=human&play=take.5&lang=sk").contains("Hráč 1 berie 5 zápaliek."));
  CHECK(statusOf("&opponent=human&play=take.1&lang=cs").contains("Hráč 1 takes 1 match, leaving 12."));
  const std::string againstComputer = statusOf("&play=take.3,take.5");
  CHECK(againstComputer.contains("Your player takes 3 matches, leaving 10."));
  CHECK(againstComputer.contains("omputer takes 5 matches, leaving 5."));
  CHECK(labelIn(kToldMatches, "take.3", "sk") == "vziať 3");

  const GamePtr game = gameOf(ruleTextLink(kToldMatches));
  CHECK(plainly(game->title(), "sk") == "Zápalky");
  CHECK(plainly(game->title(), "cs") == "Matches");
  CHECK(plainly(game->scene({}).notes.front().words, "cs") == "zbývá 13");
  CHECK(plainly(game->scene({}).notes.front().words, "sk") == "13 are left");
  const GamePtr named = gameOf(ruleTextLink(R"(players "Cop", "Thief" sk "Policajt", "Zlodej")"
                                            "\nn = 1\nmove go: n = 0"));
  CHECK(plainly(named->waiterName(), "sk") == "Zlodej");
}

TEST_CASE("a move's words may use items, words and lists, and one that fails leaves the usual label") {
  CHECK(labelIn("xs = [4, 9]\nmove cut for x in xs for k in 1..x-1: replace x by k, x - k\n"
                "button cut \"{x} of {xs} to {k - x}\"",
                "cut.2.2") == "9 of 4, 9 to −7");
  CHECK(labelIn("s = \"\"\nmove put for c in [\"red\", \"blue\"]: s = c\nbutton put \"paint it {c}\"",
                "put.2") == "paint it blue");
  CHECK(labelIn("n = 1\nmove go: n -= 1\nwin if n = 0\nbutton go \"{5 div (n - 1)}\"", "go") == "go");
}

TEST_CASE("the student's own move is told in a sentence") {
  const auto statusOf = [](const std::string& text, const std::string& keys) {
    return replaceAll(AppDriver(ruleTextLink("n = 20\n" + text + "\nrequire n >= 0") + keys).status(),
                      "\u00A0", " ");
  };
  const std::string take = "move take for k in 1..4: n -= k";
  CHECK(statusOf(take + "\ntell take \"{player} {you: berieš, berie} {k}.\"", "&play=take.4,take.1&lang=sk")
            .starts_with("Ty berieš 4. Počítač berie 1."));
  CHECK(statusOf(take, "&play=take.4,take.1&lang=sk").starts_with("Berieš 4. Počítač berie 1."));
  CHECK(statusOf("move ber for k in 1..4: n -= k", "&play=ber.4,ber.1&lang=sk")
            .starts_with("Hráš „ber 4“. Počítač hrá „ber 1“."));
  CHECK(statusOf("you = 2\n" + take + "\ntell take \"{you: a, b, c}\"", "&play=take.4,take.1")
            .starts_with("b b"));
}

TEST_CASE("an ending says why, with the values of the last position") {
  const auto ending = [](const std::string& play) {
    const std::string text(askResource("library/fraction").value());
    return plainly(gameOf(ruleTextLink(text) + "&play=" + play)->prompt({}));
  };
  CHECK(ending("write.1.1,write.2.3,write.3.2,write.4.5") == "As a decimal, 13/25 ends.");
  CHECK(ending("write.1.1,write.2.3,write.3.2,write.4.7") == "As a decimal, 13/27 never ends.");
  const std::string failing = "n = 1\nmove take if n > 0: n -= 1\nlose if stuck because \"{1 div n}\"";
  CHECK(plainly(gameOf(ruleTextLink(failing) + "&play=take")->prompt({})) == "No move is left.");
  CHECK(faultOf(ruleTextLink("n = 1\nmove go: n = 0\nwin if n = 0 because \"{m}\"")).contains("line 3"));
}

TEST_CASE("a list without brackets is refused with the list as it should be") {
  const auto fault = [](const std::string& clauses) {
    return faultOf(ruleTextLink("n = 9\nmove take " + clauses + ": n -= k"));
  };
  for (const char* typed : {"1, 2, 4", "1 2 4", "1, 2 or 4", "1, 2 alebo 4"}) {
    CHECK_MESSAGE(fault(std::string("for k in ") + typed).contains("square brackets: [1, 2, 4]"), typed);
  }
  CHECK(fault("for k in 1, n").contains("square brackets: [1, n]"));
  CHECK(fault("for k in 1 .. 4") == "");
  CHECK(fault("for k in [2 alebo 3]").contains("a comma or “]” belongs here"));
  CHECK(faultOf(ruleTextLink("n = 9\nmove four: n - 4")).contains("“-=” belongs here"));
  CHECK(fault("for k in 1..n if k in 1, 4").contains("square brackets: [1, 4]"));
  CHECK(fault("for k in 1..3, 5").contains("(1..3) + [5]"));
  CHECK(fault("for k in 1..3, j in 1..2").contains("another “for”"));
}

TEST_CASE("every example opens in the reader's language alone, as the same game") {
  AppDriver driver("game=custom&show=editor&lang=sk&answers=0");
  for (const Json& topic : parseJson(askResource("library/examples").value())) {
    for (const Json& example : topic["games"]) {
      const std::string name = example["file"];
      INFO(name);
      const GamePtr original = gameOf(ruleTextLink(askResource("library/" + name).value()));
      const std::string text = language::print(
          custom::inOneLanguage(custom::rulesOf(*original)->source().text, *findLanguage("sk")));
      const GamePtr opened = gameOf(ruleTextLink(text));
      CHECK(plainly(opened->rules(), "en") == plainly(original->rules(), "sk"));
      CHECK(opened->moves().value() == original->moves().value());
      CHECK(custom::Source::read(text, example.value("set", "")).has_value());
    }
  }
  driver.act("open");
  driver.act("example-half");
  CHECK(driver.key("text").starts_with("title \"Najviac polovica\"\nabout \"V ťahu"));
  CHECK(driver.find("amount-1") == nullptr);
  CHECK_FALSE(driver.app.view().stage->isStale);
  driver.act("rule-text", "n = ");
  CHECK(driver.app.view().stage->isStale);
}

TEST_CASE("a move's button shows what it would do while it is pointed at") {
  AppDriver driver(ruleTextLink("n = 3\nmove times for k in 2..3: n *= k\nwin if n > 99"));
  const auto nextAt = [&](const std::string& id) {
    handleEvent(driver.app, R"({"type":"point","now":0,"id":")" + id + "\"}");
    return driver.scene().readouts.front().next;
  };
  CHECK(nextAt("option-2") == "9");
  CHECK(nextAt("") == "");
}

TEST_CASE("faults in an author's words name their place") {
  const auto fault = [](const std::string& line) {
    return faultOf(ruleTextLink("n = 3\nmove take for k in 1..n: n -= k\n" + line));
  };
  CHECK(fault(R"(tell tak "a")").contains("line 3, column 6: there is no move “tak”. The nearest is “take”"));
  CHECK(fault(R"(tell take "a {j}")").contains("line 3, column 15"));
  CHECK(fault(R"(button take "{k: one}")").contains("two forms"));
  CHECK(fault(R"(title "A" de "B")").contains("“de” is not a language"));
  CHECK(fault(R"(say sk "A" sk "B")").contains("already have a text"));
  CHECK(fault("tell take \"a\"\ntell take \"b\"").contains("only once"));
  CHECK(fault("tell = 3\nbutton = tell") == "");
}

TEST_CASE("an author's words are printed as they were read") {
  const std::string printed = language::print(language::parseRules(kToldMatches).value());
  CHECK(printed.contains(R"(sk "{player} berie {k} {k: zápalku, zápalky, zápaliek}.")"));
  CHECK(language::print(language::parseRules(printed).value()) == printed);
}

TEST_CASE("without words of its own, a move is told by what its player saw, and not by places") {
  CHECK(labelIn("xs = [7, 5]\nmove take for i in places(xs) for k in 1..xs[i]: xs[i] -= k", "take.2.2") ==
        "take 5 → 3");
  CHECK(labelIn("xs = [7, 5]\nmove split for x in xs for k in 1..x-1: replace x by k, x - k", "split.1.2") ==
        "split 7 → 2, 5");
  CHECK(labelIn("xs = [7, 5, 7]\nmove take for i in places(xs): xs = xs[1..i-1] + xs[i+1..len(xs)]",
                "take.3") == "take 7");
  CHECK(labelIn("d = [0, 0]\nshow d as cards with 0: \"?\"\nmove write for i in places(d) if d[i] = 0 for x "
                "in 1..9: d[i] = x",
                "write.2.7") == "write 7");
  CHECK(labelIn("d = [0, 0]\nshow d as cards with 0: \"\", 1: \"O\"\nmove pick for i in places(d) if d[i] = "
                "0: d[i] = 1",
                "pick.2") == "pick 2");
  CHECK(labelIn("b = [[1, 0]]\nmove go for r, c in cells(b) if b[r, c] = 1 for s, d in cells(b) if d > c: "
                "b[r, c] = 0; b[s, d] = 1",
                "go.1.1.1.2") == "go (1, 1) → (1, 2)");
  CHECK(labelIn("s = \"\"\nmove put for c in [\"red\", \"blue\"]: s = c", "put.1") == "put red");
}

TEST_CASE("simple rules are put into sentences, and no others") {
  CHECK(rulesIn("n = 9\nmove take for k in [2, 3]: n -= k\nrequire n >= 0") ==
        "In a turn, take 2 or 3. Whoever cannot move loses.");
  CHECK(rulesIn("n = 9\nmove take for k in 1..min(n, 3): n -= k\nlose if stuck", "sk") ==
        "V ťahu vezmi 1, 2 alebo 3. Kto nemá ťah, vyhráva.");
  CHECK(rulesIn("n = 1\nmove times for k in 2..9: n = n * k\nwin if n > 1000") ==
        "In a turn, multiply the number n by 2 to 9. You win if after your move the number n is more than "
        "1000.");
  CHECK(rulesIn("goal = 23\nn = 0\nmove add for k in 1..2: n += k\nmove jump: n += 5\nrequire n <= goal") ==
        "In a turn, increase the number n by 1 or 2. Or increase the number n by 5. A move is allowed only "
        "if after it "
        "the number n is at most 23. Whoever cannot move loses.");
  for (const char* text :
       {"n = 9\nmove take for k in 1..n if k | n: n -= k",
        "n = 9\nmove take for k in 1..2: n -= 2k\nrequire n > 0", "n = 9\nmove take: n -= 1\nwin if even(n)",
        "n = 9\nmove take: n -= 1; player = 1\nrequire n > 0"}) {
    CHECK_MESSAGE(rulesIn(text).starts_with("The author has not put the rules into words."), text);
  }
}

TEST_CASE("the author is asked for the words that students would miss") {
  const std::string text =
      "n = 9\nlead = -3\nshow n as heaps\nmove take for k in 1..n if k | n: n -= k; lead += k\n";
  CHECK(plainly(gameOf(ruleTextLink(text))->scene({}).notes.front().words, "sk") == "náskok: −3");
  const auto editor = [](const std::string& rules) {
    return AppDriver(ruleTextLink(rules) + "&show=editor").page;
  };
  const std::string bare = editor(text);
  CHECK(bare.contains("Put the rules into words"));
  CHECK(bare.contains("The picture does not show lead"));
  const std::string worded = editor(text + "about \"Take a divisor.\"\nsay \"You lead by {lead}\"");
  CHECK_FALSE(worded.contains("Put the rules into words"));
  CHECK_FALSE(worded.contains("The picture does not show"));
}

TEST_CASE("every rule file has a title, rules and a sentence for each move, in each language") {
  Random random(21);
  int files = 0;
  for (const char* folder : {"/web/library", "/web/problems"}) {
    for (const auto& file : std::filesystem::directory_iterator(PROJECT_ROOT + std::string(folder))) {
      if (file.path().extension() != ".game") continue;
      ++files;
      const std::string name = file.path().stem().string();
      INFO(name);
      std::ifstream stream(file.path());
      GamePtr game = gameOf(ruleTextLink(std::string(std::istreambuf_iterator<char>(stream), {})));
      const language::RuleText& text = custom::rulesOf(*game)->source().text;
      CHECK_FALSE(text.title.empty());
      CHECK(text.about.size() == languages().size());
      CHECK(static_cast<const custom::CustomLook&>(*game->variant().look).wordsWanted(*game).empty());
      for (const language::MoveRule& move : text.moves) {
        CHECK(move.tell.size() == languages().size());
        const bool hasLabel = !move.button.empty() || hasTranslation("label." + move.label.spelling);
        CHECK(hasLabel);
      }
      for (int ply = 0; ply < 6 && !game->outcome(); ++ply) {
        game = game->play(random.pick(game->legalMoves().value())).value();
        const std::string told = plainly(game->lastMoveTold("name.computer"), "sk");
        CHECK(told.ends_with('.'));
      }
    }
  }
  CHECK(files > 50);
}

}  // namespace
}  // namespace vidlicka

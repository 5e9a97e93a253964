#include <doctest/doctest.h>

#include <set>
#include <string>

#include "app_driver.hpp"
#include "claims.hpp"
#include "course/course.hpp"
#include "exercises/formula/formula_words.hpp"
#include "language/parser.hpp"
#include "student.hpp"

namespace vidlicka {
namespace {

const std::string kMatches = "game=heaps&heaps=20&take=1,3,4";

std::string labelOf(AppDriver& driver, const std::string& id) {
  const Widget* widget = driver.find(id);
  return widget != nullptr ? driver.words(widget->label) : "";
}

TEST_CASE("a claim is built from menus, read back, refuted and mended") {
  AppDriver driver(kMatches + "&task=claim");
  CHECK(driver.status() == "Build a condition from the menus, or type it.");
  driver.act("divisor-1", "7");
  CHECK(driver.find("check")->disabled);
  driver.act("remainder-1-0");
  CHECK(driver.key("formula") == "n mod 7 in [0]");
  CHECK(driver.status().ends_with("press Check."));
  CHECK(driver.find("exhibit") == nullptr);
  driver.act("check");
  CHECK(driver.status() == "Not so. The smallest counterexample is n\u00A0=\u00A02.");
  CHECK(labelOf(driver, "exhibit").ends_with("But every move leads where the opponent wins: to 1."));
  // The table shows the claim, and not the truth.
  CHECK(driver.scene().layer->tone(7) == Tone::Loss);
  CHECK(driver.scene().layer->tone(9) == Tone::Win);
  CHECK(driver.wordsAt("9").contains("not lost, you say"));
  // The counterexample is played on this screen, so the formula is one tap away.
  const std::string link = driver.link();
  driver.act("play-from-here");
  CHECK(driver.app.view().game->link().text() == "game=heaps&heaps=2&take=1,3..4");
  CHECK(driver.link() == link);
  driver.act("edit");
  CHECK(driver.status().starts_with("Not so."));

  driver.open(driver.link());
  driver.act("remainder-1-2");
  CHECK(labelOf(driver, "reading").ends_with("exactly when n leaves remainder 0 or 2 on division by 7."));
  driver.act("check");
  CHECK(driver.status() == "Right. It is true in every position of this game.");
  CHECK(labelOf(driver, "case-5") == "If n leaves remainder 6 on division by 7,");
  driver.open(driver.find("try-all")->target->text());
  CHECK(driver.status() == "Right. It is proved for all numbers.");
}

TEST_CASE("a counterexample on another board takes the table's place") {
  AppDriver driver("game=knight&task=claim&all=1");
  driver.act("divisor-1", "4");
  driver.act("remainder-1-1");
  driver.act("remainder-1-2");
  driver.act("add-test");
  driver.act("check");
  CHECK(driver.key("formula") == "row mod 4 in [1, 2] and column mod 4 in [1, 2]");
  CHECK(driver.status().ends_with("(1,\u00A03) on the 1×3 board."));
  CHECK(labelOf(driver, "reading").contains("the row leaves remainder 1 or 2"));
  CHECK(driver.scene().board.name() == "1x3");
  CHECK(driver.wordsAt("1.3").contains("the game is over"));
  // A finished game has nothing to play.
  CHECK(driver.find("play-from-here") == nullptr);
  driver.act("flip-board");
  CHECK(driver.scene().board.name() == "8x8");
}

TEST_CASE("a typed formula is kept as typed, and its fault is shown in place") {
  AppDriver driver("game=heaps&heaps=3,4,5&task=invariant");
  driver.act("way", "typed");
  driver.act("formula", "A xor b xor d = 0");
  CHECK(driver.find("formula")->error.origin().at->column == 13);
  driver.act("formula", "Even(a + b + c)");
  driver.act("check");
  CHECK(driver.key("formula") == "Even(a + b + c)");
  CHECK(driver.status().starts_with("Not so."));
  // The student keeps the invariant, so the computer begins.
  driver.act("play-from-here");
  driver.settle(5);
  CHECK(driver.app.view().game->ply() == 1);
  driver.act("edit");
  driver.act("formula", "a + b + c = 0");
  driver.act("check");
  CHECK(driver.status().contains("it says nothing yet about the start"));
  driver.act("formula", "a xor b = c");
  driver.act("check");
  CHECK(driver.status().starts_with("Right."));
  driver.act("way", "menus");
  CHECK(driver.key("formula") == "a xor b = c");
  driver.act("clear-formula");
  CHECK(driver.find("subject-1") != nullptr);
}

TEST_CASE("an own game's counterexample is reached by moves, or by other start values") {
  const std::string race =
      linkOfRules("target = 23\ntotal = 0\nmove add for k in 1..5: total += k\nrequire total <= target");
  AppDriver driver(race + "&task=claim");
  driver.act("subject-1", "target - total");
  driver.act("divisor-1", "5");
  driver.act("remainder-1-0");
  driver.act("check");
  driver.act("play-from-here");
  CHECK(driver.app.view().game->link().get("play").starts_with("add.3"));
  driver.open(driver.link() + "&all=1");
  driver.act("play-from-here");
  CHECK(driver.app.view().game->link().get("set") == "target:5,total:0");
  driver.act("edit");
  driver.act("divisor-1", "6");
  driver.act("check");
  CHECK(driver.status() == "Right. It is proved for all numbers.");
}

TEST_CASE("the field asks what a formula means that school reads differently") {
  AppDriver driver("game=heaps&heaps=20&take=1,2&task=claim");
  driver.act("way", "typed");
  driver.act("formula", "n = 0 mod 3");
  driver.act("check");
  CHECK(driver.status().starts_with("As it is written"));
  driver.act("reading-2");
  driver.act("check");
  CHECK(driver.key("formula") == "n = (0 mod 3)");
  CHECK(driver.find("readings") == nullptr);
  CHECK(driver.status().starts_with("Not so."));
  driver.act("formula", "n = 0 mod 3");
  driver.act("reading-1");
  driver.act("check");
  CHECK(driver.key("formula") == "n mod 3 = 0");
  CHECK(driver.status().starts_with("Right."));
}

TEST_CASE("the field goes on showing the student's words, and the link has the plain language") {
  Student student("game=king&task=claim&lang=sk");
  student.act("way", "typed");
  student.act("formula", "riadok je nepárny a stĺ");
  CHECK(student.key("formula") == "riadok je nepárny a stĺ");
  CHECK(student.words(student.find("formula")->error).starts_with("1. riadok, 21. znak"));
  student.act("formula", "riadok je nepárny\nstĺpec je nepárny");
  CHECK(student.find("check")->disabled);
  student.act("reading-1");
  CHECK(student.key("formula") == "odd(row) and odd(column)");
  student.act("formula", "riadok aj stĺpec sú nepárne");
  CHECK(student.key("formula") == "odd(row) and odd(column)");
  CHECK(student.find("formula")->value == "riadok aj stĺpec sú nepárne");
  student.act("check");
  CHECK(student.announcedSolved());
}

TEST_CASE("the fields for sizes and for many heaps read a student's words too") {
  Student sizes("game=heaps&heaps=20&take=1,2&task=when&side=second");
  sizes.act("when", "n = 0 mod 3");
  CHECK(sizes.find("readings") != nullptr);
  sizes.act("when", "n je násobok 3");
  CHECK(sizes.key("when") == "3 | n");
  CHECK(sizes.find("when")->value == "n je násobok 3");
  sizes.act("check");
  CHECK(sizes.announcedSolved());

  Student heaps("game=heaps&heaps=3,4&take=1&task=claim&anycount=1");
  heaps.act("formula", "sum(heaps) je párne");
  CHECK(heaps.key("formula") == "even(sum(heaps))");
}

TEST_CASE("the examples beside the field can be typed into it") {
  for (const char* game : {"game=knight", "game=heaps&heaps=3,4", "problem=stairs&step=3"}) {
    for (const Language& language : languages()) {
      const bool isProblem = std::string_view(game).starts_with("problem");
      Student student(std::string(game) + (isProblem ? "" : "&task=claim") +
                      "&lang=" + std::string(language.code));
      student.act("way", "typed");
      const std::string help = replaceAll(
          replaceAll(replaceAll(labelOf(student, "formula-help"), "„", "\""), "“", "\""), "”", "\"");
      const std::vector<std::string_view> pieces = split(help, '"');
      for (const size_t example : {1, 3, 5}) {
        student.act("formula", std::string(pieces.at(example)));
        CHECK_MESSAGE(student.find("reading") != nullptr, help);
      }
    }
  }
}

TEST_CASE("another formula exercise has other rules, and another heap's table too") {
  for (const char* link :
       {"game=heaps&heaps=20&take=1,2&task=claim&all=1&title=Mine", "game=king&task=invariant",
        "game=heaps&heaps=3,4,5&task=invariant", "game=heaps&heaps=14&take=1,2&task=table"}) {
    Student student(link);
    std::set<std::string> seen{student.key("game") + student.key("take")};
    for (int press = 0; press < 4; ++press) {
      const std::string before = student.key("game") + student.key("take");
      student.act("another");
      INFO(link, " became ", student.link());
      CHECK(student.alert() == "");
      CHECK(student.key("title") == "");
      CHECK(student.key("game") + student.key("take") != before);
      seen.insert(student.key("game") + student.key("take"));
    }
    CHECK(seen.size() > 2);
  }
}

TEST_CASE("another mirror exercise has another board, and another strategy can reach its goal") {
  Student mirror("game=place&board=3x3&piece=king&task=reply");
  mirror.act("another");
  CHECK(mirror.key("task") == "reply");
  CHECK(mirror.key("board") != "3x3");

  Student rules("game=lines&play=2.2,1.2&task=strategy&goal=win&rules=win,block");
  const std::string before = rules.game().symmetryClass();
  rules.act("another");
  CHECK(rules.game().symmetryClass() != before);
  CHECK(rules.key("rules") == "");
  CHECK(rules.game().solve({}).verdict.value != Value::Draw);
}

TEST_CASE("a right formula can be played against") {
  Student student("game=heaps&heaps=20&take=1,2&task=claim&formula=3%20%7C%20n");
  student.act("play");
  student.settle(5);
  CHECK(student.key("play") == "take.1.2");
  student.play("take.1.1");
  CHECK(student.key("play") == "take.1.2,take.1.1,take.1.2");
  student.checkReload();
  student.act("edit");
  CHECK(student.hears("Right."));
}

TEST_CASE("an invariant that misses the real game, or only says whose turn it is, solves nothing") {
  Student small("problem=black-and-white&step=3");
  small.giveArgument(Link().set("formula", "even(a) and even(b) and a < 7 and b < 9"));
  CHECK(small.hears("does not settle the real one"));
  CHECK(small.find("then") == nullptr);
  small.giveArgument(loadProblem("black-and-white").value()->steps.back().solution);
  CHECK(small.find("then") != nullptr);

  Student parity(linkOfRules("n = 6\nmove take for k in [1, 3]: n -= k\nrequire n >= 0") + "&task=invariant");
  for (const char* empty :
       {"player = 1", "player = 1 and n >= 0", "player = 1 and n != 3", "player = 1 and n != 2"}) {
    parity.giveArgument(Link().set("formula", empty));
    CHECK(parity.hears("only says whose turn it is"));
    CHECK_FALSE(parity.announcedSolved());
  }
  for (const char* reason : {"even(n)", "player = 1 and even(n)"}) {
    parity.giveArgument(Link().set("formula", reason));
    CHECK(parity.announcedSolved());
  }
  // The moves do not matter here either, but the numbers say why.
  Student race(linkOfRules("a = 3\nb = 4\nmove left if player = 1: a -= 1\nmove right if player = 2: b -= 1\n"
                           "require a >= 0 and b >= 0") +
               "&task=invariant");
  race.giveArgument(Link().set("formula", "player = 1 and a <= b"));
  CHECK(race.announcedSolved());
}

TEST_CASE("an open task marks no formula, and a game without numbers has no such task") {
  AppDriver driver(kMatches + "&task=claim&answers=0&formula=even(n)");
  CHECK(driver.status().contains("keeps its answer"));
  CHECK(driver.find("exhibit") == nullptr);
  CHECK(AppDriver("game=lines&task=claim").alert().contains("no numbers"));
}

TEST_CASE("who wins: the right answer leads on to the arguments that suit the game") {
  Student heaps(kMatches + "&task=who&answer=mover");
  CHECK(heaps.find("argue-claim") == nullptr);
  heaps.playToTheEnd();
  CHECK(heaps.find("argue-claim")->target->get("heaps") == "20");
  CHECK(heaps.find("argue-invariant") != nullptr);
  CHECK(heaps.find("argue-strategy") != nullptr);

  Student lines("game=lines&play=2.2,1.1&task=who&answer=draw");
  lines.playToTheEnd();
  CHECK(lines.find("argue-claim") == nullptr);
  CHECK(lines.find("argue-strategy")->target->get("goal") == "not-lose");
}

TEST_CASE("a formula is read back in words") {
  const auto read = [](const char* text, const char* language) {
    return say(formula::conditionWords(language::parseExpression(text).value()), *findLanguage(language));
  };
  CHECK(read("n mod 7 in [0, 2]", "sk") == "n dáva po delení 7 zvyšok 0 alebo 2");
  CHECK(read("not 3 | a + b", "cs") == "a + b není násobek čísla 3");
  CHECK(read("a - b mod 3 = 0 or a = b mod 3", "en") == "a - (b mod 3) is 0, or a is (b mod 3)");
  CHECK(read("0 < a <= b or odd(a) and (a = 1 or b mod 2 != 1)", "en") ==
        "(0 is less than a and a is at most b), or (a is odd and (a is 1, or b does not leave remainder 1 on "
        "division by 2))");
}

}  // namespace
}  // namespace vidlicka

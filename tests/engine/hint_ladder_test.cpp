#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "app_driver.hpp"
#include "core/text.hpp"

using namespace vidlicka;

namespace {

// Presses the button for as long as it gives another.
std::vector<std::string> allHintsOf(AppDriver& driver) {
  std::vector<std::string> hints;
  while (hints.size() < 20 && !driver.find("ladder")->disabled) {
    driver.act("ladder");
    const std::string hint = driver.words(driver.find("ladder-hint")->label);
    hints.push_back(replaceAll(hint.substr(hint.find(": ") + 2), "\u00A0", " "));
  }
  return hints;
}

std::string joinedHintsOf(const std::string& link) {
  AppDriver driver(link);
  return join(allHintsOf(driver), "\n");
}

}  // namespace

TEST_CASE("the hints climb from small cases, by remainders and by 7, to a rule that the exercise takes") {
  AppDriver driver("game=heaps&heaps=20&take=1,3,4&task=claim&all=1");
  CHECK(driver.find("ladder-hint") == nullptr);
  const std::vector<std::string> hints = allHintsOf(driver);
  REQUIRE(hints.size() == 5);
  CHECK(hints[0].contains("from 0 to 15"));
  CHECK(hints[1].contains("0, 2, 7, 9, 14, 16"));
  CHECK(hints[2] == "Look at remainders after division.");
  CHECK(hints[3].starts_with("Divide by 7."));
  const std::string opening = "The player to move loses exactly when ";
  REQUIRE(hints[4].starts_with(opening));
  CHECK(driver.find("ladder-told")->children.size() == 5);

  const std::string rule = hints[4].substr(opening.size(), hints[4].size() - opening.size() - 1);
  driver.open(Link(*driver.app.link()).set("formula", rule).text());
  CHECK(driver.status() == "Right. It is proved for all numbers.");
  CHECK(driver.find("ladder") == nullptr);
}

TEST_CASE("every kind of argument has hints of its own kind") {
  const std::string heap = "game=heaps&heaps=21&take=1..3";
  CHECK(joinedHintsOf(heap + "&task=invariant").contains("Play so that after each of your moves, n"));
  CHECK(joinedHintsOf(heap + "&task=claim&prove=1").ends_with("I take 3."));
  CHECK(joinedHintsOf(heap + "&task=strategy&side=second")
            .contains("Whoever begins can win.\nLook at remainders"));
  const std::string sizes = joinedHintsOf(heap + "&task=when&vary=n:1..20");
  CHECK(sizes.contains("player 1 wins these: 1, 2, 3, 5"));
  CHECK(sizes.contains("The winner is player 1 exactly when"));
  CHECK(joinedHintsOf("game=place&board=4x4&tile=1x2&task=reply")
            .ends_with("Answer by a mirror in the centre."));
  CHECK(joinedHintsOf("game=knight&board=4x4&at=3.3,4.4&task=claim")
            .ends_with("all(lost(r, c) for r, c in pieces)"));
  CHECK(joinedHintsOf("game=lines&task=strategy").contains("Nobody can force a win"));
}

TEST_CASE("once the formula is right, the hints are about its cases") {
  AppDriver driver("game=heaps&heaps=10&take=1,2&task=claim&prove=1&formula=n%20mod%203%20%3D%200");
  const std::vector<std::string> hints = allHintsOf(driver);
  REQUIRE(hints.size() == 2);
  CHECK(hints.front().starts_with("For each case"));
}

TEST_CASE("a hint makes room once the student works on, and its search can be stopped") {
  AppDriver driver("game=heaps&heaps=20&take=1,2&task=when", {.workers = 1});
  Oracle& oracle = driver.app.context().oracle;
  CHECK(oracle.wanted().empty());
  driver.act("ladder");
  driver.act("ladder-stop");
  CHECK(oracle.wanted().empty());
  driver.act("ladder");
  REQUIRE(oracle.wanted().size() == 1);
  oracle.runHere(oracle.wanted().front(), 10);
  driver.settle();
  CHECK(driver.words(driver.find("ladder-hint")->label).starts_with("Hint 1 of 5: Solve the small games"));
  driver.act("when", "even(n)");
  CHECK(driver.find("ladder-hint") == nullptr);
  CHECK(driver.find("ladder-told")->children.size() == 1);
}

TEST_CASE("an open task has no hints, and an embed only where it asks for them") {
  const std::string exercise = "game=heaps&heaps=20&take=1,2&task=claim";
  CHECK(AppDriver(exercise + "&answers=0").find("ladder") == nullptr);
  CHECK(AppDriver(exercise + "&answers=0&embed=1&controls=hint").find("ladder") == nullptr);
  CHECK(AppDriver(exercise + "&embed=1").find("ladder") == nullptr);
  CHECK(AppDriver(exercise + "&embed=1&controls=hint").find("ladder") != nullptr);
}

TEST_CASE("the answer key solves an argument that the teacher has not") {
  AppDriver driver("game=heaps&heaps=20&take=1,3,4&task=claim");
  driver.act("add-to-sheet");
  driver.open("game=place&board=4x4&tile=1x2&task=reply");
  driver.act("add-to-sheet");
  driver.open("mysheet=key");
  const std::string formula = driver.words(driver.find("key-1")->label);
  CHECK(formula.contains("loses exactly when n leaves remainder 0 or 2 on division by 7."));
  CHECK(formula.contains("remainder 4 on division by 7, I take 4."));
  CHECK(formula.contains("The game ends, because"));
  CHECK(driver.words(driver.find("key-2")->label).contains("by a mirror in the centre"));
}

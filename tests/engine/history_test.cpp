#include <algorithm>
#include <string>

#include "app_driver.hpp"
#include "core/text.hpp"
#include "relay_game.hpp"

using namespace vidlicka;

namespace {

const std::string kLostGame = "game=lines&side=second&play=2.2,3.2,2.1,2.3,3.1,1.1,1.3";

void reload(AppDriver& driver) {
  driver.open(driver.link());
}

std::string textOf(AppDriver& driver, const std::string& id) {
  const Widget* widget = driver.find(id);
  return widget != nullptr ? driver.words(widget->label) : "";
}

bool isInFrame(const AppDriver& driver, const std::string& id) {
  const auto hasId = [&](const Widget& widget) { return widget.id == id; };
  return findWidget(driver.app.view().messages, hasId) != nullptr;
}

}  // namespace

TEST_CASE("browsing the tree from the review keeps the game and its mistakes") {
  AppDriver driver("game=lines&play=1.2,1.3,2.1,3.3,3.2,2.3&show=review,tree");
  const size_t points = driver.app.view().stage->chart->points.size();
  driver.act("chart-2");
  driver.act(std::string(driver.app.view().stage->tree.back().cards.empty()
                             ? driver.app.view().stage->tree[1].cards.front().action
                             : driver.app.view().stage->tree.back().cards.front().action));
  reload(driver);
  CHECK(driver.app.view().stage->chart->points.size() == points);
  CHECK(driver.page.contains("you turned a draw into a loss"));
  CHECK(isInFrame(driver, "back-to-game"));
  driver.act("back-to-game");
  CHECK(driver.key("play") == "1.2,1.3,2.1,3.3,3.2,2.3");
  CHECK(driver.status().starts_with("The computer wins."));
}

TEST_CASE("a tap at an earlier move begins a variation, and the list of lines leads to each") {
  AppDriver driver("game=lines&opponent=human&play=1.2,1.3,2.1,3.3,3.2,2.3");
  driver.act("ply-2");
  driver.tap("2.2");
  CHECK(textOf(driver, "line-1") == "The game");
  CHECK(textOf(driver, "line-2").starts_with("3. O"));
  driver.act("line-1");
  CHECK(driver.key("play") == "1.2,1.3,2.1,3.3,3.2,2.3");
  driver.act("line-2");
  CHECK(driver.key("play") == "1.2,1.3,2.2");
}

TEST_CASE("a half-made turn survives a reload, and Undo takes back only that") {
  AppDriver driver("game=knight&at=8.8,8.8,7.8&play=8.8-6.7,8.8-7.6");
  for (const char* cell : {"6.7", "5.5", "7.8", "7.8", "7.6"}) {
    driver.tap(cell);
  }
  CHECK(driver.key("taps") == "v1,6.7,5.5,7.6");
  reload(driver);
  driver.tap("6.4");
  const std::string halfMade = driver.link();
  driver.act("undo");
  CHECK(driver.link() == "game=knight&board=8x8&at=8.8,8.8,7.8&play=8.8-6.7,8.8-7.6");
  driver.open(halfMade);
  driver.act("end-turn");
  CHECK(split(driver.key("play"), ',').size() == 4);
  CHECK(driver.key("play").contains("6.7-5.5"));
  CHECK(driver.key("play").contains("7.6-6.4"));
}

TEST_CASE("a half-made turn or a retry that cannot be is refused") {
  const std::string flood = "v1" + replaceAll(std::string(201, '*'), "*", ",5.5");
  for (const std::string& taps : {std::string("5.5"), std::string("v1,1.1"), std::string("v1,option:1"),
                                  std::string("v1,amount:0:1"), std::string("v1,,5.5"), flood}) {
    CHECK_MESSAGE(AppDriver("game=knight&at=5.5,6.7&taps=" + taps).alert().starts_with("taps: "), taps);
  }
  for (const char* retry : {"0", "8", "x", "2:2.2", "2:1.1:1"}) {
    CHECK_MESSAGE(AppDriver(kLostGame + "&retry=" + retry).alert().starts_with("retry: "), retry);
  }
}

TEST_CASE("a retry is a page of its own, survives a reload, and plays on as a variation") {
  AppDriver driver(kLostGame + "&show=review");
  CHECK(isInFrame(driver, "retry-2"));
  driver.act("retry-2");
  CHECK(driver.page.contains(R"("navigated":true)"));
  reload(driver);
  CHECK(driver.status().starts_with("Find a better move"));
  driver.tap("1.1");
  reload(driver);
  driver.act("play-on");
  CHECK(driver.key("play").starts_with("2.2,1.1,"));
  CHECK(textOf(driver, "score").contains("0 : 1"));
  driver.act("back-to-game");
  CHECK(driver.key("play") == "2.2,3.2,2.1,2.3,3.1,1.1,1.3");
}

TEST_CASE("the score counts each game that was played to its end, once") {
  AppDriver driver("game=knight&at=3.4&show=review");
  driver.tap("2.2");
  driver.act("chart-0");
  CHECK(textOf(driver, "score").contains("1 : 0"));
  driver.tap("2.2");
  CHECK(textOf(driver, "score").contains("1 : 0"));
  driver.act("restart");
  driver.tap("2.2");
  driver.act("rematch");
  CHECK(driver.key("score") == "2-0-0");
}

TEST_CASE("a line that was only browsed, or a game of other players, is no win after a reload either") {
  AppDriver driver("game=knight&at=3.4&show=tree");
  driver.act("go-3.4-2.2,");
  reload(driver);
  CHECK_FALSE(driver.status().contains("You win"));
  CHECK(driver.find("score") == nullptr);

  driver.open("game=knight&at=3.4&play=3.4-2.2&opponent=human");
  driver.act("opponent", "perfect");
  reload(driver);
  CHECK_FALSE(driver.status().contains("You win"));
  CHECK(textOf(driver, "score") == "0 : 0");

  driver.open("game=knight&at=1.1&side=second");
  CHECK_FALSE(driver.status().contains("You win"));
  driver.act("rematch");
  CHECK(driver.key("score").empty());
}

TEST_CASE("Undo stops at the author's position") {
  AppDriver driver("game=lines&play=2.2,3.2&from=2&embed=1");
  CHECK(driver.find("undo")->disabled);
  driver.tap("1.1");
  driver.act("undo");
  driver.app.stage().press("Undo");
  CHECK(driver.key("play") == "2.2,3.2");
}

TEST_CASE("the status tells the student's move together with the reply") {
  AppDriver driver("game=knight&at=6.7");
  driver.tap("5.5");
  CHECK(driver.status().starts_with("You played (6,\u00A07)"));
  CHECK(driver.status().contains("The computer played (5,\u00A05)"));
}

TEST_CASE("a game shows who is to move and where it ends, and a win is told without coordinates") {
  AppDriver driver("game=knight&at=3.4");
  CHECK(driver.find("seat-own")->role == Role::Active);
  CHECK(driver.find("seat-other")->role == Role::Plain);
  CHECK(driver.wordsAt("2.2").contains("the finish"));
  CHECK_FALSE(driver.wordsAt("1.3").contains("the finish"));
  driver.tap("2.2");
  CHECK(driver.status() == "You win! No move is left.");
  CHECK(driver.page.contains(R"("isStudentsWin":true)"));
  CHECK(driver.words(driver.app.view().finale->lastMoves).starts_with("You played (3,"));
  CHECK(driver.find("for-teachers")->on == false);
  CHECK(findWidget(driver.find("for-teachers")->children,
                   [](const Widget& each) { return each.id == "add-to-sheet"; }) != nullptr);
  CHECK(AppDriver("game=lines&play=1.1,2.1,1.2,2.2,1.3").status() == "You win! O has a line.");
}

TEST_CASE("in an open task the computer plays at random, and never from the set position") {
  AppDriver driver("game=knight&at=6.7&answers=0&show=table,jumps,tree,verdict,review");
  CHECK(driver.key("show") == "jumps");
  CHECK(driver.find("opponent")->value == "random");
  CHECK(driver.find("opponent")->children.size() == 3);

  for (const char* link : {"game=knight&at=6.7&answers=0&opponent=perfect",
                           "game=knight&play=8.8-6.7&from=1&side=second&answers=0&opponent=perfect"}) {
    driver.open(link);
    const std::string setUp = driver.key("play");
    driver.act("side", "second");
    reload(driver);
    CHECK(driver.key("opponent") == "perfect");
    CHECK(driver.key("play") == setUp);
    CHECK(driver.status().contains("make this move for it"));
    driver.tap("4.6");
    CHECK(driver.status().contains("Your turn"));
    driver.act("undo");
    CHECK(driver.key("play") == setUp);
    CHECK(driver.find("go-on") == nullptr);
  }
}

TEST_CASE("the top opponent is perfect only where that is proved") {
  CHECK(AppDriver("game=lines").page.contains("Computer: perfect"));
  const AppDriver hard("game=lines&board=9x9", {.workers = 1});
  CHECK(hard.page.contains("Computer: the strongest"));
  CHECK_FALSE(hard.page.contains("Computer: perfect"));
  CHECK(hard.find("opponent")->value == "perfect");
}

TEST_CASE("answers stand in the frame, beside one row of actions with at most one primary") {
  AppDriver driver("game=knight&at=6.7,5.5&score=1-0-0");
  driver.act("hint");
  driver.act("show-verdict");
  for (const char* id : {"hint-text", "verdict", "score"}) {
    CHECK_MESSAGE(isInFrame(driver, id), id);
  }
  CHECK(driver.app.view().actions.size() == 6);
  CHECK(std::ranges::count(driver.app.view().actions, Role::Primary, &Widget::role) == 1);
}

TEST_CASE("an embed says so when the goal is reversed") {
  CHECK(AppDriver("game=lines&embed=1").app.view().intro.empty());
  for (const char* link : {"game=lines&misere=1&embed=1", "game=knight&misere=1&embed=1"}) {
    CHECK(AppDriver(link).app.view().intro.size() == 1);
  }
}

TEST_CASE("the tree names the winner, and keeps sibling branches open") {
  AppDriver driver("game=knight&at=5.5&show=tree");
  CHECK(driver.words(driver.app.view().stage->tree.back().remark) == "the computer wins");

  driver.open("game=lines&board=3x3x3&play=2.2.2&opponent=none&show=tree");
  const std::string first = driver.app.view().stage->tree[1].action;
  const std::string second = driver.app.view().stage->tree[2].action;
  driver.act(first);
  driver.act(second);
  const auto isOpenBranch = [](const TreeRow& row) { return row.depth == 1 && row.open; };
  CHECK(std::ranges::count_if(driver.app.view().stage->tree, isOpenBranch) == 2);
}

TEST_CASE("turns come from the rules, where a player moves several times in a row") {
  AppDriver driver(relay::link("show=review"));
  driver.tap("1.5");
  CHECK(driver.status().contains("Your turn"));
  driver.act("option-1");
  CHECK(driver.key("play") == "step.1,wait,step.1,step.1,step.2");
  CHECK(driver.status().starts_with("The computer wins."));
  CHECK(textOf(driver, "score").contains("0 : 1"));
  CHECK(textOf(driver, "mistake-text-2").contains("you turned a win into a loss"));
  CHECK(driver.find("retry-1") == nullptr);
  CHECK(driver.find("retry-3") == nullptr);
  driver.act("undo");
  CHECK(driver.key("play") == "step.1");
}

TEST_CASE("the tree follows a player's moves in a row, and stops where a position comes back") {
  AppDriver driver(relay::link("show=tree"));
  CHECK(driver.app.view().stageActions.contains("go-step.1,step.1,step.1,step.2,"));
  driver.open(relay::link("show=tree&opponent=none&play=step.2,step.2"));
  const auto repeats = [&](const TreeRow& row) { return driver.words(row.remark) == "as before"; };
  CHECK(std::ranges::any_of(driver.app.view().stage->tree, repeats));
}

TEST_CASE("a game that repeats is drawn, scored and reviewed") {
  AppDriver driver(relay::link("play=step.2,step.2&show=review"));
  driver.act("option-1");
  driver.act("option-1");
  CHECK(driver.status().starts_with("It is a draw."));
  CHECK(textOf(driver, "score").contains("draws: 1"));
  CHECK(driver.app.view().stage->chart->points.back().value == Value::Draw);
}

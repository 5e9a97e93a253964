#include <algorithm>
#include <string>

#include "app_driver.hpp"
#include "game/registry.hpp"

using namespace vidlicka;

namespace {

void follow(AppDriver& driver, const std::string& id) {
  REQUIRE(driver.find(id) != nullptr);
  driver.open(driver.find(id)->target.value().text());
}

}  // namespace

TEST_CASE("after a game the editor opens on its start, and keeps the game, the score and the view") {
  const std::string won =
      "game=lines&board=3x3x3&play=2.2.2,1.1.2,1.1.1,1.1.3,3.3.3&opponent=easy&show=space&score=1-0-0";
  AppDriver driver(won);
  follow(driver, "edit");
  CHECK(driver.key("o").empty());
  CHECK(driver.scene().inSpace);
  driver.tap("1.1.1");
  driver.open(driver.link());
  driver.act("done");
  CHECK(driver.key("o") == "1.1.1");
  CHECK(driver.key("score") == "2-0-0");
  CHECK(driver.key("opponent") == "easy");
  CHECK(driver.scene().inSpace);
  follow(driver, "earlier-game");
  CHECK(driver.link() == won);
}

TEST_CASE("during a game the editor opens on the position on the board") {
  CHECK(AppDriver("game=knight&play=8.8-6.7&redo=6.7-5.5&show=editor").key("at") == "6.7");
}

TEST_CASE("the editor undoes, redoes and clears") {
  AppDriver driver("game=lines&o=1.1&x=2.2&show=editor");
  driver.tap("3.3");
  driver.act("clear");
  CHECK(driver.link() == "game=lines&board=3x3&show=editor");
  driver.act("undo");
  driver.act("undo");
  CHECK(driver.key("o") == "1.1");
  CHECK(driver.find("undo")->disabled);
  driver.act("redo");
  CHECK(driver.key("o") == "1.1,3.3");
}

TEST_CASE("Move moves the piece that was tapped, and a blocked cell keeps the turn") {
  AppDriver driver("game=knight&at=5.5,6.7&show=editor");
  driver.tap("3.3");
  CHECK(driver.key("at") == "5.5,6.7");
  driver.tap("5.5");
  driver.tap("3.3");
  CHECK(driver.key("at") == "3.3,6.7");

  driver.open("game=lines&turn=x&show=editor");
  driver.act("brush", "block");
  driver.tap("2.2");
  CHECK(driver.key("turn") == "x");
}

TEST_CASE("a refused value has to be mended or undone before the position is played") {
  AppDriver driver("game=knight&show=editor");
  driver.act("set-board", "2000x5");
  CHECK(driver.find("done")->disabled);
  driver.act("undo");
  CHECK(driver.find("set-board")->value == "8x8");
  CHECK_FALSE(driver.find("done")->disabled);
}

TEST_CASE("the author's words keep their form, and go along to every kind of game") {
  AppDriver driver("game=knight&show=editor");
  driver.act("set-title", " Kôň (a+b) & Spol. ");
  driver.act("set-players", "Kika, Andrej");
  REQUIRE(driver.find("family")->children.size() == families().size());
  const std::string editor = driver.link();
  for (const Widget& family : Widgets(driver.find("family")->children)) {
    driver.open(editor);
    driver.act("family", family.value);
    driver.open(driver.link());
    CHECK(driver.key("game") == family.value);
    CHECK(driver.key("title") == "Kôň (a+b) & Spol.");
    CHECK(driver.words(driver.app.view().game->moverName()) == "Kika");
  }
  driver.open(editor);
  driver.act("set-title", "");
  CHECK(driver.key("title").empty());
}

TEST_CASE("the editor names the kind of game, and not one game of the kind") {
  for (const auto& [link, name] : {std::pair{"game=lines&board=15x15", "Piškvorky"},
                                   {"game=rook", "Figúrka ide do rohu"},
                                   {"game=place&piece=king", "Ukladanie dlaždíc či figúrok"}}) {
    AppDriver driver(std::string(link) + "&show=editor&lang=sk");
    const Widget& menu = *driver.find("family");
    CHECK(driver.words(std::ranges::find(menu.children, menu.value, &Widget::value)->label) == name);
  }
}

TEST_CASE("the editor reads bare numbers as rows and columns") {
  AppDriver driver("game=knight&show=editor");
  driver.act("set-at", "5,5");
  CHECK(driver.key("at") == "5.5");
  driver.act("set-at", "5, 5; 6 7");
  CHECK(driver.key("at") == "5.5,6.7");
  driver.act("set-board", "9, 12");
  CHECK(driver.key("board") == "9x12");
  driver.act("set-at", "5,5,6");
  CHECK(driver.alert().starts_with("Pieces: "));
}

TEST_CASE("no error of the editor names a key of the link") {
  int errors = 0;
  const auto check = [&](AppDriver& driver) {
    const std::string alert = driver.alert();
    errors += alert.empty() ? 0 : 1;
    for (const Key& key : declaredKeys()) {
      const std::string name(key.name);
      if (alert.starts_with(name + ":") || alert.contains(": " + name + ":") ||
          alert.contains(" " + name + "="))
        FAIL_CHECK(alert);
    }
  };
  for (const std::string link : {"game=knight&board=3x3&misere=1", "game=leaper&board=3x3&steps=0.-1",
                                 "game=lines&o=1.1,1.2&x=2.1,2.2", "game=heaps&heaps=5&take=1,2",
                                 "game=place&board=3x3&tile=1x2&other=2x1", "game=trail&board=3x3&steps=0.1",
                                 "game=trail&cards=1..4&next=a%3Cb"}) {
    AppDriver driver(link + "&show=editor");
    const GamePtr game = driver.app.view().game;
    for (const Setting& setting : game->settings()) {
      if (setting.key.type == KeyType::Flag || setting.key.type == KeyType::Choice) continue;
      for (const char* typed : {"?", "0", "1.1,2.2", ""}) {
        driver.act("set-" + std::string(setting.key.name), typed);
        check(driver);
      }
    }
    driver.open(link + "&show=editor");
    for (const std::string& brush : game->brushes()) {
      driver.act("brush", brush);
      for (const Cell place : driver.scene().places()) {
        driver.tap(driver.scene().nameOf(place));
        check(driver);
      }
    }
  }
  CHECK(errors > 30);
}

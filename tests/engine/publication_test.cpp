#include <algorithm>
#include <string>
#include <vector>

#include "app_driver.hpp"
#include "link/keys.hpp"

using namespace vidlicka;

namespace {

const Environment kHostedAtRoot{.address = "https://example.org/vidlicka.html"};

Link sharedLink(const AppDriver& driver) {
  const std::string& address = driver.find("share-link")->value;
  return *Link::parse(address.substr(address.find('#') + 1));
}

std::string printed(AppDriver& driver) {
  return handleEvent(driver.app, R"({"type": "print", "now": 0})");
}

}  // namespace

TEST_CASE("where there is work, Share gives nothing until it is told whether to include it") {
  AppDriver student("game=lines&task=strategy&rules=win,block", kHostedAtRoot);
  student.act("share");
  CHECK(student.find("share-link") == nullptr);
  student.act("share-what", "work");
  CHECK(sharedLink(student).get(keys::kRules) == "win,block");
  student.act("share-what", "exercise");
  CHECK_FALSE(sharedLink(student).has(keys::kRules));

  student.open("game=lines&task=strategy");
  student.act("share");
  CHECK(student.find("share-what") == nullptr);
  CHECK(student.find("share-link") != nullptr);
}

TEST_CASE("the exercise of a game is its set position") {
  AppDriver author("game=lines&play=2.2,1.1,3.3,1.3&from=2&score=1-0-0", kHostedAtRoot);
  author.act("share");
  author.act("share-what", "exercise");
  CHECK(sharedLink(author).only({KeyRole::Work}).text() == "play=2.2,1.1&from=2");
}

TEST_CASE("no order of choices publishes work as an open task") {
  for (const char* link :
       {"game=knight&at=6.7&play=6.7-5.5&opponent=none", "game=lines&task=strategy&rules=win",
        "game=knight&at=6.7&task=move&play=6.7-5.5&from=0"}) {
    CAPTURE(link);
    AppDriver author(link, kHostedAtRoot);
    author.act("share");
    author.act("share-what", "exercise");
    author.act("share-answers");
    CHECK(sharedLink(author).get(keys::kAnswers) == "0");
    CHECK(sharedLink(author).only({KeyRole::Work}).text().empty());
    author.act("share-what", "work");
    CHECK(author.find("share-answers") == nullptr);
    CHECK_FALSE(sharedLink(author).has(keys::kAnswers));

    AppDriver reader(std::string(link) + "&answers=0", kHostedAtRoot);
    reader.act("share");
    CHECK(reader.find("share-what") == nullptr);
    CHECK(sharedLink(reader).get(keys::kAnswers) == "0");
    CHECK(sharedLink(reader).only({KeyRole::Work}).text().empty());
  }
}

TEST_CASE("an open task's figure and print have neither the table nor the tree") {
  AppDriver plain("game=knight&at=6.7");
  AppDriver author("game=knight&at=6.7&show=table,tree,verdict", kHostedAtRoot);
  author.act("share");
  author.act("share-form", "figure");
  REQUIRE(author.find("share-figure")->value != *plain.app.figure());
  author.act("share-answers");
  CHECK(author.find("share-figure")->value == *plain.app.figure());
  CHECK(printed(author) == printed(plain));
}

TEST_CASE("an open task gets a strong opponent only if its author picks one, and is warned") {
  AppDriver author("game=knight&at=6.7&opponent=medium", kHostedAtRoot);
  author.act("share");
  author.act("share-answers");
  CHECK(author.find("share-warning") == nullptr);
  CHECK(AppDriver(sharedLink(author).text()).find("opponent")->value == "random");
  author.act("share-against", "perfect");
  CHECK(author.find("share-warning") != nullptr);
  CHECK(AppDriver(sharedLink(author).text()).find("opponent")->value == "perfect");

  author.open("game=knight&at=6.7&opponent=human");
  author.act("share");
  CHECK(sharedLink(author).get(keys::kOpponent) == "human");
}

TEST_CASE("a print keeps the cell that is pointed at, however it was typed") {
  AppDriver author("game=lines&board=3x3x3&show=through", kHostedAtRoot);
  author.act("share");
  author.act("share-form", "figure");
  CHECK_FALSE(printed(author).contains("13 lines"));
  author.act("share-point", "(2, 2, 2)");
  CHECK(printed(author).contains("13 lines"));
}

TEST_CASE("a recipe's figure has the recipe") {
  AppDriver driver("game=lines&board=3x3x3&task=strategy&rules=cube-published");
  CHECK(driver.app.figure()->contains("1. Take the centre"));
}

TEST_CASE("no exercise's card has more on it than the exercise begins with") {
  const AppDriver home("");
  for (const Widget& card : home.find("exercises")->children) {
    CAPTURE(card.target->text());
    const AppDriver exercise(card.target->text());
    std::vector<Mark> given = exercise.app.view().game->scene({.draft = Draft{}}).marks;
    // The cell that a question is about.
    if (card.target->has(keys::kCell)) given = exercise.scene().marks;
    for (const Mark& mark : card.picture->marks) {
      if (mark.purpose != Purpose::Invite) CHECK(std::ranges::contains(given, mark.cell, &Mark::cell));
    }
    CHECK_FALSE(card.picture->layer.has_value());
  }
}

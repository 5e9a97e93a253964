#include <doctest/doctest.h>

#include "core/language.hpp"
#include "families/lines/strategy/strategy.hpp"

namespace vidlicka::lines {

namespace {

std::string cleaned(std::string_view text) {
  const Result<LineStrategy> strategy = LineStrategy::parse(text);
  return strategy ? strategy->text() : say(strategy.error(), english());
}

Offer offerAfter(std::string_view rules, std::string_view game, const Board& board = Board({3, 3})) {
  const std::vector<Cell> moves = *board.parseCells(game);
  LinePosition position = LinePosition::empty(board, 3);
  for (const Cell move : moves) {
    position = position.after(move);
  }
  return LineStrategy::parse(rules)->offer(position, moves);
}

std::string cellsAfter(std::string_view rules, std::string_view game, const Board& board = Board({3, 3})) {
  return board.namesOf(offerAfter(rules, game, board).cells);
}

}  // namespace

TEST_CASE("a list of rules is read as people type it") {
  CHECK(cleaned("win,block,centre") == "win,block,centre");
  CHECK(cleaned("  WIN , Block,center, ") == "win,block,centre");
  CHECK(cleaned("win block;\u00A0centre\r\n") == "win,block,centre");
  CHECK(cleaned(" Cube-Mended ") == "cube-mended");
  CHECK(LineStrategy::parse(" ")->rules().empty());
  for (const Rule rule : kListRules) {
    CHECK(LineStrategy::parse(nameOf(rule))->rules() == std::vector{rule});
  }
}

TEST_CASE("a bad list gets a message that names the cause") {
  CHECK(cleaned("win,Blok").starts_with("“Blok” is not a rule. The rules are win, safe, block, threat,"));
  CHECK(cleaned("nearestFace").starts_with("“nearestFace” is not a rule"));
  CHECK(cleaned("win,cube-mended").starts_with("“cube-mended” is a whole recipe"));
  const std::string longest = LineStrategy(std::vector(kMaxRules, Rule::Strongest)).text();
  CHECK(cleaned(longest) == longest);
  CHECK(cleaned(longest + ",win") == "a list can have at most 32 rules");
  CHECK(cleaned(std::string(5000, ',')).contains("the limit is 1000"));
}

TEST_CASE("a goal is read as people type it") {
  CHECK(*parseGoal("WIN") == Goal::Win);
  CHECK(*parseGoal(" not lose") == Goal::NotLose);
  CHECK(say(parseGoal("draw").error(), english()).contains("“draw”"));
}

TEST_CASE("the first rule that offers a free cell applies, and is named") {
  const Offer corner = offerAfter("win,centre,corner", "2.2");
  CHECK(corner.step == 2);
  CHECK(say(corner.reason, english()) == "Take a corner");

  const Offer any = offerAfter("win,centre", "2.2");
  CHECK(any.cells.size() == 8);
  CHECK_FALSE(any.step);
  CHECK(say(any.reason, english()) == "Take any free cell");
}

TEST_CASE("each rule offers its own cells") {
  CHECK(cellsAfter("win", "1.1,2.1,1.2,2.2") == "1.3");
  CHECK(cellsAfter("block", "1.1,2.1,1.2,2.2") == "2.3");
  CHECK(cellsAfter("safe", "1.1,2.1,1.2,2.2") == "2.3,3.1,3.2,3.3");
  CHECK(cellsAfter("threat", "1.1,2.2") == "1.2,1.3,2.1,3.1");
  CHECK(cellsAfter("fork", "1.1,2.2,3.3,1.2") == "3.1");
  // A corner would force O to block in the last corner, which forks.
  CHECK(cellsAfter("guard", "1.1,2.2,3.3") == "1.2,2.1,2.3,3.2");
  CHECK(cellsAfter("guard,centre", "1.1") == "2.2");
  CHECK(cellsAfter("centre", "", Board({3, 4})) == "2.2,2.3");
  CHECK(cellsAfter("corner", "1.1") == "1.3,3.1,3.3");
  CHECK(cellsAfter("edge", "1.2") == "2.1,2.3,3.2");
  CHECK(offerAfter("edge", "", Board({3, 3, 3})).cells.size() == 12);
  CHECK(cellsAfter("strongest", "2.2,1.1") == "1.3,3.1,3.3");
  CHECK(cellsAfter("mirror", "2.2,1.2") == "3.2");
  CHECK(cellsAfter("mirror,centre", "") == "2.2");
}

TEST_CASE("every rule and recipe has its words") {
  for (const Rule rule : kListRules) {
    CHECK(hasTranslation(labelOf(rule).key()));
  }
  for (const Recipe& recipe : recipes()) {
    CHECK(hasTranslation(recipe.title().key()));
    CHECK(hasTranslation(recipe.note().key()));
    for (const Rule step : recipe.steps) {
      CHECK(hasTranslation(labelOf(step).key()));
    }
  }
}

}  // namespace vidlicka::lines

#include <algorithm>
#include <string>

#include "course/step.hpp"
#include "exercises/keys.hpp"
#include "positions.hpp"
#include "student.hpp"

namespace vidlicka {
namespace {

TEST_CASE("bishops fail through the centre and hold across the middle") {
  Student student("game=place&board=8x8&piece=bishop&task=reply");
  CHECK(student.find("check")->disabled);
  student.act("method", "centre");
  CHECK(student.scene().mirror == MirrorMark::Centre);
  student.act("check");
  CHECK(student.hears("can be left with no answer"));
  CHECK(student.game().lastMove() == "1.1");
  CHECK(student.wordsAt("8.8").contains("the answer cannot be played here"));
  student.checkReload();

  student.act("method", "rows");
  CHECK(student.game().ply() == 0);
  student.act("check");
  CHECK(student.hears("This always works"));
  CHECK(student.announcedSolved());
  student.checkActions();

  student.act("play");
  student.tap("2.3");
  CHECK(student.key("play") == "2.3,7.3");
  student.checkReload();
}

TEST_CASE("an opening is picked by playing it, and stays on the board") {
  Student student("game=place&board=3x4&tile=1x2&task=reply&reply=centre");
  student.act("turn-order", "first");
  student.tap("2.2");
  student.checkReload();
  student.tap("2.3");
  CHECK(student.key("open") == "2.2_2.3");
  CHECK(student.game().lastMove() == "2.2_2.3");
  student.checkReload();
  student.taps("1.1,1.2");
  CHECK(student.key("play") == "2.2_2.3,1.1_1.2,3.3_3.4");
  student.checkReload();
  student.act("check");
  CHECK(student.announcedSolved());
  CHECK(student.game().lastMove() == "2.2_2.3");
  student.act("turn-order", "second");
  CHECK(student.link() == "game=place&board=3x4&tile=1x2&reply=centre&task=reply");
}

TEST_CASE("pairs are drawn, changed, parted and undone") {
  Student student("game=trail&board=2x3&piece=king&task=reply&reply=pairs");
  student.taps("1.1,1.3,1.2");
  CHECK(student.key("pick") == "1.2");
  student.checkReload();
  student.taps("2.2,2.1,2.3");
  student.act("check");
  CHECK(student.words(student.find("no-answer")->label).contains("the rules do not allow it"));
  student.taps("1.1,2.1");
  CHECK(student.key("reply") == "1.1-2.1,1.2-2.2");
  student.act("undo");
  CHECK(student.key("reply") == "1.1-1.3,1.2-2.2,2.1-2.3");
  CHECK(student.key("pick") == "");
  student.act("redo");
  student.taps("1.2,1.2");
  CHECK(student.key("reply") == "1.1-2.1");
  student.taps("1.2,1.3,2.3,2.2");
  CHECK(student.scene().strokes.size() == 3);
  student.act("check");
  CHECK(student.announcedSolved());
  CHECK(withoutWork(*student.app.link()).text() == "game=trail&board=2x3&piece=king&task=reply");

  student.act("play");
  student.tap("1.2");
  CHECK(student.key("play") == "1.2,1.3");
  student.checkActions();
  student.act("edit");
  student.act("clear-pairs");
  CHECK(student.key("reply") == "pairs");
}

TEST_CASE("pairs are drawn on a ring of cards, and named by the numbers on an own game's cards") {
  Student ring("game=trail&cards=1..6&next=a%20!%3D%20b&task=reply&reply=1-4,2-3");
  const GraphLayout& graph = std::get<GraphLayout>(ring.scene().layout);
  REQUIRE(graph.edges.size() == 2);
  CHECK((graph.edges[0].from == 0 && graph.edges[0].to == 3));

  Student row(ruleTextLink("xs = [5, 8, 13]\nshow xs as cards\nmove erase for x in xs: remove x") +
              "&task=reply&reply=1-2&pick=3");
  CHECK(std::get<CardsLayout>(row.scene().layout).cards[0].label == "→8");
  CHECK(row.hears("13"));
}

TEST_CASE("a reply that loses says why") {
  Student student("game=place&board=3x3&piece=rook&task=reply&reply=any&mode=check");
  student.act("replay-back");
  CHECK(student.words(student.find("failure")->label).starts_with("At its end: "));
  student.act("replay-end");
  CHECK(student.words(student.find("failure")->label).contains("the game is over"));
}

TEST_CASE("the mirror marks the image of the last move, where another move would serve too") {
  Random random(2);
  for (int trial = 0; trial < 20; ++trial) {
    GamePtr game = gameOf("game=place&board=9x9&piece=king&play=5.5");
    while (!game->outcome()) {
      game = game->play(random.pick(*game->legalMoves())).value();
      const Scene scene = game->scene({.overlays = {"mirror"}});
      const Cell image = 80 - scene.parsePlace(game->lastMove()).value();
      const auto isAnswer = [&](const Mark& mark) { return mark.cell == image && mark.tone == Tone::Win; };
      REQUIRE(std::ranges::any_of(scene.marks, isAnswer));
      game = game->play(scene.nameOf(image)).value();
    }
  }
}

TEST_CASE("heaps are paired by a tap on any of their things") {
  Student student("game=heaps&heaps=3,2,3&task=reply&reply=pairs&open=take.2.2");
  student.taps("1.2,3");
  CHECK(student.key("reply") == "1-3");
  student.act("check");
  CHECK(student.hears("the paired heaps are equal again"));
}

TEST_CASE("a strategy whose moves do not matter can be played against and watched") {
  Student student("game=place&board=4x4&piece=rook&task=reply&reply=any");
  student.tap("1.1");
  CHECK(student.game().ply() == 2);
  student.act("watch");
  student.settle(20);
  CHECK(student.hears("The strategy has won"));
}

TEST_CASE("an endless game is shown until it comes round") {
  const Link game =
      Link().set("game", "custom").set("text", "d = [0, 0]\nmove flip for i in 1..2: d[i] = 1 - d[i]");
  Student student(game.text() + "&task=reply&reply=centre&mode=check");
  student.settle(20);
  CHECK(student.hears("can go round like this for ever"));
  CHECK(student.game().outcome() == Value::Draw);
}

TEST_CASE("a reply works as a step of a lesson") {
  Context context;
  LessonStep step;
  step.kind = StepKind::Task;
  step.board = *Link::parse("game=place&board=5x5&piece=king&task=reply&reply=rows");
  const Link work = *Link::parse("open=3.3&reply=centre&mode=check");
  const Result<OpenStep> opened = openStep(context, step, work);
  REQUIRE(opened.has_value());
  CHECK(!opened->task->solved());
  opened->task->update();
  CHECK(opened->task->solved());
  CHECK(workOn(step.board, opened->task->link()).text() == work.text());
}

TEST_CASE("a reply that cannot be read names its fault") {
  const std::string board = "game=place&board=3x4&piece=king&task=reply&";
  checkAlerts({{board + "reply=diagonal", "reply: “diagonal” is not a way to answer in this game"},
               {board + "reply=middle", "reply: “middle” is not a way"},
               {board + "reply=1.1,1.2", "reply: “1.1” is not a pair"},
               {board + "reply=1.1-1.2,1.2-1.3", "reply: 1.2 is named twice"},
               {board + "reply=1.1-9.9", "reply: "},
               {board + "open=4.4", "open: "},
               {board + "reply=centre&pick=1.1", "pick: "},
               {"game=knight&at=5.5&task=reply&reply=centre", "reply: “centre” is not a way"}});
}

}  // namespace
}  // namespace vidlicka

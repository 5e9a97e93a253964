#include <algorithm>

#include "families/lines/strategy/strategy.hpp"
#include "student.hpp"

namespace vidlicka::lines {
namespace {

// Steps through the failing game on the screen, holding each move to the rules and to its caption.
void replayCounterexample(Student& student, Stone side, Goal goal) {
  const LineStrategy strategy = *LineStrategy::parse(student.key("rules"));
  Record record = *Record::open(student.link());
  const Board board = positionOf(*record.now())->board();
  std::vector<Cell> moves = *board.parseCells(student.key("play"));
  while (!record.now()->outcome()) {
    const std::string id = "ply-" + std::to_string(record.ply() + 1);
    student.act(id);
    const LinePosition before = *positionOf(*record.now());
    const Cell cell = *board.parseCell(student.game().lastMove());
    if (before.turn == side) {
      const Offer offer = strategy.offer(before, moves);
      CHECK(std::ranges::contains(offer.cells, cell));
      CHECK(student.words(student.find(id)->label).ends_with(student.words(offer.reason)));
    }
    REQUIRE(record.play(board.nameOf(cell)).has_value());
    moves.push_back(cell);
  }
  const LinePosition end = *positionOf(*record.now());
  const Value result = end.turn == side ? *end.outcome() : opposite(*end.outcome());
  CHECK((result == Value::Loss || (result == Value::Draw && goal == Goal::Win)));
}

TEST_CASE("a student mends a list until it holds") {
  Student student("game=lines&task=strategy&side=x&rules=win,block,centre,corner");
  student.act("check");
  CHECK(student.hears("the strategy can lose. Here is a shortest game"));
  replayCounterexample(student, Stone::X, Goal::NotLose);

  student.act("add-guard");
  CHECK(student.find("game") == nullptr);
  student.act("up-guard");
  student.act("down-centre");
  student.act("up-centre");
  student.act("up-guard");
  student.act("add-mirror");
  student.act("remove-mirror");
  CHECK(student.key("rules") == "win,block,guard,centre,corner");
  student.act("check");
  CHECK(student.status().starts_with("This always works: the strategy never loses. Positions examined: "));
  CHECK(student.announcedSolved());
  student.checkReload();

  student.act("goal", "win");
  CHECK(student.tone() == Tone::Plain);
  student.act("check");
  CHECK(student.hears("sometimes only draws"));
  replayCounterexample(student, Stone::X, Goal::Win);
}

TEST_CASE("a list of rules has undo") {
  Student student("game=lines&task=strategy&side=x&rules=win,block");
  student.act("remove-win");
  student.act("goal", "win");
  student.act("undo");
  student.act("undo");
  CHECK(student.link() == Student("game=lines&task=strategy&side=x&rules=win,block").link());
  CHECK(student.find("undo")->disabled);
  student.act("redo");
  CHECK(student.key("rules") == "block");
}

TEST_CASE("a failing game is stepped through beside the board") {
  Student student("game=lines&task=strategy&side=x&rules=win,block,centre,corner&mode=check");
  student.settle(20);
  CHECK(student.game().outcome().has_value());
  student.act("replay-back");
  const auto isReplay = [](const Widget& widget) { return widget.id == "replay"; };
  const Widget* replay = findWidget(student.app.view().messages, isReplay);
  REQUIRE(replay != nullptr);
  CHECK(student.words(replay->children[1].label).ends_with("Block the opponent’s threat"));
  student.checkActions();
}

TEST_CASE("each published recipe shows its hole and leads to the mended one, which holds") {
  for (const Recipe& recipe : recipes()) {
    const std::string name(recipe.name);
    INFO(name);
    Student student("game=lines&task=strategy&board=" + recipe.start().board().name() + "&rules=" + name);
    CHECK(student.find("recipe-note") == nullptr);
    student.act("check");
    CHECK(student.find("recipe-note") != nullptr);
    CHECK(student.hears("This always works") == name.ends_with("mended"));
    if (!name.ends_with("mended")) replayCounterexample(student, recipe.side, recipe.goal);
  }
}

TEST_CASE("a check starts from the moves in the link") {
  Student student("game=lines&play=2.2,1.2&task=strategy&rules=mirror,block&goal=win&mode=check");
  replayCounterexample(student, Stone::O, Goal::Win);
}

TEST_CASE("the student can play against a strategy, or watch it") {
  Student student("game=lines&task=strategy&side=second&rules=centre,block");
  student.taps("1.1,1.2");
  CHECK(student.key("play") == "1.1,2.2,1.2,1.3");
  CHECK(student.words(student.find("game")->children.back().label).ends_with("Block the opponent’s threat"));
  student.checkReload();

  Student watcher("game=lines&board=3x3x3&task=strategy&rules=cube-mended");
  watcher.act("watch");
  watcher.settle(20);
  CHECK(watcher.hears("The strategy has won"));
  CHECK_FALSE(watcher.announcedSolved());
}

TEST_CASE("a check that is stopped claims nothing, and can be run again") {
  Student student("game=lines&board=3x3x3&misere=1&task=strategy&rules=centre,mirror&goal=win",
                  {.workers = 1});
  student.act("check");
  Oracle& oracle = student.app.context().oracle;
  REQUIRE(oracle.wanted().size() == 1);
  const Job job = oracle.wanted().front();
  Json news;
  const auto keepFirst = [&](const std::string& report) {
    if (news.is_null()) news = parseJson(report);
  };
  REQUIRE(runJob(job, {.steps = 1000}, keepFirst).has_value());
  news["report"]["positions"] = 5'000'000'000;
  oracle.receive(job, {writeJson(news)}, false);
  student.settle();
  CHECK(student.page.contains("Positions: 5000000000."));
  student.act("stop");
  CHECK(student.hears("it is not known whether the strategy works"));
  CHECK(oracle.wanted().empty());

  student.act("check");
  CHECK(oracle.wanted() == std::vector{job});
  student.act("remove-mirror");
  CHECK(oracle.wanted().empty());
}

TEST_CASE("the checker's link names its faults") {
  const std::string start = "game=lines&task=strategy&";
  CHECK(Student(start + "rules=win,blok").alert().starts_with("rules: “blok”"));
  CHECK(Student(start + "rules=cube-mended").alert().starts_with("rules: the recipe cube-mended"));
  CHECK(Student(start + "goal=draw").alert().starts_with("goal: “draw”"));
  CHECK(Student(start + "mode=run").alert().starts_with("mode: “run”"));
  CHECK(Student("game=knight&task=strategy&rules=win").alert().starts_with("game: "));
}

}  // namespace
}  // namespace vidlicka::lines

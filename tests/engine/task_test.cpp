#include <set>

#include "families/lines/solver/solver.hpp"
#include "student.hpp"

namespace vidlicka {
namespace {

constexpr const char* kQubic =
    "game=lines&board=4x4x4&o=1.1.1,1.1.4,2.2.3,2.3.2&x=1.2.2,2.4.4,3.1.2,4.3.3&task=forced";

TEST_CASE("who wins: a wrong side loses with a reason, and the right one wins, which is called no proof") {
  Student student("game=knight&at=5.5&task=who");
  CHECK(student.find("answer-draw") == nullptr);
  student.act("answer-mover");
  student.playToTheEnd();
  CHECK(student.hears("It was the choice that was wrong"));
  CHECK_FALSE(student.announcedSolved());
  student.act("restart");
  student.act("answer-other");
  student.checkReload();
  student.playToTheEnd();
  CHECK(student.hears("Your answer is right. One game is no proof"));
  CHECK(student.announcedSolved());
}

TEST_CASE("who wins: the question gives way to what the student has claimed") {
  Student student("game=knight&at=5.5&task=who");
  student.act("answer-other");
  CHECK(student.words(student.app.view().intro.front().label).starts_with("You say that player 2 wins."));
}

TEST_CASE("who wins: the right side with a wrong move goes back to that move") {
  Student student("game=knight&at=6.7&task=who&answer=mover");
  student.tap("4.6");
  student.playToTheEnd();
  CHECK(student.hears("The mistake was (6,\u00A07)\u00A0→\u00A0(4,\u00A06)"));
  student.act("retry");
  CHECK(student.key("play") == "");
  student.playToTheEnd();
  CHECK(student.tone() == Tone::Win);
}

TEST_CASE("who wins: a draw counts only where the position is drawn") {
  Student drawn("game=lines&play=2.2,1.1&task=who&answer=draw");
  drawn.playToTheEnd();
  CHECK(drawn.tone() == Tone::Win);
  CHECK(drawn.key("from") == "2");
  Student won("game=lines&play=2.2,1.2&task=who&answer=draw");
  won.playToTheEnd();
  CHECK(won.hears("It was the choice that was wrong"));
}

TEST_CASE("find the move accepts exactly the moves that keep the value") {
  for (const char* link : {"game=knight&at=3.4&task=move", "game=knight&at=3.6,5.2&task=move",
                           "game=lines&play=2.2,1.2&task=move", "game=lines&play=1.1&task=hold"}) {
    const GamePtr start = Record::open(link)->now();
    const std::vector<std::string> moves = *start->moves();
    for (const std::string& move : moves) {
      INFO(link, " ", move);
      Student student(link);
      student.play(move);
      const bool keeps =
          (*start->play(move))->solve({}).verdict.value == opposite(start->solve({}).verdict.value);
      CHECK(student.tone() == (keeps ? Tone::Win : Tone::Loss));
      CHECK(student.announcedSolved() == keeps);
      student.checkReload();
    }
  }
}

TEST_CASE("find the fork says how many threats a move makes") {
  Student student("game=lines&play=2.2,3.2,2.1,2.3&task=fork");
  student.tap("1.2");
  CHECK(student.hears("It threatens nothing"));
  student.tap("1.3");
  CHECK(student.hears("only one threat, which the opponent blocks at (3,\u00A01)"));
  student.tap("3.1");
  CHECK(student.announcedSolved());
}

TEST_CASE("a forced win in Qubic takes threats only") {
  Student student(kQubic);
  REQUIRE(student.alert() == "");
  student.tap("4.4.3");
  CHECK(student.hears("It threatens nothing"));
  CHECK(student.key("play") == "");
  for (int turn = 0; turn < 20 && !student.game().outcome(); ++turn) {
    student.tap(student.scene().nameOf(lines::forcingSequence(*lines::positionOf(student.game())).at(0)));
    student.checkReload();
  }
  CHECK(student.announcedSolved());
}

TEST_CASE("an attack that runs out can be taken back") {
  Student student("game=lines&play=2.2,3.2&task=forced");
  student.taps("2.1,1.3,3.3");
  CHECK(student.hears("The attack has run out"));
  student.act("undo");
  CHECK(student.key("play") == "2.2,3.2,2.1,2.3,1.3,3.1");
  student.act("restart");
  CHECK(student.key("play") == "2.2,3.2");
}

TEST_CASE("the table's check reasons from the student's own marks") {
  Student student("game=knight&task=table");
  student.taps("3.4,2.2");
  student.act("check");
  CHECK(student.status() == "You marked (3,\u00A04) as 0, but it reaches your 0 at (2,\u00A02).");
  student.tap("2.2");
  student.act("check");
  CHECK(student.hears("(2,\u00A02) as 1, but there is no move"));

  // (6, 7) is a 1, but nothing in this table shows that yet.
  Student lonely("game=knight&task=table");
  lonely.tap("6.7");
  lonely.act("check");
  CHECK(lonely.hears("No mark contradicts"));
  lonely.checkReload();
}

TEST_CASE("a drag paints with the brush, whatever its first square held") {
  Student student("game=knight&board=4x4&task=table&table=1");
  student.act("brush", "1");
  const ArrangementPtr board = student.app.stage().picture()->board;
  const Point start = board->boxOf(0).centre();
  const Point end = board->boxOf(3).centre();
  student.app.stage().drag(start, end, end - start);
  student.settle();
  CHECK(student.key("table") == "1111");
}

TEST_CASE("marks have undo, and a stroke is undone at once") {
  Student student("game=knight&board=4x4&task=table");
  CHECK(student.find("undo")->disabled);
  student.taps("2.1,2.1");
  const ArrangementPtr board = student.app.stage().picture()->board;
  const Point start = board->boxOf(0).centre();
  const Point end = board->boxOf(3).centre();
  student.app.stage().drag(start, end, end - start);
  student.settle();
  CHECK(student.key("table") == "0000.1");
  student.act("undo");
  CHECK(student.key("table") == ".1");
  student.act("undo");
  CHECK(student.key("table") == ".0");
  student.act("redo");
  student.app.stage().press("Redo");
  CHECK(student.key("table") == "0000.1");
}

TEST_CASE("the table's check frames only the square that is wrong") {
  Student student("game=rook&board=7x7&task=table");
  student.fillTable();
  student.write(student.scene().parsePlace("7.7").value(), true);
  student.act("check");
  std::vector<Mark> frames = student.scene().marks;
  std::erase_if(frames, [](const Mark& mark) { return mark.figure != Figure::Frame; });
  REQUIRE(frames.size() == 1);
  CHECK(student.scene().nameOf(frames.front().cell) == "7.7");
  CHECK(student.wordsAt("1.7").contains("a move leads here"));
}

TEST_CASE("a heap's table counts from the empty heap") {
  Student student("game=heaps&heaps=9&take=1,2&task=table&given=0&upto=4");
  CHECK(student.hears("Left to fill: 4"));
  student.checkReload();
}

TEST_CASE("an author's question replaces the exercise's, and stays behind at another one") {
  Student student("game=knight&at=6.7&task=move&question=Kam%20sko%C4%8D%C3%AD%3F");
  CHECK(student.words(student.app.view().intro.front().label) == "Kam skočí?");
  student.checkReload();
  student.act("another");
  CHECK(student.key("question") == "");
}

TEST_CASE("a game that is started again is not lost") {
  Student student("game=knight&at=8.7&task=beat");
  student.playBest();
  const std::string played = student.key("play");
  student.act("restart");
  CHECK(student.key("redo") == played);
  student.checkReload();
}

TEST_CASE("any wrong table is caught at its lowest wrong diagonal, and loses its trial") {
  Random random(4);
  for (const char* game :
       {"game=knight&board=6x7", "game=queen&board=5x5&blocked=2.2", "game=king&board=4x5&misere=1",
        "game=leaper&board=1x12&steps=0.-1,0.-3", "game=heaps&heaps=12&take=1,4"}) {
    for (int round = 0; round < 4; ++round) {
      Student student(game + std::string("&task=table"));
      student.fillTable();
      const TabulationPtr truth = student.game().tabulation();
      std::set<std::pair<int, Cell>> wrong;
      while (wrong.size() < 2) {
        const Cell cell = random.below(truth->board().cellCount());
        if (!truth->has(cell)) continue;
        wrong.emplace(truth->stageOf(cell), cell);
        student.write(cell, !truth->isWinning(cell));
      }
      student.act("check");
      INFO(student.link());
      CHECK(student.status().starts_with("You marked " + truth->labelOf(wrong.begin()->second) + " as"));
      student.act("trial");
      student.settle(30);
      CHECK(student.hears("followed your table and lost"));
      student.fillTable();
      student.act("check");
      CHECK(student.announcedSolved());
      student.act("trial");
      student.settle(30);
      CHECK(student.hears("It has won"));
    }
  }
}

TEST_CASE("find the lines explains a crooked line, and hides the count") {
  Student student("game=lines&board=3x3x3&task=lines&cell=1.1.1");
  student.taps("2.2.2,3.3.2");
  CHECK(student.hears("its columns are 1, 2, 2"));
  student.taps("3.3.3,2.2.2,2.2.2,3.3.3");
  CHECK(student.hears("You already have that one. Found: 1."));
  student.act("check");
  CHECK(student.hears("One is missing that runs straight"));
  student.checkReload();
  student.findLinesThrough("1.1.1");
  CHECK(student.status() == "That is all of them: 7 lines.");

  Student tesseract("game=lines&board=3x3x3x3&task=lines&cell=2.2.1.1");
  tesseract.findLinesThrough("2.2.1.1");
  CHECK(tesseract.status() == "That is all of them: 7 lines.");
}

TEST_CASE("a fresh exercise says nothing about any cell that the bare position does not") {
  for (const char* link : {"game=knight&at=6.7&task=who", "game=knight&at=6.7&task=move",
                           "game=lines&play=2.2,3.2,2.1,2.3&task=fork", kQubic}) {
    Student student(link);
    AppDriver bare(Link::parse(link)->set("task", "").text());
    const Board board = student.scene().board;
    for (Cell cell = 0; cell < board.cellCount(); ++cell) {
      student.app.stage().focusCell(board.nameOf(cell), true);
      student.app.refresh();
      const std::string words = student.wordsAt(board.nameOf(cell));
      CHECK((words == bare.wordsAt(board.nameOf(cell)) || words.ends_with("empty")));
      CHECK(student.scene().tooltip.empty());
      CHECK_FALSE(student.scene().layer.has_value());
    }
  }
}

TEST_CASE("another one is a different exercise of the same kind") {
  for (const char* link :
       {"game=knight&at=5.5&task=who", "game=knight&at=6.6,4.7,7.4&task=move", "game=lines&task=who",
        "game=lines&play=2.2&task=hold", "game=lines&board=3x3x3&play=2.2.2,1.1.1,1.2.2,3.2.2&task=fork",
        "game=lines&play=2.2,1.1,1.3&task=beat&side=second&goal=not-lose", "game=king&board=6x6&task=table",
        "game=lines&board=3x3x3&task=lines&cell=1.2.2", "game=heaps&heaps=3,4,6&task=move",
        "game=heaps&heaps=14&take=1,3,4&task=beat&side=second", kQubic}) {
    Student student(link);
    const std::string before = student.link();
    const std::string task = student.key("task");
    const std::string position = student.game().symmetryClass();
    student.act("another");
    INFO(link, " became ", student.link());
    CHECK(student.alert() == "");
    CHECK(student.link() != before);
    CHECK(student.key("task") == task);
    if (task != "table" && task != "lines") CHECK(student.game().symmetryClass() != position);
  }
  Student knight("game=knight&at=6.7&task=move");
  const Verdict verdict = knight.game().solve({}).verdict;
  knight.act("another");
  CHECK(knight.game().solve({}).verdict == verdict);

  Student cramped("game=knight&board=2x3&task=move");
  cramped.act("another");
  CHECK(cramped.find("no-other") != nullptr);
}

TEST_CASE("another “Who wins?” has either answer about as often") {
  Student student("game=knight&at=7.6&task=who");
  int won = 0;
  for (int round = 0; round < 40; ++round) {
    student.act("another");
    won += student.game().solve({}).verdict.value == Value::Win;
  }
  CHECK(won >= 12);
  CHECK(won <= 28);
}

TEST_CASE("a link that cannot be an exercise names the key and the value") {
  checkAlerts({
      {"game=knight&task=dance", "task: “dance” is not one of"},
      {"game=knight&task=", "task: “” is not one of"},
      {"task=who", "task: “who” needs a game"},
      {"game=knight&at=5.5&task=move", "task: “move” does not suit this position: the player to move has no"},
      {"game=knight&at=1.1&task=who", "task: “who” does not suit this position: the game is over"},
      {"game=knight&task=fork", "task: “fork” does not suit"},
      {"game=lines&task=fork", "task: “fork” does not suit"},
      {"game=lines&task=forced", "task: “forced” does not suit"},
      {"game=lines&task=table", "task: “table” does not suit"},
      {"game=lines&task=beat", "task: “beat” does not suit"},
      {"game=knight&board=100x100&task=table", "task: “table” does not suit"},
      {"game=knight&task=table&table=012", "table: “012”"},
      {"game=knight&task=table&table=000000000", "table: “000000000”"},
      {"game=knight&task=table&show=table", "show: “table”"},
      {"game=knight&task=table&cell=1.1", "cell: “1.1” has no use"},
      {"game=knight&task=who&opponent=esay", "opponent: “esay”"},
      {"game=knight&task=who&score=zz", "score: “zz”"},
      {"game=knight&show=editor&score=zz", "score: “zz”"},
      {"game=knight&show=editor&step=-4", "step: “-4”"},
      {"game=knight&task=who&answer=draw", "answer: “draw”"},
      {"game=knight&at=6.7&task=move&from=3", "from: “3”"},
      {"game=lines&task=lines&show=through", "show: “through”"},
      {"game=lines&task=lines&cell=4.1", "cell: "},
      {"game=lines&task=lines&found=1.2,2.1", "found: “1.2,2.1”"},
      {"game=lines&play=2.2,3.2,1.2&from=2&task=forced", "play: “1.2”"},
      {"game=lines&rules=win", "rules: “win” has no use"},
  });
}

TEST_CASE("the address of a game becomes an exercise, whoever played it") {
  Student plain("game=knight&at=6.7&task=who");
  Student played("game=knight&at=6.7&opponent=easy&side=second&score=1-2-0&redo=6.7-5.5&task=who");
  CHECK(played.alert().empty());
  CHECK(played.link() == plain.link());
}

TEST_CASE("another table always has a square to fill in") {
  Student student("game=king&board=2x2&task=table&given=2&upto=3");
  for (int press = 0; press < 12; ++press) {
    student.act("another");
    REQUIRE(student.alert().empty());
  }
}

TEST_CASE("another table differs within the part to fill in") {
  Student student("game=knight&task=table&upto=6");
  for (int press = 0; press < 8; ++press) {
    student.act("another");
    const Board board = student.scene().board;
    const std::vector<Cell> blocked = *board.parseCells(student.key("blocked"));
    REQUIRE_FALSE(blocked.empty());
    CHECK(std::ranges::all_of(blocked,
                              [&](Cell cell) { return board.rowOf(cell) + board.columnOf(cell) <= 4; }));
  }
}

TEST_CASE("playing an exercise's position freely leaves the move to the student") {
  Student student("game=lines&play=2.2&task=hold");
  student.open(student.find("play-freely")->target->text());
  CHECK(student.key("task").empty());
  CHECK(student.key("play") == "2.2");
  CHECK(student.status().contains("Your turn"));
}

TEST_CASE("a game offers its exercises only when asked, and only those that suit") {
  const auto offered = [](Student& student) {
    std::vector<std::string> tasks;
    for (const Widget& link : student.find("exercise-links")->children) {
      tasks.push_back(link.target->get("task"));
    }
    return join(tasks, ",");
  };
  Student knight("game=knight&at=6.7&opponent=none");
  CHECK(knight.find("exercise-links") == nullptr);
  knight.act("exercises");
  CHECK(offered(knight) == "who,move,beat,table,strategy,claim,invariant,when");
  knight.tap("5.5");
  CHECK(knight.find("exercise-links") == nullptr);
  knight.act("exercises");
  CHECK(offered(knight) == "who,beat,table,strategy,claim,invariant,when");

  Student square("game=lines&play=2.2,3.2,2.1,2.3");
  square.act("exercises");
  CHECK(offered(square) == "who,move,beat,reply,fork,forced,lines,strategy");
  // Every first move holds the draw, but half of the replies to the centre do not.
  Student empty("game=lines&opponent=none");
  empty.act("exercises");
  CHECK(offered(empty) == "who,beat,reply,lines,strategy");
  empty.tap("2.2");
  empty.act("exercises");
  CHECK(offered(empty) == "who,hold,beat,reply,lines,strategy");
  Student strict("game=lines&play=2.2,3.2,2.1,2.3&answers=0");
  strict.act("exercises");
  CHECK(offered(strict) == "who,reply,lines,strategy");
}

TEST_CASE("a game is offered to be played out from the side that can reach a goal") {
  for (const char* link : {"game=knight&at=6.7", "game=knight&at=5.5", "game=knight&at=6.7&play=6.7-5.5",
                           "game=lines&play=2.2", "game=lines&play=2.2,1.2,1.1"}) {
    INFO(link);
    Student student(link + std::string("&opponent=none"));
    student.act("exercises");
    const Widget* offer = findWidget(student.app.view().panel, [](const Widget& widget) {
      return widget.target && widget.target->get("task") == "beat";
    });
    REQUIRE(offer != nullptr);
    student.open(offer->target->text());
    student.playToTheEnd();
    CHECK(student.hears("Well done"));
  }
}

TEST_CASE("an author's own game has the general exercises") {
  const auto exercise = [](const char* task) {
    const char* rules = "n = 10\nshow n as heaps\nmove take for k in 1..2 if k <= n: n -= k";
    return Link().set("game", "custom").set("text", rules).set("task", task).text();
  };
  Student table(exercise("table"));
  REQUIRE(table.alert() == "");
  table.fillTable();
  table.act("check");
  CHECK(table.announcedSolved());

  Student move(exercise("move") + "&play=take.1&from=0");
  CHECK(move.tone() == Tone::Win);
  move.act("another");
  CHECK(move.game().state().numbers != Numbers{10});
  CHECK(move.game().solve({}).verdict.value == Value::Win);
  CHECK(Student(exercise("who")).find("answer-other") != nullptr);
}

TEST_CASE("every card of the home page opens") {
  AppDriver home("");
  for (const Widget* widget : home.widgets()) {
    if (widget->kind != WidgetKind::Card) continue;
    INFO(widget->target->text());
    CHECK(AppDriver(widget->target->text()).alert() == "");
  }
}

}  // namespace
}  // namespace vidlicka

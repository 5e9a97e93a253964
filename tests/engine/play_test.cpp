#include "app_driver.hpp"
#include "core/text.hpp"
#include "play/match.hpp"
#include "positions.hpp"

using namespace vidlicka;

namespace {

void answerJob(AppDriver& driver, const Job& job) {
  driver.app.context().oracle.runHere(job, job.seconds);
  driver.settle();
}

}  // namespace

TEST_CASE("a whole game against the computer, then a rematch") {
  AppDriver driver("game=knight&at=3.4");
  CHECK(driver.status().starts_with("Your turn."));
  driver.tap("8.8");
  CHECK(driver.status().contains("cannot move there"));
  driver.tap("2.2");
  CHECK(driver.status().starts_with("You win!"));
  CHECK(driver.key("play") == "3.4-2.2");

  driver.act("rematch");
  CHECK(driver.link() == "game=knight&board=8x8&at=3.4&play=3.4-2.2&side=second&score=1-0-0");
  CHECK(driver.status().starts_with("The computer wins."));
  driver.act("rematch");
  CHECK(driver.link() == "game=knight&board=8x8&at=3.4&score=1-1-0");
}

TEST_CASE("undo goes back to the student's turn, and the link keeps what was undone") {
  AppDriver driver("game=lines&play=2.2,1.1,1.3,3.1");
  driver.act("undo");
  CHECK(driver.key("play") == "2.2,1.1");
  CHECK(driver.key("redo") == "1.3,3.1");
  driver.open(driver.link());
  driver.act("redo");
  CHECK(driver.link() == "game=lines&board=3x3&play=2.2,1.1,1.3,3.1");

  driver.act("ply-3");
  driver.open(driver.link());
  CHECK(driver.key("play") == "2.2,1.1,1.3");
  driver.act("go-on");
  CHECK(driver.link() == "game=lines&board=3x3&play=2.2,1.1,1.3,3.1");
}

TEST_CASE("a turn of many knights can be taken back a step before it ends") {
  AppDriver driver("game=knight&at=6.7,6.7,5.5&opponent=human");
  CHECK(driver.wordsAt("6.7").contains("2 knights"));
  CHECK(driver.find("end-turn")->disabled);
  for (const char* cell : {"6.7", "5.5", "5.5", "3.4"}) {
    driver.tap(cell);
  }
  driver.act("step-back");
  CHECK(driver.wordsAt("5.5").contains("2 knights"));
  driver.tap("6.7");
  driver.tap("5.5");
  CHECK(driver.key("play") == "");
  driver.act("end-turn");
  CHECK(driver.key("play") == "6.7-5.5_6.7-5.5");
  CHECK(driver.status().contains("player 2"));
}

TEST_CASE("answers stay hidden until they are asked for, and count the winner's own moves") {
  AppDriver driver("game=lines&board=3x3x3");
  CHECK_FALSE(driver.page.contains("wins in"));
  driver.act("show-verdict");
  CHECK(driver.words(driver.find("verdict")->label).contains("O wins in 4 moves"));
  driver.act("show-values");
  CHECK(driver.wordsAt("2.2.2").contains("this move wins in 4 moves"));

  driver.open("game=knight&answers=0");
  for (const char* id : {"hint", "show-verdict", "show-table", "show-values", "show-tree"}) {
    CHECK(driver.find(id) == nullptr);
  }
}

TEST_CASE("a hint gives the idea first, and then the move") {
  AppDriver driver("game=lines&play=2.2,3.2,2.1,2.3");
  driver.act("hint");
  CHECK(driver.words(driver.find("hint-text")->label).contains("fork"));
  CHECK_FALSE(driver.page.contains("marked move"));
  driver.act("hint");
  CHECK(driver.page.contains("marked move"));
  driver.tap("3.1");
  CHECK(driver.find("hint-text") == nullptr);
}

TEST_CASE("a square of the table gives its reason") {
  AppDriver driver("game=knight&show=table");
  CHECK(driver.wordsAt("6.7").contains("1, because it can reach the 0 at (5,\u00A05)"));
  CHECK(driver.wordsAt("5.5").contains("0, because all four moves reach a 1"));
  driver.act("show-fill");
  CHECK(driver.key("show") == "fill");
  driver.act("step", "3");
  CHECK(driver.wordsAt("2.2").contains("0, because"));
  CHECK(driver.wordsAt("2.3").ends_with("empty"));
}

TEST_CASE("the review finds the mistake, and the retry accepts every move that holds") {
  for (const char* corner : {"1.1", "1.3", "3.1", "3.3"}) {
    AppDriver driver("game=lines&side=second&play=2.2,3.2,2.1,2.3,3.1,1.1,1.3&show=review,values");
    CHECK(driver.app.view().stage->chart->points.size() == 8);
    CHECK(driver.page.contains("turned a draw into a loss"));
    CHECK(driver.find("retry-4") == nullptr);
    driver.act("retry-2");
    CHECK_FALSE(driver.page.contains("this move"));
    driver.tap("1.2");
    CHECK(driver.status().contains("Try again"));
    driver.tap(corner);
    CHECK(driver.status().starts_with("Yes"));
    driver.act("play-on");
    CHECK(driver.key("play").starts_with(std::string("2.2,") + corner + ","));
  }
}

TEST_CASE("the review of a long game lists the mistakes round the move on the board") {
  // Of 40 matches, each player takes one where all would win.
  std::vector<std::string> moves;
  for (int column = 41; column > 1; --column) {
    moves.push_back("1." + std::to_string(column) + "-1." + std::to_string(column - 1));
  }
  AppDriver driver("game=rook&board=1x41&opponent=none&show=review&play=" + join(moves, ","));
  CHECK(driver.page.contains("12 of the 39 mistakes"));
  CHECK(driver.find("retry-39") != nullptr);
  CHECK(driver.find("retry-1") == nullptr);
  for (int ply = 1; ply < 40; ++ply) {
    driver.act("chart-" + std::to_string(ply));
    CHECK(driver.find("retry-" + std::to_string(ply)) != nullptr);
  }
}

TEST_CASE("a drag moves the piece under it, whichever is selected") {
  for (const auto& [from, to] : {std::pair{"5.5", "3.4"}, {"6.7", "4.6"}}) {
    AppDriver driver("game=knight&at=5.5,6.7&move=one&opponent=none");
    driver.tap("6.7");
    driver.drag(from, to);
    CHECK(driver.key("play") == std::string(from) + "-" + to);
  }
  AppDriver editor("game=knight&at=5.5,6.7&show=editor");
  editor.drag("5.5", "3.3");
  CHECK(editor.key("at") == "3.3,6.7");
}

TEST_CASE("a restart keeps the result that the score has shown") {
  AppDriver driver("game=knight&at=2.3&score=1-0-0");
  driver.tap("1.1");
  driver.act("restart");
  CHECK(driver.key("score") == "2-0-0");
}

TEST_CASE("the score stays with its players") {
  AppDriver driver("game=lines&opponent=human&play=2.2,3.2,1.1,3.3,3.1,2.1,1.3&score=3-0-0&show=review");
  driver.act("retry-2");
  driver.tap("1.1");
  driver.act("play-on");
  CHECK(driver.key("side").empty());
  CHECK(driver.page.contains("4 : 0"));
  driver.act("opponent", "easy");
  CHECK(driver.key("score").empty());

  driver.open("game=lines&opponent=human&play=2.2,1.2,1.1,3.3,3.1,2.1,1.3");
  driver.act("opponent", "perfect");
  driver.act("rematch");
  CHECK(driver.key("score").empty());
}

TEST_CASE("a leaf of the tree is no game won") {
  AppDriver driver("game=knight&at=3.4&show=tree&score=0-1-0");
  driver.act("go-3.4-2.2,");
  CHECK(driver.key("play") == "3.4-2.2");
  CHECK_FALSE(driver.page.contains("announce"));
  CHECK_FALSE(driver.status().contains("You win"));
  driver.act("rematch");
  CHECK(driver.key("score") == "0-1-0");
}

TEST_CASE("an embed restarts at its author's position") {
  AppDriver driver("game=lines&play=2.2,3.2&from=2&embed=1");
  CHECK(driver.find("restart")->disabled);
  driver.tap("1.1");
  driver.open(driver.link());
  driver.act("restart");
  CHECK(driver.key("play") == "2.2,3.2");
  CHECK(driver.key("from") == "2");
}

TEST_CASE("a search for the moves' values that was stopped can be started again") {
  AppDriver driver("game=lines&board=8x8&show=values&opponent=none", {.workers = 1});
  driver.act("stop");
  CHECK(driver.app.context().oracle.wanted().empty());
  driver.act("rate-again");
  CHECK(driver.app.context().oracle.wanted().size() == 1);
}

TEST_CASE("the tree of a thousand pieces stops, and says why") {
  const std::string stack = join(std::vector<std::string>(1000, "1.3"), ",");
  CHECK(AppDriver("game=king&board=2x3&blocked=2.1&show=tree&at=" + stack)
            .page.contains("too many possible turns"));
  std::vector<std::string> row;
  for (int column = 1; column <= 1000; ++column) {
    row.push_back("5." + std::to_string(column));
  }
  CHECK(AppDriver("game=knight&board=9x1000&move=one&show=tree&at=" + join(row, ","))
            .page.contains("too large"));
}

TEST_CASE("the tree and the view in space take each other's place") {
  AppDriver driver("game=lines&board=3x3x3&opponent=none&show=space");
  driver.act("show-tree");
  CHECK(driver.key("show") == "tree");
  driver.act("show-space");
  CHECK(driver.key("show") == "space");
}

TEST_CASE("choosing a node of the tree goes to its position") {
  AppDriver driver("game=knight&at=5.5&show=tree");
  CHECK(driver.app.view().stage->tree.size() == 4);
  driver.act("go-5.5-3.6,");
  CHECK(driver.key("play") == "5.5-3.6");
}

TEST_CASE("the editor refuses an impossible change, and keeps the position") {
  AppDriver driver("game=knight&at=8.8&blocked=7.7,2.2&show=editor");
  driver.act("set-board", "2000x5");
  CHECK(driver.alert().contains("1000x1000"));
  CHECK(driver.key("board") == "8x8");
  driver.act("set-board", " 6 × 5 ");
  driver.act("brush", "add");
  driver.tap("3.3");
  driver.act("done");
  CHECK(driver.link() == "game=knight&board=6x5&at=6.5,3.3&blocked=2.2");
}

TEST_CASE("the editor reads cells as the page writes them") {
  AppDriver driver("game=knight&show=editor");
  driver.act("set-board", "9*9");
  driver.act("set-at", "(5, 5); (6,\u00A07) (9, 1)");
  CHECK(driver.key("at") == "5.5,6.7,9.1");
  driver.act("set-at", "(10, 1)");
  CHECK(driver.alert() == "Pieces: 10.1 is off the 9x9 board");

  driver.open("game=lines&show=editor");
  driver.act("set-board", "1x9");
  CHECK(driver.key("k") == "3");
}

TEST_CASE("choosing who starts begins a new game, and a lost one stays lost") {
  AppDriver driver("game=knight&at=6.7&play=6.7-4.6,4.6-2.5,2.5-3.3,3.3-2.1&score=0-1-0");
  driver.act("side", "second");
  CHECK(driver.key("score") == "0-2-0");
  CHECK(driver.key("play") == "6.7-5.5");
}

TEST_CASE("overlays and hints say only what holds in this variation") {
  AppDriver blocked("game=lines&blocked=2.2&show=strength,census");
  CHECK(blocked.page.contains("4 lines in all"));
  CHECK(blocked.wordsAt("1.1").ends_with("lies on 2 lines"));
  CHECK(AppDriver("game=knight&at=6.7,7.4&move=one&show=table").page.contains("does not decide this game"));

  const auto hintAt = [](const char* link) {
    AppDriver driver(link);
    driver.act("hint");
    return driver.words(driver.find("hint-text")->label);
  };
  CHECK(hintAt("game=lines&play=1.1,2.2,3.3&side=second").contains("threat of your own"));
  CHECK(hintAt("game=lines&board=3x3x3").contains("most lines"));
}

TEST_CASE("a bad link names its fault, stays in the address, and offers a way home") {
  for (const char* link :
       {"game=knight&bord=9x9", "game=knight&show=tabel", "game=knight&lang=de", "lang=sk&show=x",
        "game=knight&opponent=me", "game=knight&score=1", "game=knight&show=table,left", "<b>"}) {
    AppDriver driver(link);
    INFO(link);
    CHECK(driver.alert() != "");
    CHECK_FALSE(driver.app.view().stage.has_value());
    CHECK_FALSE(driver.app.link().has_value());
    CHECK(driver.app.view().controls.back().target.has_value());
  }
}

TEST_CASE("the language comes from the link, or else from the browser") {
  const Environment czech{.languages = {"de", "cs-CZ", "en"}};
  CHECK(AppDriver("game=knight", czech).status().starts_with("Jsi na tahu"));
  CHECK(AppDriver("game=knight&lang=sk", czech).status().starts_with("Si na ťahu"));
  CHECK(AppDriver("game=knight", {.languages = {"de"}}).status().starts_with("Your turn"));
}

TEST_CASE("an answer that comes after the student has moved on is not used") {
  AppDriver driver("game=lines&board=3x3x3", {.workers = 1});
  driver.tap("2.2.2");
  REQUIRE(driver.app.context().oracle.wanted().size() == 1);
  const Job stale = driver.app.context().oracle.wanted().front();
  driver.tap("1.1.1");
  CHECK(driver.key("play") == "2.2.2");
  driver.act("undo");
  CHECK(driver.app.context().oracle.wanted().empty());
  driver.tap("1.1.1");
  answerJob(driver, stale);
  CHECK(driver.key("play") == "1.1.1");
  answerJob(driver, driver.app.context().oracle.wanted().front());
  CHECK(driver.key("play") == "1.1.1,2.2.2");
}

TEST_CASE("a game too long for a link keeps its position and whose turn it is") {
  const std::string knights = replaceAll(std::string(999, '*'), "*", "1000.1000,") + "1000.1000";
  Context context;
  Match match(context, Record(gameOf("game=knight&board=1000x1000&at=" + knights)), Opponent::Human,
              Player::First);
  Random random(6);
  for (int turn = 0; turn < 201; ++turn) {
    match.play(match.game().chooseMove(Level::Easy, random, {}));
  }
  REQUIRE(match.record().link().text().size() > kMaxLinkBytes);
  CHECK(gameOf(match.link().text())->link().text() == match.game().link().text());
  CHECK(match.link().get("side") == "second");
}

TEST_CASE("a cell that has just been played gets no tooltip until the pointer has left it") {
  AppDriver driver("game=knight&at=6.7&opponent=none&show=table");
  const auto hasTooltipAt = [&](const char* cell) {
    driver.app.stage().hover(driver.centreOf(cell));
    driver.settle();
    return !driver.scene().tooltip.empty();
  };
  CHECK(hasTooltipAt("5.5"));
  driver.app.stage().tap(driver.centreOf("5.5"), false);
  CHECK_FALSE(hasTooltipAt("5.5"));
  CHECK(hasTooltipAt("5.6"));
  CHECK(hasTooltipAt("5.5"));
}

TEST_CASE("values that are a moment away are not called unknown, and a threat hides the forks") {
  CHECK(AppDriver("game=lines&board=3x3x3&show=values", {.workers = 1}).wordsAt("1.1.1").ends_with("empty"));
  CHECK(AppDriver("game=lines&board=9x9&show=values", {.workers = 1}).wordsAt("1.1").ends_with("not known"));
  AppDriver threatened("game=lines&o=1.1,2.2&x=1.2&opponent=none&show=threats");
  CHECK(threatened.wordsAt("3.3").contains("must block"));
  CHECK(threatened.wordsAt("2.1").ends_with("empty"));
}

TEST_CASE("a hint is worked out before a search that may take minutes") {
  AppDriver driver("game=lines&board=9x9&show=values", {.workers = 1});
  driver.act("hint");
  CHECK(driver.app.context().oracle.wanted().front().kind == "solve");
}

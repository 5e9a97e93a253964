#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "course.hpp"
#include "course/lesson_screen.hpp"
#include "course/progress.hpp"
#include "exercises/keys.hpp"
#include "pretend_python.hpp"
#include "student.hpp"

namespace vidlicka {
namespace {

void answerOptions(Student& student, const LessonStep& step) {
  const auto answer = [&](int index) {
    if (!step.isTyped) return student.act("answer-" + std::to_string(index + 1));
    student.act("number", step.options[index].text.in(english()).text());
    student.act("check");
  };
  int right = 0;
  for (int index = 0; index < step.options.size(); ++index) {
    if (step.options[index].isRight()) {
      right = index;
      continue;
    }
    answer(index);
    CHECK(student.hears(student.words(step.options[index].why.in(*student.app.context().language))));
    CHECK(student.find("then") == nullptr);
  }
  answer(right);
}

// With the list that a claim says holds, if the step has one.
void checkStrategy(Student& student, const LessonStep& step) {
  student.act("check");
  for (const LessonClaim& claim : step.claims) {
    if (student.find("then") != nullptr || !claim.keys.has("rules")) continue;
    const std::string rules = claim.keys.get("rules");
    for (const std::string_view rule : split(rules, ',')) {
      if (!lists(step.board.get("rules"), rule)) student.act("add-" + std::string(rule));
    }
    student.act("check");
  }
}

void doStep(Student& student, const LessonStep& step) {
  const std::string task = step.board.get("task");
  if (!step.options.empty()) return answerOptions(student, step);
  if (!step.cells.empty()) return student.taps(step.cells);
  if (!step.rules.empty()) {
    student.act("check");
    CHECK(student.tone() == Tone::Loss);
    student.act("draft", step.rules);
    return student.act("check");
  }
  if (step.board.has("anycount")) {
    student.act("shape", "all");
    return student.act("check");
  }
  if (task == "program") return giveProgram(student, step.solution.get("code"));
  if (!step.solution.entries().empty()) return student.giveArgument(step.solution);
  if (task == "strategy") return checkStrategy(student, step);
  if (task == "move" || task == "hold" || task == "fork") return student.playBest();
  if (task == "lines") return student.findLinesThrough(step.board.get("cell"));
  if (task == "table") {
    student.fillTable();
    return student.act("check");
  }
  if (task == "who")
    student.act(student.game().solve({}).verdict.value == Value::Win ? "answer-mover" : "answer-other");
  student.playToTheEnd();
}

TEST_CASE("every lesson can be finished in every language, and tells only after the student has acted") {
  for (const Language& language : languages()) {
    Student student("", {.languages = {std::string(language.code)}});
    std::string next = "lesson=1";
    forEachStep([&](const Lesson& lesson, int index) {
      const LessonStep& step = lesson.steps[index];
      const StepProgress progress(student.app.context(), lesson, index);
      student.open(next);
      REQUIRE(student.alert() == "");
      CHECK(student.key("lesson") == lesson.name);
      CHECK(student.find("then") == nullptr);
      CHECK_FALSE(progress.isDone());
      student.checkActions();
      // Even a student who cannot do it has a way on.
      CHECK(student.find("skip") != nullptr);
      doStep(student, step);
      for (size_t reason = step.reasons.size(); reason > 0; --reason) {
        CHECK_FALSE(progress.isDone());
        student.act("because-" + std::to_string(reason));
      }
      REQUIRE(student.find("then") != nullptr);
      CHECK(student.words(student.find("then")->label) == student.words(step.then.in(language)));
      CHECK(progress.isDone());
      student.checkActions();
      for (const char* way : {"next", "to-extra"}) {
        if (const Widget* link = student.find(way)) next = link->target->text();
      }
      if (&language != &english()) return;
      Student later(lesson.link(index).text(), student.browser());
      CHECK(later.link() == student.link());
      // A program is tested only when the student asks.
      CHECK((later.tone() == student.tone()) == (step.board.get("task") != "program"));
      CHECK(later.find("then") != nullptr);
    });
  }
}

std::vector<std::string> progressOnCards(AppDriver& home) {
  std::vector<std::string> progress;
  for (const Widget& card : home.find("lessons")->children) {
    progress.push_back(card.children.front().value + "@" + card.target->get("step"));
  }
  return progress;
}

TEST_CASE("progress saved in format 1 still opens") {
  Student home("", browserWith("progress-1.json"));
  CHECK(join(progressOnCards(home), " ") == "8@1 3@3 1@1 1@1 1@2 1@1 1@1 0@1 0@1 0@1 0@1 0@1 0@1");
  home.open("lesson=knight&step=2");
  CHECK(home.hears("You have already done this step"));
  CHECK(home.find("then") != nullptr);
  CHECK(home.find("next") != nullptr);
}

TEST_CASE("damaged progress counts as not done, and is mended by doing the step") {
  Student student("", {.stored = {{"progress.1.table.stuck", "{\xff"},
                                  {"progress.1.", "done"},
                                  {"work.1.table.stuck", R"({"keys":"found=99.99"})"},
                                  {"work.1.table.one-zero", R"({"keys":7})"},
                                  {"progress.2.cube.layers", "done"}}});
  CHECK(join(progressOnCards(student), " ") == "0@1 0@1 0@1 0@1 0@1 0@1 0@1 0@1 0@1 0@1 0@1 0@1 0@1");
  student.open("lesson=table&step=2");
  CHECK(student.alert() == "");
  student.open("lesson=table");
  student.taps("1.1,1.2,2.1,2.2");
  CHECK(student.page.contains(R"({"kind":"store","name":"progress.1.table.stuck","value":"done"})"));
}

TEST_CASE("work saved in format 1 still opens") {
  Student student("lesson=table&step=7", browserWith("work-1.json"));
  CHECK(student.key("table") == "00.0");
  student.open("lesson=square&step=8");
  CHECK(student.key("rules") == "win,block,guard");
  student.open("lesson=knight&step=3");
  CHECK(student.hears("Well done"));
  student.open("lesson=knight&step=1");
  CHECK(student.hears("Left to find: 3"));
  CHECK(student.find("then") == nullptr);
}

TEST_CASE("the work in a step survives another step, a reload and Back") {
  Student student("lesson=table&step=7");
  student.taps("1.1,1.2,3.3,3.3");
  const std::string table = student.link();
  student.open("lesson=square&step=8");
  student.act("add-guard");
  const std::string rules = student.link();
  student.open("lesson=knights&step=5");
  student.taps("7.3,5.2");
  const std::string halfTurn = student.link();
  CHECK(student.key("taps") != "");

  for (const std::string& worked : {table, rules, halfTurn}) {
    const Link link = Link::parse(worked).value();
    const std::string bare = link.without({KeyRole::Work}).text();
    CHECK(bare != worked);
    student.open(bare);
    CHECK(student.link() == worked);
    CHECK(Student(bare, student.browser()).link() == worked);
    student.open(worked);
    CHECK(student.link() == worked);
    CHECK(student.find("linked-work") == nullptr);
  }
}

TEST_CASE("a finished step can be done again, and stays done") {
  Student student("lesson=knight&step=1");
  student.taps("3.4,3.6,4.3,6.3");
  student.act("again");
  CHECK(student.find("then") == nullptr);
  CHECK(student.scene().arrows.empty());
  student.tap("3.4");
  Student later("lesson=knight&step=1", student.browser());
  CHECK(later.find("then") == nullptr);
  CHECK(later.find("step-1")->role == Role::Done);
  later.taps("3.6,4.3,6.3");
  CHECK(later.find("then") != nullptr);
}

TEST_CASE("a friend's link neither marks the step as mine nor replaces my work") {
  for (const char* solved : {"lesson=knight&step=3&play=3.4-2.2", "lesson=knight&step=5&answer=2&because=1",
                             "lesson=table&step=6&play=8.8-9.6",
                             "lesson=square&step=8&rules=win,block,guard,centre,corner&mode=check"}) {
    Student student(solved);
    CHECK(student.find("then") != nullptr);
    student.act("language", "sk");
    CHECK(std::ranges::none_of(student.browser().stored,
                               [](const auto& entry) { return entry.first.contains(".1."); }));
    student.act("own-work");
    CHECK(student.find("then") == nullptr);
  }
  Student student("lesson=table&step=7");
  student.tap("1.1");
  student.open("lesson=table&step=7&table=11111");
  CHECK(student.key("table") == "11111");
  student.act("own-work");
  CHECK(student.key("table") == "0");
}

TEST_CASE("a step's worksheet is blank, whatever work is saved") {
  Student student("lesson=table&step=7");
  student.taps("1.1,1.2");
  const Result<ScreenPtr> paper = openLesson(student.app.context(), withoutWork(*student.app.link()));
  CHECK((*paper)->view(std::nullopt).stage->scene.layer->text(0) == "");
}

TEST_CASE("a link into the lesson on heaps opens with its work in the old notation") {
  Student matches("lesson=elsewhere&step=2&play=1.21-1.17,1.17-1.16");
  CHECK(matches.game().link().get("at") == "1.16");
  matches.checkReload();
  CHECK(Student("lesson=elsewhere&step=5&play=1.8-1.6").find("then") != nullptr);
  CHECK(Student("lesson=elsewhere&step=6&play=1.7-1.4").alert() == "");
  CHECK(Student("lesson=elsewhere&table=010111101011110").find("then") != nullptr);
  CHECK(Student("lesson=elsewhere&step=2").game().link().get("game") == "heaps");
}

TEST_CASE("a lesson's words agree with its board") {
  Student nim("lesson=elsewhere&step=5");
  nim.play("take.1.1");
  CHECK(nim.hears("Think of the rook"));
  CHECK_FALSE(nim.page.contains("XOR"));

  Student table("lesson=table&step=2");
  const Cell square = table.scene().parsePlace("2.4").value();
  CHECK(table.scene().layer->text(square) == "");
  table.act("answer-2");
  table.act("because-1");
  CHECK(table.scene().layer->text(square) == "1");

  for (int step = 1; step <= 8; ++step) {
    CHECK(Student("lesson=tesseract&step=" + std::to_string(step)).scene().unitCoordinates);
  }
}

TEST_CASE("a lesson is finished without its extras, and says so before them") {
  Environment browser;
  for (const char* id : {"stuck", "one-zero", "all-ones", "diagonals", "whole", "edge", "small"}) {
    browser.stored["progress.1.table." + std::string(id)] = "done";
  }
  Student student("lesson=table&step=8", browser);
  student.act("answer-3");
  student.act("because-1");
  CHECK(isSolved(student.app.context(), *loadLesson("table").value()));
  CHECK(student.find("next")->target->get("lesson") == "knights");
  student.open(student.find("to-extra")->target->text());
  CHECK(student.find("extra") != nullptr);
  student.open("");
  CHECK(progressOnCards(student)[1] == "8@9");
}

TEST_CASE("progress, work and links keep their meaning where steps have been put in between") {
  Environment browser;
  for (const char* id : {"play", "centre", "middle", "attack", "axis", "ending", "no-mirror"}) {
    browser.stored["progress.1.mirrors." + std::string(id)] = "done";
  }
  browser.stored["work.1.mirrors.axis"] = R"({"keys":"reply=rows","again":false})";
  const LessonPtr mirrors = loadLesson("mirrors").value();
  Student student("lesson=mirrors&step=5", browser);
  CHECK(student.link() == "lesson=mirrors&step=axis&reply=rows");
  CHECK(student.find("then") != nullptr);
  CHECK(isSolved(student.app.context(), *mirrors));
  student.open("lesson=mirrors&step=image");
  CHECK(student.find("then") == nullptr);
  student.taps("3.3,4.3");
  CHECK(isSolved(student.app.context(), *mirrors));

  // One who had not finished is asked for the new steps too.
  browser.stored.erase("progress.1.mirrors.attack");
  Student unfinished("lesson=mirrors&step=4", browser);
  unfinished.act("answer-2");
  unfinished.act("because-1");
  CHECK_FALSE(isSolved(unfinished.app.context(), *mirrors));

  forEachStep([](const Lesson& lesson, int index) { CHECK(lesson.stepIn(lesson.link(index)) == index); });
}

TEST_CASE("a student's rule text is judged by what it does, and told where it differs") {
  const auto verdict = [](const char* step, const std::string& text) {
    Student student(std::string("lesson=invent&step=") + step);
    student.act("draft", text);
    if (!student.find("check")->disabled) student.act("check");
    return replaceAll(student.status(), "\u00A0", " ");
  };
  const std::string end = "\nrequire n >= 0";
  CHECK(verdict("write", "m = 10\nmove both for k in [4, 1] if k <= m: m = m - k").starts_with("Right"));
  CHECK(verdict("write", "n = 9\nmove one: n -= 1" + end) == "The game should start with n = 10.");
  CHECK(verdict("write", "n = 10\nmove one: n -= 1" + end) == "A move from n = 10 to n = 6 is missing.");
  CHECK(verdict("write", "n = 10\nmove a for k in 1..4: n -= k" + end).contains("to n = 7, and should not"));
  CHECK(verdict("write", "n = 10\nmove a for k in [1, 4]: n -= k").contains("require"));
  CHECK(verdict("write", "n = 10\nmove a for k in [1, 4]: n -= k\nlose if n = 0" + end).contains("should"));
  CHECK(verdict("write", "n = 10\nmove") == "The rules cannot be read yet.");
  CHECK(verdict("own", "n = 12\nmove take for k in [1, 2, 4, 7]: n -= k" + end).starts_with("Right"));
  CHECK(verdict("own", "n = 12\nmove take for k in 1..3: n -= k" + end)
            .starts_with("With n = 3 the player to move should lose"));
}

TEST_CASE("a step that can be guessed takes a typed number, and moves are named as the board is labelled") {
  Student cube("lesson=cube&step=3");
  CHECK(cube.find("answer-1") == nullptr);
  cube.act("number", "12");
  cube.act("check");
  CHECK(cube.hears("another number"));

  Student replay("lesson=tesseract&step=6&mode=check");
  CHECK(replay.words(replay.find("ply-1")->label).contains("[½,\u00A0½,\u00A0½,\u00A0½]"));
  Student invariant("lesson=remainders&step=5");
  CHECK(invariant.wordsAt("6.6").contains("the game starts here"));
}

TEST_CASE("a step's rules stay removed after a reload") {
  Student student("lesson=square&step=8");
  student.act("remove-win");
  student.act("remove-block");
  CHECK(Student(student.link()).find("add-win") != nullptr);
}

TEST_CASE("a lesson's link names its faults") {
  checkAlerts({
      {"lesson=99", "lesson: “99” is not one of: knight, table"},
      {"lesson=cube&step=99", "step: “99”"},
      {"lesson=cube&game=knight", "game: “knight”"},
      {"lesson=cube&board=4x4", "board: “4x4”"},
      {"lesson=cube&show=values", "show: “values”"},
      {"lesson=cube&rules=win", "rules: “win”"},
      {"lesson=cube&play=3.3.3", "play: “3.3.3”"},
      {"lesson=cube&step=6&play=1.1.1", "play: “1.1.1”"},
      {"lesson=cube&because=1", "because: “1”"},
      {"lesson=knight&step=5&because=4", "because: “4”"},
      {"game=knight&draft=x", "draft: “x”"},
      {"lesson=cube&step=3&answer=7", "answer: “7”"},
  });
}

}  // namespace
}  // namespace vidlicka

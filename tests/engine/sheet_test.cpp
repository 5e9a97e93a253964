#include <string>
#include <vector>

#include "app/protocol.hpp"
#include "course.hpp"
#include "course/course.hpp"
#include "course/lint.hpp"
#include "course/sheets/draft.hpp"
#include "course/sheets/sheet.hpp"
#include "families/bundle.hpp"
#include "student.hpp"

namespace vidlicka {
namespace {

class Teacher : public Student {
 public:
  using Student::Student;

  void add(std::string_view link) {
    open(link);
    act("add-to-sheet");
  }

  void openFixture() {
    open("mysheet=edit");
    act("open-sheet", projectFile("tests/fixtures/sheet-1.json"));
  }

  [[nodiscard]] SheetDraft draft() { return DraftStore(app.context()).current(); }
  [[nodiscard]] Lesson sheet() { return draft().lesson(english()).value(); }
  [[nodiscard]] std::string order() { return join(sheet().stepIds, " "); }
  [[nodiscard]] std::string studentsLink() { return find("preview")->target->text(); }
  [[nodiscard]] std::string paper() {
    return writeJson(WidgetWriter(app.context(), false).write(app.sheet()));
  }
};

TEST_CASE("any game, exercise, lesson's step or problem goes on a sheet, and opens for a student") {
  Teacher teacher("");
  const std::vector<std::string> links{
      "game=knight&at=6.7&opponent=none&play=6.7-5.5",
      "game=lines&play=2.2,3.2,2.1,2.3,1.1&from=4&task=fork",
      "game=custom&text=n%3D5%0Amove%20take%3A%20n-%3D1%0Arequire%20n%3E%3D0",
      "game=lines&task=strategy&rules=win,block&side=second",
      "game=lines&board=3x3x3&task=lines",
      "game=knight&show=editor",
      "lesson=knight&step=1",
      "lesson=knight&step=5",
      "problem=race-to-23&step=2",
      "problem=last-match-loses&step=2"};
  for (const std::string& link : links) {
    teacher.add(link);
  }
  teacher.add(links[1]);
  CHECK(teacher.words(teacher.find("added")->label) == "It is number 2 on your sheet.");
  REQUIRE(teacher.draft().stepCount() == links.size());
  registerMeasures();
  CHECK(say(Message::sentences(lintLesson(teacher.sheet(), 60).faults), english()) == "");
  CHECK(teacher.sheet().steps[0].board.get("at") == "5.5");
  CHECK(teacher.sheet().steps[1].board.get("play") == "2.2,3.2,2.1,2.3");

  teacher.open("mysheet=edit");
  Link link = Link::parse(teacher.studentsLink()).value();
  for (size_t step = 1; step <= links.size(); ++step) {
    Student student(link.set("step", std::to_string(step)).text());
    CHECK(student.alert() == "");
    CHECK(student.find("then") == nullptr);
    CHECK(student.find("add-to-sheet") == nullptr);
  }
  teacher.open("mysheet=key");
  CHECK(teacher.words(teacher.find("key-5")->label).contains("cell: 7"));
  CHECK(teacher.words(teacher.find("key-10")->label).contains("The player who starts"));
  CHECK(teacher.paper().contains("cell: 7"));
  CHECK(AppDriver("game=knight&answers=0").find("add-to-sheet") == nullptr);
}

TEST_CASE("a sweep goes on a sheet as the question for which sizes") {
  Teacher teacher("");
  teacher.add("game=heaps&heaps=8&take=1..3&show=sweep&vary=n:2..20");
  CHECK(teacher.sheet().steps.at(0).board.get("task") == "when");
  CHECK(teacher.sheet().steps.at(0).board.get("vary") == "n:2..20");
  teacher.open("mysheet=key");
  const std::string key = teacher.words(teacher.find("key-1")->label);
  CHECK_MESSAGE(key.contains("on division by 4"), key);
}

TEST_CASE("a teacher reorders, removes and words the steps, and can undo each") {
  Teacher teacher("");
  teacher.openFixture();
  teacher.act("down-hra");
  teacher.act("remove-tab");
  for (const char* typed : {"K", "Kto", "Kto?"}) {
    teacher.act("text-kto", typed);
  }
  CHECK(teacher.order() == "kto hra tah");
  CHECK(Student(teacher.studentsLink()).page.contains("Kto?"));
  teacher.act("undo");
  CHECK(teacher.sheet().steps[0].text.empty());
  teacher.act("undo");
  CHECK(teacher.order() == "kto hra tab tah");
  teacher.act("clear-sheet");
  teacher.act("undo");
  CHECK(Teacher("mysheet=edit", teacher.browser()).order() == "kto hra tab tah");
  CHECK(teacher.sheet().steps[3].claims.size() == 1);
}

TEST_CASE("no draft is lost to a new sheet, a file, a bad file, a link or another tab") {
  Teacher teacher("mysheet=edit", browserWith("course-storage-1.json"));
  CHECK(teacher.order() == "abc");
  const std::string first = teacher.studentsLink();
  teacher.act("sheet-title", "Mine");
  teacher.openFixture();
  teacher.act("open-sheet", R"({"name": "a", "title": "T", "steps": [{"bord": "x"}]})");
  CHECK(teacher.alert().starts_with("steps[1]: “bord”"));
  teacher.act("new-sheet");
  CHECK(teacher.draft().isBlank());
  teacher.act("paste-sheet", "Here: https://example.org/#" + first + ".");
  CHECK(teacher.draft().title(english()) == "Worksheet");
  CHECK(teacher.find("draft")->children.size() == 4);
  teacher.act("draft", "2");
  CHECK(teacher.draft().title(english()) == "Mine");

  Teacher otherTab("", teacher.browser());
  otherTab.add("game=rook");
  teacher.app.context().stored = otherTab.browser().stored;
  teacher.settle();
  teacher.act("sheet-about", "Hello");
  CHECK(teacher.draft().stepCount() == 2);
}

TEST_CASE("a damaged draft does no harm") {
  for (const char* damaged :
       {"{", "[]", R"({"steps":[7]})", R"({"steps":[{"board":7,"id":[]}],"title":[]})"}) {
    Teacher teacher("mysheet=edit", {.stored = {{"sheets.1.draft.1", damaged}}});
    teacher.act("sheet-title", "T");
    teacher.open("mysheet=key");
    teacher.add("game=knight");
    CHECK(teacher.find("added") != nullptr);
  }
}

TEST_CASE("a student's progress on a sheet outlasts its reordering, and is apart from the lessons'") {
  Teacher teacher("");
  teacher.openFixture();
  Student student(teacher.studentsLink(), browserWith("course-storage-1.json"));
  CHECK(student.find("step-2")->role == Role::Done);
  student.open(student.find("step-3")->target->text());
  student.fillTable();
  student.act("check");
  teacher.act("up-tab");
  teacher.act("up-tab");
  student.open(teacher.studentsLink());
  CHECK(student.find("then") != nullptr);
  CHECK(student.browser().stored.contains("progress.1.sheet:krouzek.tab"));
  CHECK(Student(teacher.studentsLink() + "&embed=1").alert() == "");
}

TEST_CASE("the worksheet has no answers, the key has them, and the link has no model answer") {
  Teacher teacher("");
  teacher.openFixture();
  const std::string worksheet = teacher.paper();
  CHECK(Teacher(teacher.studentsLink()).paper() == worksheet);
  CHECK_FALSE(sheetFileIn(Link::parse(teacher.studentsLink())->get("sheet"))->contains("take.1.2"));
  teacher.open("mysheet=key");
  for (const char* answer : {"Nuly majú", "With best play", "winning move", "A model answer: The move"}) {
    CHECK_FALSE_MESSAGE(worksheet.contains(answer), answer);
    CHECK_MESSAGE(teacher.paper().contains(answer), answer);
  }
  CHECK(worksheet.contains("Ako má Kika začať?"));
}

TEST_CASE("a teacher's words stand beside the rules on paper") {
  Teacher teacher("");
  teacher.add("game=rook&task=who");
  teacher.open("mysheet=edit");
  teacher.act("about-" + teacher.order(), "Kika has a chessboard.");
  CHECK(teacher.paper().contains("Kika has a chessboard."));
  CHECK(teacher.paper().contains("Whoever cannot move loses."));
}

TEST_CASE("a problem's first step brings the whole problem onto the sheet") {
  for (const IndexEntry& entry : *libraryIndex(english()).value()) {
    INFO(entry.cover.name);
    Teacher teacher("");
    teacher.add("problem=" + entry.cover.name);
    CHECK(teacher.words(teacher.find("added")->label).contains("The whole problem"));
    CHECK(teacher.sheet().steps.size() == loadProblem(entry.cover.name).value()->steps.size());
  }
}

TEST_CASE("a problem with a rule file prints with its name and its story, alone and on a sheet") {
  const std::string story = "They hop towards each other";
  Teacher teacher("problem=leapfrog&step=3");
  CHECK(teacher.paper().contains(story));
  teacher.act("add-to-sheet");
  teacher.open("mysheet=edit");
  const std::string paper = teacher.paper();
  CHECK(paper.contains("1. Two frogs"));
  CHECK(paper.contains(story));
  CHECK(paper.find(story) == paper.rfind(story));
  teacher.act("about-" + teacher.order(), "For the quick ones.");
  CHECK(teacher.paper().contains(story));
}

TEST_CASE("a board of 100 by 100 has its lines on paper, and says where the piece is") {
  Teacher teacher("");
  teacher.add("game=knight&board=100x100&at=99.37&task=who");
  teacher.open("mysheet=edit");
  const std::string paper = teacher.paper();
  CHECK(replaceAll(paper, "\u00A0", " ").contains("The pieces: (99, 37)."));
  CHECK(split(replaceAll(replaceAll(paper, "|", ""), "<rect", "|"), '|').size() > 2 * 99);
}

TEST_CASE("the key gives the reason that a step asks for") {
  Teacher teacher("");
  teacher.add("lesson=table&step=2");
  const Message reason = teacher.sheet().steps.front().reasons.at(0).in(english());
  teacher.open("mysheet=key");
  CHECK(teacher.words(teacher.find("key-1")->label).contains(teacher.words(reason)));
}

TEST_CASE("the key speaks in words, and not to the student") {
  Teacher teacher("");
  for (const char* link :
       {"lesson=knight&step=1", "lesson=remainders&step=2", "lesson=remainders&step=5",
        "lesson=pairings&step=3", "lesson=mirrors&step=3", "problem=noughts-and-crosses&step=3"}) {
    teacher.add(link);
  }
  teacher.open("mysheet=key");
  const auto line = [&](const char* id) {
    return replaceAll(teacher.words(teacher.find(id)->label), "\u00A0", " ");
  };
  CHECK(line("key-1").contains("(3, 4)"));
  CHECK(line("key-2").contains("The player to move loses exactly when"));
  CHECK(line("key-4").contains("(2, 2)"));
  const std::string paper = teacher.paper();
  for (const char* unwanted :
       {"you say", "You say", "You claim", "your formula", "1.1-1.2", "3.3_3.4", "win,block"}) {
    CHECK_FALSE_MESSAGE(paper.contains(unwanted), unwanted);
  }
}

TEST_CASE("a worksheet's pages have nearly the same number of like exercises") {
  Teacher teacher("");
  for (int count = 1; count <= 8; ++count) {
    teacher.add("game=knight&task=who&at=8." + std::to_string(count));
    teacher.open("mysheet=edit");
    const Widgets pages = teacher.app.sheet();
    const size_t onFirst = pages.front().children.size() - 1;
    CHECK(pages.back().children.size() + 1 >= onFirst);
  }
}

TEST_CASE("packing gives any text back, and notices a link that was cut or changed") {
  Random random(5);
  for (int round = 0; round < 30; ++round) {
    std::string text = "{";
    for (int piece = random.below(900); piece > 0; --piece) {
      text += random.pick(std::vector<std::string>{"a", "ô", "😀", "game=", std::string(300, 'z'), "\n"});
    }
    CHECK(unpack(pack(text), text.size()) == text);
  }
  const std::string file = projectFile("tests/fixtures/sheet-1.json");
  const std::string packed = pack(file);
  CHECK(unpack(packed.substr(0, 70) + "\r\n " + packed.substr(70) + ").", 1000) == file);
  for (size_t at = 0; at + 1 < packed.size(); at += 7) {
    std::string changed = packed;
    changed[at] = changed[at] == 'A' ? 'B' : 'A';
    CHECK_FALSE(unpack(changed, 1000).has_value());
    CHECK_FALSE(unpack(packed.substr(0, at), 1000).has_value());
  }
}

TEST_CASE("a sheet's link names its faults, and cannot unpack without end") {
  const auto linkOf = [](const std::string& file) { return "sheet=" + pack(file); };
  checkAlerts({
      {"sheet=1abcdef", "sheet: the link has been cut short"},
      {linkOf(std::string(200'001, ' ')), "sheet: a sheet may have at most 200 kB"},
      {linkOf(R"({"format":2})"), "sheet: format: the file has format 2"},
      {linkOf(R"({"name":"a","title":"T","steps":[{"board":"game=horse"}]})"), "steps[1]: game: “horse”"},
      {"mysheet=edit&game=knight", "game: “knight”"},
  });
}

}  // namespace
}  // namespace vidlicka

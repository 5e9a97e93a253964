// Whose work is saved, the ways back to it, and the file that holds all of it.
#include <string>

#include "app/backup.hpp"
#include "course.hpp"
#include "student.hpp"

namespace vidlicka {
namespace {

void goBackTo(Student& student, const std::string& address) {
  student.app.open(address, true);
  student.settle();
}

TEST_CASE("checking, watching or changing a friend's pairs leaves mine, and solves nothing for me") {
  const std::string step = "problem=knight-in-the-meadow&step=3";
  const std::string friends =
      step + "&" + loadProblem("knight-in-the-meadow").value()->steps[2].solution.text();
  for (const bool hasOwn : {true, false}) {
    Student student(step);
    if (hasOwn) {
      student.act("method", "pairs");
      student.taps("1.1,3.2");
    }
    const std::string mine = student.link();
    student.open(friends);
    for (const char* id : {"watch", "check"}) {
      student.act(id);
    }
    REQUIRE(student.find("then") != nullptr);
    student.act("edit");
    student.taps("1.1,1.1,2.3");
    CHECK(student.find("step-3")->role != Role::Done);
    CHECK(Student(step, student.browser()).link() == mine);
  }
}

TEST_CASE("a link's work becomes mine if I have none and go on with it, or if I ask, which I can undo") {
  Student student("lesson=table&step=7&table=1");
  student.tap("1.2");
  CHECK(Student("lesson=table&step=7", student.browser()).key("table") == "10");
  student.open("lesson=table&step=7&table=111");
  student.tap("1.4");
  CHECK(Student("lesson=table&step=7", student.browser()).key("table") == "10");
  student.act("adopt-work");
  CHECK(Student("lesson=table&step=7", student.browser()).key("table") == "1110");
  student.act("undo");
  CHECK(student.key("table") == "10");
}

TEST_CASE("Back to an older address of a step shows the latest work") {
  Student student("lesson=table&step=7");
  student.taps("1.1,1.2");
  const std::string older = student.link();
  student.open("lesson=table&step=6");
  student.open("lesson=table&step=7");
  student.taps("1.3,1.4,2.1,2.2,2.3,2.4");
  goBackTo(student, "lesson=table&step=6");
  goBackTo(student, older);
  student.tap("3.1");
  CHECK(std::ranges::count(Student("lesson=table&step=7", student.browser()).key("table"), '0') == 9);
}

TEST_CASE("a second tab goes on from the first one's work") {
  Student first("lesson=table&step=7");
  Student second("lesson=table&step=7");
  first.taps("1.1,1.2");
  second.app.context().stored = first.browser().stored;
  second.settle();
  second.tap("1.3");
  CHECK(Student("lesson=table&step=7", second.browser()).key("table") == "000");
}

TEST_CASE("an exercise's undo and redo survive a reload") {
  for (const char* link : {"game=king&board=4x4&task=table", "lesson=table&step=7"}) {
    Student student(link);
    student.taps("1.1,1.2,1.3");
    student.act("undo");
    Student later(student.link(), student.browser());
    later.act("redo");
    CHECK(later.key("table") == "000");
    later.act("undo");
    later.act("undo");
    CHECK(later.app.stage().press("Undo"));
    later.settle();
    CHECK(later.key("table") == "");
    CHECK(later.find("undo")->disabled);
  }
  Student student("game=lines&task=strategy");
  student.act("add-win");
  student.act("add-block");
  student.act("check");
  Student later(student.link(), student.browser());
  later.act("undo");
  CHECK(later.key("rules") == "win");
  CHECK(Student("game=lines&task=strategy", student.browser()).find("undo")->disabled);
}

TEST_CASE("an undo log in format 1 still opens, and a damaged one is ignored") {
  Student student("lesson=table&step=7", browserWith("undo-1.json"));
  student.act("undo");
  CHECK(student.key("table") == "0");
  for (const char* damaged : {"[", R"({"versions":[1],"at":0})", R"({"versions":[""],"at":1})"}) {
    CHECK(
        Student("lesson=table&step=7", {.stored = {{"undo.1.table.small", damaged}}}).find("undo")->disabled);
  }
}

TEST_CASE("Restart can be undone in an embed, and in an exercise") {
  Student reader("game=knight&at=6.7&embed=1");
  reader.playToTheEnd();
  const std::string won = reader.link();
  reader.act("restart");
  Student later(reader.link());
  later.act("undo");
  CHECK(later.link() == won);

  Student student("game=knight&at=6.7&task=beat&embed=1");
  student.playBest();
  const std::string begun = student.link();
  student.act("restart");
  student.act("undo-restart");
  CHECK(student.link() == begun);
}

TEST_CASE("a sweep leads back to the game as it stood, and to the author's text") {
  for (const char* link :
       {"game=heaps&heaps=9&take=1,2&play=take.1.2&opponent=human&score=2-1-0",
        "game=heaps&heaps=9&before=game%3Dlines%26play%3D2.2",
        "game=custom&text=n%3D5%0Amove%20take%3A%20n-%3D1%0Arequire%20n%3E%3D0&show=editor"}) {
    Student student(link);
    const std::string left = student.link();
    student.open(student.find("sweep")->target->text());
    student.act("range-1", "1..5");
    student.open(student.link());
    student.act("play");
    CHECK(student.link() == left);
  }
}

TEST_CASE("the game before the editor comes back with the games won since") {
  Student student("game=knight&at=3.4");
  student.playToTheEnd();
  student.open(student.find("edit")->target->text());
  student.act("done");
  student.playToTheEnd();
  student.act("restart");
  student.playToTheEnd();
  student.open(student.find("earlier-game")->target->text());
  CHECK(student.words(student.find("score")->label).contains("3"));
  CHECK(student.key("score") == "2-0-0");
}

TEST_CASE("nothing is called kept once the browser has refused it") {
  Student teacher("mysheet=edit");
  teacher.act("sheet-title", "Monday");
  CHECK(teacher.find("kept") != nullptr);
  teacher.page = handleEvent(teacher.app, R"({"type":"unsaved","now":0,"keys":["sheets.1.draft.1"]})");
  CHECK(teacher.find("kept") == nullptr);
  teacher.act("save-unsaved");
  CHECK(teacher.page.contains("Monday"));
  CHECK(teacher.page.contains(R"("kind":"save-file","name":"vidlicka-my-work.json")"));
}

std::string outcomeOf(Student& student, const std::string& file) {
  student.act("open-work", file);
  return student.words(student.find("work-outcome")->label);
}

TEST_CASE("a file of all my work in format 1 opens, however an editor has saved it") {
  const std::string file = projectFile("tests/fixtures/backup-1.json");
  for (const std::string& saved : {file, "\xEF\xBB\xBF" + file, replaceAll(file, "\n", "\r\n")}) {
    Student student("");
    CHECK(outcomeOf(student, saved) == "The file is open. Steps added: 2. Sheets and drafts added: 2.");
    CHECK(parseJson(writeBackup(student.app.context())) == parseJson(file));
    CHECK(outcomeOf(student, saved) == "The file has nothing new to add.");
    student.open("lesson=table&step=7");
    CHECK(student.key("table") == "00.0");
    student.open("game=custom&show=editor");
    CHECK(student.key("text").contains("Zápalky"));
  }
}

TEST_CASE("opening a file of work changes nothing that is here") {
  Student student("lesson=table&step=7");
  student.tap("4.4");
  student.open("mysheet=edit");
  student.act("sheet-title", "Mine");
  student.open("");
  auto before = student.browser().stored;
  CHECK(outcomeOf(student, projectFile("tests/fixtures/backup-1.json")).ends_with("stay as they are: 1."));
  for (const auto& [key, value] : before) {
    CHECK(student.app.context().storedAt(key) == value);
  }
  student.open("mysheet=edit");
  CHECK(student.find("draft")->children.size() == 2);
}

TEST_CASE("a damaged or foreign file of work is named as such, and adds nothing") {
  const std::string file = projectFile("tests/fixtures/backup-1.json");
  Student student("");
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {" \n", "is empty"},
           {file.substr(0, file.size() / 2), "end of this file is missing"},
           {replaceAll(file, "\"done\"", "done"), "is damaged"},
           {replaceAll(file, "\"done\"", "7"), "is damaged"},
           {replaceAll(file, "draft.1.27", "host"), "is damaged"},
           {replaceAll(file, "\"format\": 1", "\"format\": 2"), "newer Vidlička"},
           {projectFile("tests/fixtures/sheet-1.json"), "is one sheet"},
           {"<html>", "not work saved"},
           {"[\"vidlicka-work\"]", "not work saved"}}) {
    CHECK_MESSAGE(outcomeOf(student, text).contains(cause), cause);
    CHECK(student.browser().stored.empty());
  }
}

}  // namespace
}  // namespace vidlicka

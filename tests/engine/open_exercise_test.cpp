// Open tasks: games, exercises, problems and sheets with answers=0.
#include <set>
#include <string>

#include "course.hpp"
#include "course/sheets/sheet.hpp"
#include "student.hpp"

namespace vidlicka {
namespace {

TEST_CASE("an open “Who wins?” leaves the first move to the student, and marks no pick") {
  for (const char* position : {"game=knight&at=6.7", "game=knight&at=5.5", "game=lines&play=2.2,1.2"}) {
    for (const char* pick : {"answer-mover", "answer-other"}) {
      INFO(position, " ", pick);
      Student student(position + std::string("&task=who&answers=0&opponent=perfect"));
      const std::string set = student.game().link().text();
      student.act(pick);
      CHECK(student.game().link().text() == set);
      student.playToTheEnd();
      CHECK(student.hears("keeps its answer to itself"));
      CHECK(student.tone() == Tone::Notice);
      CHECK_FALSE(student.announcedSolved());
      student.checkReload();
    }
  }
}

TEST_CASE("the computer of an open exercise is perfect only if the link says so") {
  const auto replies = [](const std::string& link) {
    std::set<std::string> moves;
    for (std::uint32_t seed = 1; seed <= 12; ++seed) {
      Student student(link, {.seed = seed});
      student.tap("4.6");
      moves.insert(std::string(nameOf(student.game().solve({}).verdict.value)));
    }
    return join({moves.begin(), moves.end()}, ",");
  };
  for (const char* task : {"who&answer=mover", "beat"}) {
    const std::string link = std::string("game=knight&at=6.7&answers=0&task=") + task;
    CHECK(replies(link) == "loss,win");
    CHECK(replies(link + "&opponent=perfect") == "loss");
  }
}

TEST_CASE("an open exercise names no mistake and no reply") {
  Student beat("game=knight&at=6.7&task=beat&answers=0&opponent=perfect");
  beat.tap("4.6");
  beat.playToTheEnd();
  CHECK(beat.tone() == Tone::Loss);
  CHECK_FALSE(beat.hears("mistake"));

  Student waiting("game=knight&at=5.5&task=beat&side=second&answers=0");
  CHECK(waiting.key("play") == "");
}

TEST_CASE("an open table is not played by the computer") {
  Student student("game=knight&board=3x3&task=table&table=111.111.111&answers=0");
  CHECK(student.find("trial") == nullptr);
  CHECK(Student("game=knight&board=3x3&task=table&table=111.111.111").find("trial") != nullptr);
}

TEST_CASE("an open task says the same of a right answer as of a wrong one") {
  for (const char* move : {"5.5", "4.6"}) {
    Student student("game=knight&at=6.7&task=move&answers=0");
    student.tap(move);
    CHECK(student.key("play") == std::string("6.7-") + move);
    CHECK(student.hears("Your answer is"));
    CHECK(student.tone() == Tone::Plain);
    CHECK_FALSE(student.announcedSolved());
    student.checkReload();
  }
  for (const char* link : {"game=lines&play=2.2,1.1&task=hold", "game=lines&play=2.2,3.2,2.1,2.3&task=fork",
                           "game=lines&task=strategy&rules=win,block,guard,centre,corner&mode=check",
                           "game=lines&board=3x3x3&task=strategy&side=x&rules=block&mode=watch",
                           "game=place&board=2x2&tile=1x2&task=reply&side=second&reply=centre&mode=check",
                           "game=knight&board=3x3&task=table&table=001.001.111",
                           "game=knight&board=3x3&task=table&table=111.001.001",
                           "problem=rook-to-the-corner&step=2&answer=other"}) {
    INFO(std::string(link));
    Student student(link + std::string("&answers=0"));
    student.settle(20);
    CHECK(student.alert() == "");
    CHECK(student.tone() == Tone::Plain);
    CHECK(student.key("mode") == "");
    CHECK(student.find("unmarked") != nullptr);
    for (const char* id : {"check", "watch", "another", "then"}) {
      CHECK(student.find(id) == nullptr);
    }
  }
}

// As the page writes its address.
std::string addressOf(Student& student, const std::string& id) {
  REQUIRE(student.find(id) != nullptr);
  return student.app.context().leadingTo(student.find(id)->target.value()).text();
}

TEST_CASE("an open task stays open after “Carry on”, and no other game becomes one") {
  Student student("game=place&board=5x5&piece=king&answers=0");
  student.tap("1.1");
  CHECK(addressOf(student, "edit").contains("answers=0"));
  student.open(student.app.context().leadingTo(student.app.header().front().target.value()).text());
  CHECK(student.link() == "");
  CHECK_FALSE(addressOf(student, "knight").contains("answers"));
  student.open(addressOf(student, "resume"));
  CHECK(student.key("answers") == "0");
  CHECK(student.find("hint") == nullptr);
  CHECK(student.find("opponent")->value == "random");

  for (const char* carried :
       {"answers=0", "library=all&answers=0", "mysheet=edit&answers=0", "lesson=1&answers=0"}) {
    student.open(carried);
    CHECK(student.alert() == "");
    CHECK(student.key("answers") == "");
  }
}

const Link kAnnotatedGame = Link()
                                .set("game", "custom")
                                .set("text",
                                     "# Leave a multiple of three\nn = 7\nmove take for k in 1..min(n, 2): n "
                                     "-= k\ninvariant n mod 3 = 0\n");

TEST_CASE("an open task's link and editor have neither the author's invariant nor the comments") {
  Student author(kAnnotatedGame.text(), {.address = "https://example.org/"});
  author.act("share");
  CHECK(author.find("share-link")->value.contains("invariant"));
  author.act("share-answers");
  for (const std::string& link : {author.find("share-link")->value, kAnnotatedGame.text() + "&answers=0"}) {
    Student reader(link);
    reader.open(addressOf(reader, "edit"));
    CHECK(reader.find("rule-text")->value == "n = 7\nmove take for k in 1..min(n, 2): n -= k\n");
  }
  CHECK_FALSE(author.find("share-link")->value.contains("invariant"));
  CHECK_FALSE(author.find("share-link")->value.contains("multiple"));
}

TEST_CASE("a draft of an open task stays open, and a new text is not") {
  Student reader(kAnnotatedGame.text() + "&show=editor&answers=0");
  reader.act("rule-text", "n = 8\nmove take for k in 1..min(n, 2): n -= k\n");
  reader.act("open");
  reader.act("new-text");
  CHECK(reader.key("answers") == "");
  reader.open("game=custom&show=editor");
  CHECK_FALSE(reader.key("text").contains("n = 8"));
  reader.act("open");
  reader.act(reader.find("drafts")->children.front().children.front().id);
  CHECK(reader.key("text").contains("n = 8"));
  CHECK(reader.key("answers") == "0");
}

TEST_CASE("a student who has given up on who wins need not give up again") {
  Student student("problem=rook-to-the-corner&step=2");
  student.act("skip");
  CHECK(student.link() == "problem=rook-to-the-corner&step=3");
  student.open("problem=rook-to-the-corner&step=1");
  CHECK(student.find("step-3") != nullptr);
}

TEST_CASE("a problem's later steps wait until the student has said who wins") {
  Student student("problem=rook-to-the-corner&step=2");
  CHECK(student.find("step-3") == nullptr);
  CHECK(student.words(student.find("skip")->label) == "Give up and go on");
  student.act("answer-other");
  student.playToTheEnd();
  CHECK(student.find("step-3") != nullptr);

  student.open("problem=rook-to-the-corner&step=2&answers=0");
  for (const char* id : {"step-3", "skip", "next", "then"}) {
    CHECK(student.find(id) == nullptr);
  }
}

TEST_CASE("no card of a strategy pictures a game that refutes it") {
  const Student home("");
  for (const Widget& card : home.find("strategies")->children) {
    const auto isStone = [](const Mark& mark) {
      return mark.figure == Figure::Nought || mark.figure == Figure::Cross;
    };
    CHECK(std::ranges::count_if(card.picture->marks, isStone) <= 2);
  }
}

TEST_CASE("an open sheet's link holds no answer, and gives no key") {
  Student teacher("lesson=knight&step=1", {.address = "https://example.org/"});
  teacher.act("add-to-sheet");
  for (const std::string& link : {std::string("lesson=knight&step=5"), kAnnotatedGame.text()}) {
    teacher.open(link);
    teacher.act("add-to-sheet");
  }
  teacher.open("mysheet=edit");
  teacher.act("share");
  teacher.act("share-answers");
  const std::string shared = teacher.find("share-link")->value;
  teacher.act("share-close");
  const std::string closed = sheetFileIn(teacher.find("preview")->target->get("sheet")).value();
  teacher.act("sheet-open");
  for (const std::string& link : {shared, addressOf(teacher, "preview")}) {
    const Link bare = Link::parse(link)->set("answers", "");
    const std::string file = sheetFileIn(bare.get("sheet")).value();
    for (const char* secret : {"\"then\"", "\"why\"", "\"reveal\"", "3.4", "invariant", "multiple"}) {
      CHECK(closed.contains(secret));
      CHECK_FALSE(file.contains(secret));
    }
    Student student(bare.text());
    CHECK(student.key("answers") == "0");
    student.taps("3.4,1.1");
    CHECK(student.key("found") == "3.4,1.1");
    student.open(addressOf(student, "next"));
    student.act("answer-2");
    CHECK(student.hears("You have chosen an answer"));
    student.open("mysheet=edit");
    student.act("paste-sheet", bare.text());
    CHECK(student.words(student.find("paste-sheet")->error).contains("keeps its answers secret"));
    CHECK(student.find("answer-key") == nullptr);
  }
  teacher.open("mysheet=key");
  CHECK(teacher.words(teacher.find("key-1")->label).contains("3"));
}

}  // namespace
}  // namespace vidlicka

// Exercises with answers=0.
#include <set>
#include <string>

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

}  // namespace
}  // namespace vidlicka

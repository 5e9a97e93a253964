#include "play/mistakes.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "app_driver.hpp"
#include "core/text.hpp"
#include "play/advice.hpp"
#include "positions.hpp"

namespace vidlicka {
namespace {

struct Blunder {
  GamePtr after;
  Judgement judgement;
};

// The mistakes in a few random games of each small kind.
std::vector<Blunder> randomBlunders() {
  Random random(8);
  Context context;
  std::vector<Blunder> blunders;
  for (const char* link :
       {"game=knight", "game=knight&at=5.5,6.7,3.4", "game=king&board=5x6&misere=1",
        "game=rook&board=4x4&at=4.3,2.4&move=one", "game=heaps&heaps=2,3,3&take=1,2&move=any",
        "game=heaps&heaps=3,4&misere=1", "game=place&board=3x4&tile=1x2",
        "game=place&board=4x4&piece=king&blocked=1.2", "game=place&board=3x3&tile=1x2&misere=1",
        "game=trail&board=3x4&piece=knight", "game=trail&cards=1..8&next=a%7Cb%20or%20b%7Ca", "game=lines",
        "game=lines&misere=1"}) {
    for (int round = 0; round < 6; ++round) {
      for (GamePtr game = gameOf(link); !game->outcome();) {
        const GamePtr after = game->play(game->chooseMove(Level::Random, random, {})).value();
        const Judgement judgement = judgeMove(context.oracle, *game, *after).value();
        if (judgement.isMistake()) blunders.push_back({after, judgement});
        game = after;
      }
    }
  }
  return blunders;
}

// A turn of several pieces may list them in any order.
std::vector<std::string> partsOf(const Message& label) {
  const std::string text = say(label, english());
  const std::vector<std::string_view> pieces = split(text, ';');
  std::vector<std::string> parts(pieces.begin(), pieces.end());
  std::ranges::sort(parts);
  return parts;
}

// What the reply that has this label leaves to the player who made the mistake.
Value valueAfter(const Game& position, const Message& reply) {
  for (const Move& move : position.legalMoves().value()) {
    const GamePtr next = position.play(move).value();
    if (partsOf(next->lastMoveLabel()) == partsOf(reply)) return next->solve({}).verdict.value;
  }
  return Value::Unknown;
}

TEST_CASE("a reason names only a reply that refutes the move, and can be told to either player") {
  int replies = 0;
  for (const auto& [after, judgement] : randomBlunders()) {
    const Message& reason = judgement.reason;
    const std::string told = after->link().text() + ": " + say(reason, english());
    INFO(told);
    for (const Message::Argument& argument : reason.arguments()) {
      if (argument.name != "reply") continue;
      ++replies;
      CHECK(valueAfter(*after, argument.value) == judgement.kept.value);
    }
    CHECK_FALSE(lowerCase(say(reason, english())).contains("you"));
    for (const auto& [code, opponent] : {std::pair{"en", "pponent"}, {"sk", "úper"}, {"cs", "oupeř"}}) {
      CHECK_FALSE(say(inVoice(reason, "you"), *findLanguage(code)).contains(opponent));
    }
  }
  CHECK(replies > 50);
}

TEST_CASE("a wrong turn of many knights is answered by a whole turn") {
  AppDriver driver("lesson=knights&step=5");
  driver.tap("7.3");
  driver.tap("6.1");
  driver.act("end-turn");
  const std::string status = replaceAll(driver.status(), "\u00A0", " ");
  const std::string reply = status.substr(status.find("answers"));
  CHECK(reply.contains("(4, 8) →"));
  CHECK(reply.contains("(8, 6) →"));
}

TEST_CASE("a review tells the student what the computer's mistake let them do") {
  AppDriver driver("game=lines&play=2.2,1.2,1.1,3.3,3.1,2.1,1.3&opponent=easy&show=review&lang=sk");
  CHECK(driver.words(driver.find("mistake-text-2")->label)
            .ends_with("Po ňom stihneš začať útok, ktorý sa už nedá zastaviť."));
}

}  // namespace
}  // namespace vidlicka

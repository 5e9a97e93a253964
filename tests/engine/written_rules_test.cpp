#include <doctest/doctest.h>

#include <optional>
#include <string>

#include "families/custom/source.hpp"
#include "link/keys.hpp"
#include "positions.hpp"

namespace vidlicka {
namespace {

GamePtr asRules(const Game& game) {
  const std::optional<std::string> text = game.variant().editor->writeAsRules(game.state());
  REQUIRE(text.has_value());
  return gameOf(Link().set(keys::kGame, "custom").set(custom::kText, *text).text());
}

TEST_CASE("a game written as a rule text has the same moves and values") {
  Random random(5);
  for (const char* link : {
           "game=heaps&heaps=20&take=1,3,4",
           "game=heaps&heaps=30&take=2..16",
           "game=heaps&heaps=30&take=2,5..20&misere=1",
           "game=heaps&heaps=3,4,5",
           "game=heaps&heaps=3,4&take=none",
           "game=heaps&heaps=3,2,4&move=any&take=1,2",
           "game=heaps&heaps=16,4&move=any&take=2..15",
           "game=heaps&heaps=7,4&take=none&split=unequal",
           "game=heaps&heaps=6&take=2&split=any&misere=1",
           "game=knight&board=7x9&blocked=5.5",
           "game=king&board=4x5&misere=1",
           "game=queen&board=6x7&blocked=3.4,6.2,2.7",
           "game=rook&board=1x6",
       }) {
    INFO(link);
    for (GamePtr game = gameOf(link);; game = *game->play(random.pick(*game->legalMoves()))) {
      const GamePtr written = asRules(*game);
      CHECK(written->outcome() == game->outcome());
      CHECK(written->legalMoves()->size() == game->legalMoves()->size());
      CHECK(written->solve({}).verdict.value == game->solve({}).verdict.value);
      if (game->outcome()) break;
    }
  }
}

TEST_CASE("the numbers of a rule text give a link of the family") {
  const GamePtr knight = gameOf("game=knight&blocked=1.2,7.7");
  CHECK(knight->variant().editor->withNumbers({1, 3, 2, 4})->text() ==
        "game=knight&board=2x4&at=1.3&blocked=1.2");
  CHECK_FALSE(knight->variant().editor->withNumbers({1, 1, 1, 5000}).has_value());
  CHECK_FALSE(knight->variant().editor->writeAsRules({{0, 1}}).has_value());
}

}  // namespace
}  // namespace vidlicka

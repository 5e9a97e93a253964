#include <doctest/doctest.h>

#include <string>
#include <string_view>

#include "claims.hpp"
#include "families/custom/family.hpp"
#include "families/custom/invariants.hpp"
#include "proof/formula/check.hpp"

namespace vidlicka::proof {
namespace {

constexpr const char* kMatches = "game=heaps&heaps=20&take=1,3,4";
constexpr const char* kThreeHeaps =
    "a = 9\nb = 10\nc = 11\nmove ab: a -= 1; b -= 1\nmove ac: a -= 1; c -= 1\nmove bc: b -= 1; c -= 1\n"
    "win if min(a, b, c) = 0\n";

std::string answer(std::string_view link, FormulaMeaning argument, std::string_view formula, Scope scope) {
  const Result<Report> report = check(gameOf(link), argument, formula, scope, {.steps = 3000});
  if (!report) return say(report.error(), english());
  for (const Language& language : languages()) {
    for (const Message& line : report->lines()) {
      CHECK(say(line, language) != "");
    }
  }
  Json json = jsonOf(*report);
  if (argument == FormulaMeaning::Invariant)
    json["winner"] = report->winner ? Json(report->winner == Player::First ? "first" : "second") : Json();
  json.erase("position");
  return writeJson(json);
}

std::string lost(std::string_view link, std::string_view formula, Scope scope = Scope::AllSizes) {
  return answer(link, FormulaMeaning::Lost, formula, scope);
}

std::string kept(std::string_view link, std::string_view formula, Scope scope = Scope::AllSizes) {
  return answer(link, FormulaMeaning::Invariant, formula, scope);
}

const std::string kForAll = R"({"holds":true,"scope":"all"})";
const std::string kInGame = R"({"holds":true,"scope":"game"})";

TEST_CASE("claims about heaps are proved for all numbers") {
  CHECK(lost(kMatches, "n mod 7 in [0, 2]") == kForAll);
  CHECK(lost("game=heaps&heaps=3,4,5", "xor(heaps) = 0") == kForAll);
  CHECK(lost("game=heaps&heaps=3,4,5&misere=1", "a xor b xor c = (0 if max(a, b, c) > 1 else 1)") == kForAll);
  CHECK(lost("game=heaps&heaps=3,4&move=any&take=1", "even(a) and even(b)") == kForAll);
  CHECK(lost("game=heaps&heaps=50&take=1..30", "31 | n") == kForAll);
}

TEST_CASE("the smallest counterexample is found however far it is") {
  CHECK(lost(kMatches, "7 | n") == R"({"holds":false,"at":{"n":2}})");
  const char* lateFault = "n mod 7 in [0, 2] and n < 5000000000";
  CHECK(lost(kMatches, lateFault) == R"({"holds":false,"at":{"n":5000000000}})");
  CHECK(lost(kMatches, lateFault, Scope::Game) == kInGame);
}

TEST_CASE("the knight's rule is mended until it holds on every board") {
  std::string rule = "row mod 4 in [1, 2] and column mod 4 in [1, 2]";
  CHECK(lost("game=knight", rule, Scope::Game) ==
        R"({"holds":false,"at":{"row":8,"column":8,"rows":8,"columns":8}})");
  CHECK(lost("game=knight", rule) == R"({"holds":false,"at":{"row":1,"column":3,"rows":1,"columns":3}})");
  rule +=
      " or row = rows and row mod 4 = 1 and column mod 4 in [0, 3]"
      " and not (column = columns - 1 and 4 | column and rows > 1)"
      " or column = columns and column mod 4 = 1 and row mod 4 in [0, 3]"
      " and not (row = rows - 1 and 4 | row and columns > 1)";
  CHECK(lost("game=knight", rule) == R"({"holds":false,"at":{"row":4,"column":4,"rows":4,"columns":4}})");
  CHECK(lost("game=knight", rule + " or row = rows and column = columns and 4 | row and 4 | column") ==
        kForAll);
}

TEST_CASE("a formula is about the positions that can be reached, and about every square for a piece") {
  CHECK(lost("game=heaps&heaps=12&take=2", "4 | n", Scope::Game) == kInGame);
  CHECK(lost("game=heaps&heaps=12&take=2", "4 | n") == R"({"holds":false,"at":{"n":1}})");
  CHECK(lost("game=rook&board=5x5&at=2.2", "row = column and row < 5", Scope::Game) ==
        R"({"holds":false,"at":{"row":5,"column":5,"rows":5,"columns":5}})");
  // Mirror images are the same to the solver, but not to a formula.
  CHECK(lost("game=heaps&heaps=3,3", "a = b or a = 3 and b = 1", Scope::Game) ==
        R"({"holds":false,"at":{"a":3,"b":1}})");
}

TEST_CASE("a game that is too large to survey is decided by automata") {
  CHECK(lost("game=heaps&heaps=1000000000000000000&take=1,3,4", "n mod 7 in [0, 2]", Scope::Game) == kInGame);
  CHECK(lost("game=heaps&heaps=300,400,500", "even(a + b + c)", Scope::Game) ==
        R"({"holds":false,"at":{"a":0,"b":0,"c":2}})");
}

TEST_CASE("constants vary too, and computed ones follow them") {
  const std::string race = linkOfRules(
      "half = 10\ntarget = 2 * half\ntotal = 0\nmove add for k in 1..5: total += k\nrequire total <= target");
  CHECK(lost(race, "6 | target - total") == kForAll);
  CHECK(lost(race, "6 | 20 - total", Scope::Game) == kInGame);
  CHECK(lost(race, "6 | 20 - total") == R"({"holds":false,"at":{"half":0,"total":0}})");
  // The rules are first broken at the end of the race, but the fault spreads back to smaller numbers.
  CHECK(lost(race, "6 | target - total and half != 4") == R"({"holds":false,"at":{"half":4,"total":2}})");
  CHECK(lost(race, "6 | target - total and half != 40000") ==
        R"({"holds":false,"at":{"half":40000,"total":80000},"smallest":false})");
}

TEST_CASE("the two rules prove nothing in a game that need not end") {
  // The claim obeys both rules, but every position is drawn.
  const std::string circle = linkOfRules("n = 0\nmove on: n = (n + 1) mod 4\nrequire n < 4");
  CHECK(lost(circle, "even(n)") == R"({"holds":false,"at":{"n":0}})");
  CHECK(kept(circle, "even(n)", Scope::Game) == R"({"holds":false,"at":{"n":0},"winner":null})");
  CHECK(kept(circle, "even(n)") == R"({"holds":false,"at":{"n":0},"winner":null})");
  const std::string upwards = linkOfRules("n = 0\nmove up: n += 1");
  const Report endless =
      check(gameOf(upwards), FormulaMeaning::Lost, "even(n)", Scope::AllSizes, {.memoryBytes = 1 << 20})
          .value();
  CHECK(endless.finding == Finding::Open);
  // From 1 the game goes on below 0, which the proof does not cover.
  const std::string downwards = linkOfRules("n = 4\nmove down: n -= 1\nwin if n = -1\nrequire n >= -1");
  CHECK(lost(downwards, "odd(n) and n > 0").starts_with(R"({"holds":null,"scope":"checked")"));
}

TEST_CASE("an invariant needs no ending where endless play wins for its keeper") {
  const std::string flip = "x = 0\nmove flip: x = 1 - x\n";
  const std::string forSecond = linkOfRules(flip + "second wins if endless");
  CHECK(kept(forSecond, "x = 0", Scope::Game) == R"({"holds":true,"scope":"game","winner":"second"})");
  CHECK(kept(forSecond, "x = 1", Scope::Game).starts_with(R"({"holds":false)"));
  CHECK(kept(linkOfRules(flip + "first wins if endless"), "x = 0", Scope::Game)
            .starts_with(R"({"holds":false)"));
  const std::string upwards = linkOfRules("n = 0\nmove up: n += 1\nsecond wins if endless");
  CHECK(kept(upwards, "even(n) and player = 1") == R"({"holds":true,"scope":"all","winner":"second"})");
}

TEST_CASE("a formula that is right as school reads it is never refuted") {
  const char* one = "game=heaps&heaps=20&take=1,2";
  const char* two = "game=heaps&heaps=7,9&take=1,2";
  CHECK(lost(one, "n = 0 mod 3", Scope::Game).ends_with("write “n mod 3 = 0”."));
  CHECK(lost(two, "a = b mod 3").ends_with("write “a mod 3 = b mod 3”."));
  CHECK(lost(two, "a - b mod 3 = 0").ends_with("write “(a - b) mod 3 = 0”."));
  CHECK(lost(two, "a + 1 = b + 4 mod 3").ends_with("write “(a + 1) mod 3 = (b + 4) mod 3”."));
  // Wrong either way, right as it is read, and with brackets that leave no doubt.
  CHECK(lost(one, "n = 1 mod 3") == R"({"holds":false,"at":{"n":0}})");
  CHECK(lost("game=heaps&heaps=2&take=1,2", "n = 0 mod 2", Scope::Game) == kInGame);
  CHECK(lost(one, "n = (0 mod 3)") == R"({"holds":false,"at":{"n":3}})");
  CHECK_FALSE(twoReadingsOf("a mod 3 - b mod 3 = 0 and a − (b mod 2) = 1 or a = ((b + 1) mod 3)"));
}

TEST_CASE("a check that has looked at no position says so, and an example names no position twice") {
  const GamePtr huge = gameOf(linkOfRules("n = 1\nmove up: n = n * n mod 1000003 + n + 1"));
  const Report nothing = check(huge, FormulaMeaning::Lost, "prime(n)", Scope::Game, {.steps = 500}).value();
  CHECK(say(nothing.verdict, english()).starts_with("The game is too large"));
  CHECK(nothing.stop == StopReason::Steps);
  const GamePtr twice = gameOf(linkOfRules("n = 1\nmove add: n += 1\nmove double: n *= 2\nrequire n <= 3"));
  const Report right = check(twice, FormulaMeaning::Invariant, "odd(n)", Scope::Game, {}).value();
  CHECK(say(right.exhibits.at(0).words, english()).ends_with("From 1 they can go to 2."));
}

TEST_CASE("a formula about two heaps of a thousand is proved without a survey") {
  const Report report = check(gameOf("game=heaps&heaps=1000,1001"), FormulaMeaning::Lost, "a = b",
                              Scope::Game, {.steps = 200'000})
                            .value();
  CHECK(report.holds());
}

TEST_CASE("a drawn position is not a lost one") {
  const std::string drawn =
      linkOfRules("n = 9\nmove take for k in 1..2: n -= k\nrequire n >= 0\ndraw if n = 4");
  CHECK(lost(drawn, "n in [0, 3]") == kForAll);
  CHECK(lost(drawn, "3 | n") == R"({"holds":false,"at":{"n":6}})");
}

TEST_CASE("outside the arithmetic, a claim is only checked") {
  const char* golden = "min(row, column) - 1 = (abs(row - column) + sqrt(5 * (row - column)^2)) div 2";
  CHECK(lost("game=queen", golden).starts_with(R"({"holds":null,"scope":"checked","up_to":)"));
  CHECK(lost("game=queen", golden, Scope::Game) == kInGame);
  CHECK(lost(kMatches, "n mod 7 in [0, 2] and n * n < 10000") == R"({"holds":false,"at":{"n":100}})");
}

TEST_CASE("an invariant need not name every lost position, and says whom it gives the start to") {
  const char* allEven = "even(a) and even(b) and even(c)";
  CHECK(kept(linkOfRules(kThreeHeaps), allEven) == R"({"holds":true,"scope":"all","winner":"first"})");
  CHECK(kept(linkOfRules(kThreeHeaps, "a:8,c:4"), allEven) ==
        R"({"holds":true,"scope":"all","winner":"second"})");
  CHECK(kept(linkOfRules(kThreeHeaps, "b:9"), allEven) == R"({"holds":true,"scope":"all","winner":null})");
  CHECK(lost(linkOfRules(kThreeHeaps), allEven) == R"({"holds":false,"at":{"a":0,"b":0,"c":1}})");
  CHECK(kept(kMatches, "7 | n") == R"({"holds":false,"at":{"n":7},"winner":null})");
}

TEST_CASE("an error in a formula names its position, and is no verdict") {
  CHECK(
      lost(kMatches, "12 div (n - 5) = 1", Scope::Game).starts_with("for n\u00A0=\u00A05: line 1, column 4"));
  CHECK(lost(kMatches, "m = 1").contains("not known"));
}

TEST_CASE("an author's invariant gives verdicts and perfect play at any size") {
  const std::string text = std::string(kThreeHeaps) + "invariant even(a) and even(b) and even(c)";
  GamePtr game = gameOf(linkOfRules(text, "a:2009,b:2010,c:2011"));
  CHECK(custom::invariantFaults(*custom::rulesOf(*game)).empty());
  CHECK(game->solve({}).verdict.value == Value::Win);
  Random random(1);
  for (int round = 0; round < 3; ++round) {
    game = game->play(game->chooseMove(Level::Perfect, random, {})).value();
    CHECK(game->solve({}).verdict.value == Value::Loss);
    game = game->play(game->chooseMove(Level::Random, random, {})).value();
  }
  // A small game keeps its exact length.
  CHECK(verdictAt(linkOfRules(text)) == verdictAt(linkOfRules(kThreeHeaps)));
}

TEST_CASE("an author's invariant that fails is not used, and comes with its counterexample") {
  const GamePtr game =
      gameOf(linkOfRules(std::string(kThreeHeaps) + "invariant even(a + b + c)", "a:2009,b:2010,c:2011"));
  const Solution solution = game->solve({.memoryBytes = 1 << 19});
  CHECK(solution.verdict.value == Value::Unknown);
  CHECK(say(solution.obstacle, english())
            .starts_with("line 8, column 11: The invariant is not used, because it fails for a = "));
  const GamePtr circle = gameOf(linkOfRules("n = 0\nmove on: n = (n + 1) mod 4\ninvariant even(n)"));
  CHECK(say(custom::invariantFaults(*custom::rulesOf(*circle)).at(0), english()).contains("has to end"));
}

}  // namespace
}  // namespace vidlicka::proof

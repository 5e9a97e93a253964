#include <doctest/doctest.h>

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "brute_force.hpp"
#include "claims.hpp"
#include "core/text.hpp"
#include "exercises/written/written.hpp"
#include "language/parser.hpp"
#include "proof/finding/explanation.hpp"
#include "proof/finding/guess.hpp"
#include "proof/formula/check.hpp"
#include "proof/reply/plan.hpp"
#include "proof/written/check.hpp"

namespace vidlicka::finding {
namespace {

using proof::Scope;

Explanation explained(const std::string& link, Scope scope, const SearchLimits& limits = {}) {
  const Result<Explanation> found = explain(gameOf(link), scope, limits);
  INFO(link, " ", found ? "" : say(found.error(), english()));
  REQUIRE(found.has_value());
  CHECK(found->reason.empty() == (found->isProved() && (found->invariant.empty() || !found->lost.empty())));
  return *found;
}

// The checkers have to agree with all that is said.
Explanation explainedForAll(const std::string& link) {
  Explanation found = explained(link, Scope::AllSizes);
  INFO(link, "\n", found.strategy);
  REQUIRE(found.scope == Scope::AllSizes);
  const GamePtr game = gameOf(link);
  CHECK(proof::check(game, proof::FormulaMeaning::Lost, found.lost, Scope::AllSizes, {})->holds());
  CHECK(found.strategy.ends_with("keep " + found.lost));
  CHECK(written::checkEverywhere(game, found.strategy, Goal::Win, {})->holds());
  return found;
}

Explanation explainedInRange(const std::string& link, Scope scope) {
  return explainSizes(written::rangeOf(authoring::Sweep::open(*Link::parse(link)).value()), scope, {})
      .value();
}

// Returns whether anything was proved.
bool agreesWithBruteForce(const GamePtr& game, const std::function<Result<Explanation>()>& find) {
  const Rules& rules = *game->variant().rules;
  const std::map<State, Verdict> verdicts = brute::verdictsOf(rules, game->state(), 600);
  if (verdicts.empty()) return false;
  const Explanation found = find().value();
  INFO(writeJson(jsonOf(found)));
  if (!found.isProved()) {
    CHECK(!found.winner);
    CHECK(!found.reason.empty());
    return false;
  }
  if (found.winner)
    CHECK(verdicts.at(game->state()).value == (found.winner == game->toMove() ? Value::Win : Value::Loss));
  if (found.goal == Goal::NotLose)
    CHECK(verdicts.at(game->state()).value != (found.open.empty() ? Value::Win : Value::Loss));
  if (found.lost.empty()) return true;
  const proof::FormulaClaim claim = proof::FormulaClaim::read(*game, found.lost).value();
  CHECK(std::ranges::all_of(verdicts, [&](const auto& entry) {
    return claim.isTrueIn(entry.first) == (entry.second.value == Value::Loss);
  }));
  return true;
}

}  // namespace

TEST_CASE("the finder gives the formulas that a person would write") {
  const std::string race =
      "target = 23\ntotal = 0\nmove add for k in 1..5: total += k\nrequire total <= target";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"game=heaps&heaps=20&take=1,3,4", "n mod 7 in [0, 2]"},
      {"game=heaps&heaps=3,4,5", "a xor b xor c = 0"},
      {"game=heaps&heaps=9,20&take=1,2", "(a - b) mod 3 = 0"},
      {"game=rook", "row = column"},
      {linkOfRules("n = 0\nmove add for k in 1..10: n += k\nlose if n >= 100"), "n <= 99 and n mod 11 = 0"},
      {linkOfRules(race), "(target - total) mod 6 = 0"},
      {linkOfRules("n = 100\nmove take for k in 1..n div 2: n -= k\nrequire n >= 1"), "power_of(2, n + 1)"},
  };
  for (const auto& [link, formula] : cases) {
    CHECK(explainedForAll(link).lost == formula);
  }
}

TEST_CASE("the finder names the moves, the winner and what to look at") {
  const Explanation matches = explainedForAll("game=heaps&heaps=999999999999999999&take=1..3");
  CHECK(matches.strategy == "play take(n mod 4)\nkeep n mod 4 = 0");
  CHECK(matches.winner == Player::First);
  CHECK((matches.clues == std::vector<Clue>{{Clue::Kind::Remainder, "n", 4}}));
  const Explanation equal = explainedForAll("game=heaps&heaps=6,6");
  CHECK(equal.strategy.starts_with("play take("));
  CHECK(equal.winner == Player::Second);
  CHECK(equal.clues.front().kind == Clue::Kind::Equality);
}

TEST_CASE("the finder learns from a counterexample beyond its first samples") {
  const Explanation found =
      explainedForAll(linkOfRules("n = 9\nmove one if n > 0: n -= 1\nmove two if n = 90: n -= 2"));
  CHECK(found.guesses > 1);
  CHECK(found.winner == Player::First);
}

TEST_CASE("a formula that only fits is not called proved") {
  const Explanation digits =
      explained(linkOfRules("n = 25\nmove take for d in digits(n) if d > 0: n -= d"), Scope::AllSizes);
  CHECK(digits.lost == "n mod 10 = 0");
  CHECK(!digits.isProved());
  CHECK(!digits.winner);
  CHECK(jsonOf(digits)["scope"].get<std::string>() == "checked");
  const Explanation primes = explained(
      linkOfRules("n = 9\nmove win if n > 1 and not prime(n): n = 2\nrequire n >= 2"), Scope::AllSizes);
  CHECK(primes.lost == "prime(n)");
  CHECK(!primes.isProved());
}

TEST_CASE("a guess that is not proved has seen the numbers of the rules") {
  const Explanation found =
      explained(linkOfRules("n = 1\nmove times for k in 2..9: n = n * k\nwin if n >= 200"), Scope::AllSizes);
  CHECK(found.lost == "n >= 200 or n in 12..22 or n = 1");
}

TEST_CASE("a game that evens its numbers out is seen to end") {
  const std::string moves = "a = 9\nb = 2\nmove right if a > b + 1: a -= 1; b += 1\nmove left if b > a + ";
  CHECK(explainedForAll(linkOfRules(moves + "1: b -= 1; a += 1")).lost == "abs(a - b) mod 4 in [0, 1]");
  const GamePtr game = gameOf(linkOfRules(moves + "1: b -= 1; a += 1"));
  const proof::Report wrong =
      *proof::check(game, proof::FormulaMeaning::Lost, "abs(a - b) < 2", Scope::AllSizes, {});
  CHECK(proof::sumOf(wrong.at) == 4);
  // Here a heap may be overtaken and catch up again, for ever.
  const std::string circles =
      "a = 9\nb = 2\nmove right if a > b: a -= 1; b += 1\nmove left if b > a: b -= 1; a += 1";
  CHECK(automata::prove(proof::Sizes::of(gameOf(linkOfRules(circles)))->modelled(true),
                        proof::FormulaMeaning::Lost, *language::parseExpression("4 | a - b"))
            .finding == automata::ProverFinding::MayNotEnd);
}

TEST_CASE("the items of a short list are numbers like any others") {
  const std::string stairs =
      "s = [2, 1, 3]\nmove down for i in 2..3 for k in 1..s[i]: s[i] -= k; s[i - 1] += k";
  CHECK(explainedForAll(linkOfRules(stairs)).lost == "s[2] = 0");
}

TEST_CASE("an invariant settles the start where no formula is found") {
  const std::string link = "game=heaps&heaps=500,500&take=1,4,9,16,25,36,49";
  const Explanation found = explained(link, Scope::AllSizes, {.steps = 30'000});
  CHECK(found.lost.empty());
  CHECK(found.invariant == "a = b");
  CHECK(found.strategy.ends_with("keep a = b"));
  CHECK(found.scope == Scope::AllSizes);
  CHECK(found.winner == Player::Second);
}

TEST_CASE("one game gets its pattern, and its exceptions as a list") {
  CHECK(explained("game=knight", Scope::Game).lost ==
        "(row mod 4 in [1, 2] and column mod 4 in [1, 2]) or min(row, column) = 8");
  CHECK(explained("game=queen", Scope::Game).lost ==
        "(row, column) in [(1, 1), (2, 3), (3, 2), (4, 6), (5, 8), (6, 4), (8, 5)]");
}

TEST_CASE("boards are explained by mirrors, pairings and parity") {
  struct Board {
    std::string link;
    Clue::Kind kind;
    Player winner;
  };
  for (const Board& board : std::vector<Board>{
           {"game=place&board=8x8&tile=1x2", Clue::Kind::Mirror, Player::Second},
           {"game=place&board=5x5&piece=king", Clue::Kind::Mirror, Player::First},
           {"game=place&board=5x7&piece=rook", Clue::Kind::Length, Player::First},
           {"game=trail&board=6x6&piece=knight&at=1.1", Clue::Kind::Pairing, Player::First},
       }) {
    INFO(board.link);
    const Explanation found = explained(board.link, Scope::Game);
    REQUIRE(found.scope == Scope::Game);
    CHECK(found.clues.front().kind == board.kind);
    CHECK(found.winner == board.winner);
    const GamePtr game = gameOf(board.link);
    const Link answer = Link().set(reply::kReplyKey, found.reply).set(reply::kOpenKey, found.open);
    CHECK(reply::checkPlan(reply::Plan::read(game, answer).value(), Record(game), {}, {})->holds());
  }
  CHECK(explainByReply(gameOf("game=heaps&heaps=5,3,3,5"), Goal::Win, {})->reply == "centre");
  CHECK(explainByReply(gameOf("game=heaps&heaps=5,3,5,3"), Goal::Win, {})->reply == "1-3,2-4");
  CHECK(!explainByReply(gameOf("game=heaps&heaps=1,2,3"), Goal::Win, {})->isProved());
  CHECK(!explain(gameOf("game=place&board=8x8&tile=1x2"), Scope::AllSizes, {}));
}

TEST_CASE("the finder says for which sizes the second player wins") {
  const std::string matches = "game=heaps&heaps=20&take=1,3,4&vary=n=1..30";
  CHECK(explainedInRange(matches, Scope::Sizes).when == "n mod 7 in [0, 2]");
  CHECK(explainedInRange(matches, Scope::Sizes).scope == Scope::Sizes);
  const Explanation fromFew = explainedInRange("game=heaps&heaps=20&take=1,3,4&vary=n=1..6", Scope::AllSizes);
  CHECK(fromFew.when == "n mod 7 in [0, 2]");
  CHECK(fromFew.scope == Scope::AllSizes);
}

TEST_CASE("a guess is true in just the lost samples, whatever they are") {
  Random random(5);
  int found = 0;
  for (int round = 0; round < 40; ++round) {
    Samples samples{{{"a"}, {"b"}}};
    const int percent = random.between(0, 100);
    for (Number index = 0; index < 20; ++index) {
      samples.add({{index / 4 - 1, index % 4}, random.chance(percent) ? Value::Loss : Value::Win});
    }
    const std::optional<Guess> guess =
        guessLost(samples, Repertoire::Any, Guess::kLongest, {.steps = 20'000});
    if (!guess) continue;
    ++found;
    INFO(guess->text);
    const auto formula = language::Formula::over(guess->text, {{"a"}, {"b"}}, language::Wanted::Condition);
    REQUIRE(formula.has_value());
    CHECK(std::ranges::all_of(samples.all, [&](const SolvedPosition& sample) {
      return formula->evaluate(sample.point) == (sample.isLost() ? 1 : 0);
    }));
  }
  CHECK(found > 25);
}

TEST_CASE("what the finder proves of random games is true, also when its budget runs out") {
  Random random(24);
  int proved = 0;
  for (int round = 0; round < 30; ++round) {
    std::string text = brute::randomRuleText(random);
    // Without its list, a game has a box of positions.
    if (round % 2 == 0) text = replaceAll(text, "; xs[2] = 0", "");
    INFO(text);
    const Result<Record> record = Record::open(linkOfRules(text));
    if (!record || !proof::obstacleToFormulas(*record->now()).empty()) continue;
    const SearchLimits limits{.steps = random.pick<Steps>({40, 1500, 20'000})};
    if (agreesWithBruteForce(record->now(),
                             [&] { return explainByFormula(record->now(), Scope::Game, limits); }))
      ++proved;
  }
  CHECK(proved > 8);
}

TEST_CASE("a reply that the finder gives for a random board has the right winner") {
  Random random(25);
  int proved = 0;
  for (int round = 0; round < 16; ++round) {
    const std::string link =
        random.pick<std::string>({"game=place&tile=1x2", "game=place&piece=king", "game=trail&piece=king"}) +
        random.pick<std::string>({"&board=2x3", "&board=3x3", "&board=2x4"}) +
        random.pick<std::string>({"", "", "&blocked=1.2", "&misere=1"});
    INFO(link);
    const GamePtr game = gameOf(link);
    const SearchLimits limits{.steps = random.pick<Steps>({10, 20'000})};
    if (agreesWithBruteForce(game, [&] { return explainByReply(game, Goal::Win, limits); })) ++proved;
  }
  CHECK(proved > 4);
}

}  // namespace vidlicka::finding

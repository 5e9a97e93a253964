#include <algorithm>
#include <array>
#include <format>
#include <set>
#include <string>
#include <vector>

#include "families/place/family.hpp"
#include "families/place/mirror.hpp"
#include "families/place/solver/grundy_numbers.hpp"
#include "random_grids.hpp"

using namespace vidlicka;

namespace {

const std::vector<std::string> kSameForBoth{"piece=king",
                                            "piece=knight",
                                            "piece=bishop",
                                            "piece=rook",
                                            "piece=queen",
                                            "tile=1x2",
                                            "tile=1x3",
                                            "tile=2x2",
                                            "tile=1.1,1.2,2.1",
                                            "tile=1.1,1.2,2.1&turning=0",
                                            "tile=1.1,1.2,1.3,2.1",
                                            "tile=1.1,2.2",
                                            "tile=1.1,1.3",
                                            "tile=1x2&turning=0"};
const std::vector<std::string> kDifferent{"tile=2x1&other=1x2&turning=0", "tile=1x2&other=1x3",
                                          "tile=2x2&other=1.1,1.2,2.1",
                                          "tile=1.1,2.2&other=1.2,2.1&turning=0"};
constexpr std::array kMirrors{Mirror::Centre, Mirror::Rows, Mirror::Columns, Mirror::Diagonal,
                              Mirror::Antidiagonal};

// Plays out every game in which the second player mirrors.
bool mirrorNeverFails(const place::PlaceRules& rules, const State& state, Mirror mirror,
                      std::set<State>& seen) {
  if (!seen.insert(state).second) return true;
  return std::ranges::all_of(*rules.listMoves(state), [&](const Move& move) {
    const State next = rules.after(state, move);
    const std::optional<Move> image = rules.reflect(move, mirror);
    return image && std::ranges::contains(*rules.listMoves(next), *image) &&
           mirrorNeverFails(rules, rules.after(next, *image), mirror, seen);
  });
}

}  // namespace

TEST_CASE("placing: the solver agrees with the general one") {
  Random random(1);
  for (const std::vector<std::string>& things : {kSameForBoth, kDifferent, kDifferent}) {
    for (const std::string& thing : things) {
      for (const char* ending : {"", "", "&misere=1"}) {
        checkAgainstGeneralSolver(gameOf("game=place&" + thing + randomBoard(random, 12) + ending), random);
      }
    }
  }
}

TEST_CASE("placing: regions give the Grundy number of the definition, even with no room for a table") {
  Random random(2);
  std::vector<std::string> things = kSameForBoth;
  things.insert(things.end(), 14, "tile=1x2");
  for (const std::string& thing : things) {
    GamePtr game =
        gameOf("game=place&" + thing +
               randomBoard(random, thing.contains("bishop") || thing.contains("knight") ? 14 : 16));
    const GamePtr start = game;
    PlainGrundy plain(*place::rulesOf(*start));
    place::GrundyNumbers numbers(*place::rulesOf(*start));
    Budget budget({.memoryBytes = random.chance(50) ? 0 : kSearchMemory});
    for (; !game->outcome(); game = afterRandomMove(*game, random)) {
      INFO(game->link().text());
      CHECK(numbers.ofPosition(place::freeIn(game->state()), budget) == plain.of(game->state()));
      CHECK(game->grundy({}) == plain.of(game->state()));
    }
  }
}

TEST_CASE("placing: the search for dominoes agrees with the one for any tile, at both widths") {
  Random random(3);
  for (const std::string board : {"4x6", "5x5", "3x8", "2x12", "2x23", "1x40", "1x64"}) {
    const GamePtr start = gameOf("game=place&tile=1x2&board=" + board);
    const place::PlaceRules& rules = *place::rulesOf(*start);
    const place::FreeRegion whole = place::freeIn(start->state()).cells();
    place::FormTable forms;
    forms.limitTo(kSearchMemory);
    const auto dominoes = place::makeDominoSearch(rules.board(), whole);
    const auto general = place::makeClashSearch(rules, whole, forms);
    for (GamePtr game = start; !game->outcome(); game = afterRandomMove(*game, random)) {
      const grid::CellSet free = place::freeIn(game->state());
      if (rules.board().rows() > 1 && free.size() > 23) continue;
      INFO(game->link().text());
      Budget budget({});
      const std::optional<int> number = dominoes->numberOf(free, budget);
      REQUIRE(number.has_value());
      CHECK(number == general->numberOf(free, budget));
    }
  }
}

TEST_CASE("placing: known values") {
  // A domino cuts a row into two shorter rows.
  std::vector<Number> ofRow{0, 0};
  for (int length = 2; length <= 100; ++length) {
    std::set<Number> reached;
    for (int left = 0; left + 2 <= length; ++left) {
      reached.insert(ofRow[left] ^ ofRow[length - 2 - left]);
    }
    ofRow.push_back(0);
    while (reached.contains(ofRow.back())) {
      ++ofRow.back();
    }
  }
  for (const int length : {16, 32, 33, 64, 86, 100}) {
    CHECK(gameOf("game=place&tile=1x2&board=1x" + std::to_string(length))->grundy({}) == ofRow[length]);
  }
  CHECK(gameOf("game=place&tile=1x2&board=4x5")->grundy({}) == 2);
  CHECK(verdictAt("game=place&board=8x8&piece=queen").value == Value::Win);
  CHECK(verdictAt("game=place&board=5x5&tile=2x1&other=1x2&turning=0").value == Value::Loss);
  CHECK(verdictAt("game=place&board=99x100&piece=rook") == Verdict{Value::Win, 99});
  CHECK(verdictAt("game=place&board=99x100&piece=rook&misere=1&play=5.7") == Verdict{Value::Win, 98});
}

TEST_CASE("placing: the local mirror test says what playing every game out says") {
  Random random(4);
  int held = 0;
  int opened = 0;
  for (int round = 0; round < 150; ++round) {
    const GamePtr game = gameOf("game=place&" + random.pick(random.chance(75) ? kSameForBoth : kDifferent) +
                                randomBoard(random, 16));
    if (game->outcome()) continue;
    INFO(game->link().text());
    const place::PlaceRules& rules = *place::rulesOf(*game);
    bool someMirrorWins = false;
    for (const Mirror mirror : kMirrors) {
      if (!grid::Symmetry::of(mirror, rules.board())) continue;
      std::set<State> seen;
      const bool holds = place::mirrorAnswers(rules, game->state(), mirror);
      CHECK(holds == mirrorNeverFails(rules, game->state(), mirror, seen));
      held += holds ? 1 : 0;
      const auto opens = [&](const Move& move) {
        return place::mirrorAnswers(rules, rules.after(game->state(), move), mirror);
      };
      someMirrorWins = someMirrorWins || holds || std::ranges::any_of(*game->legalMoves(), opens);
    }
    const std::optional<place::MirrorPlan> plan = place::findMirror(rules, game->state());
    REQUIRE(plan.has_value() == someMirrorWins);
    if (!plan || !plan->opening) continue;
    ++opened;
    std::set<State> seen;
    CHECK(mirrorNeverFails(rules, rules.after(game->state(), plan->opening->toMove()), plan->mirror, seen));
  }
  CHECK(held > 15);
  CHECK(opened > 15);
}

TEST_CASE("placing: a mirror settles the largest boards without a step of search, and keeps answering") {
  const SearchLimits noSearch{.steps = 0};
  CHECK(gameOf("game=place&board=99x99&piece=king")->solve(noSearch).best == "50.50");
  CHECK(gameOf("game=place&board=99x100&tile=1x2")->solve(noSearch).best == "50.50_50.51");
  CHECK(gameOf("game=place&board=99x99&piece=queen")->solve(noSearch).verdict.value == Value::Win);
  Random random(5);
  for (const std::string thing : {"tile=1x2", "piece=bishop", "piece=knight"}) {
    GamePtr game = gameOf("game=place&board=100x100&" + thing);
    for (int turn = 0; turn < 2; ++turn) {
      REQUIRE(game->solve(noSearch).verdict.value == Value::Loss);
      game = *game->play(game->chooseMove(Level::Random, random, {}));
      game = *game->play(game->chooseMove(Level::Perfect, random, noSearch));
    }
  }
  CHECK(gameOf("game=place&board=100x100&tile=10x10")->solve(noSearch).verdict.value == Value::Win);
}

TEST_CASE("placing: what is not proved is unknown, and still has a move") {
  for (const std::string thing :
       {"tile=1x2", "tile=1x2&misere=1", "tile=2x1&other=1x2&turning=0", "piece=queen"}) {
    for (const std::string board : {"10x10", "40x40"}) {
      const GamePtr game = gameOf(std::format("game=place&blocked=1.2,2.5,7.3&board={}&{}", board, thing));
      const Solution solution = game->solve({.steps = 20});
      CHECK(solution.verdict.value == Value::Unknown);
      CHECK(game->play(solution.best).has_value());
    }
  }
  CHECK(!gameOf("game=place&board=7x7&tile=1x2")->grundy({.steps = 100}));
}

#include <algorithm>
#include <bit>
#include <format>
#include <string>
#include <utility>
#include <vector>

#include "families/trail/family.hpp"
#include "families/trail/solver/matching.hpp"
#include "random_grids.hpp"

using namespace vidlicka;

namespace {

const std::vector<std::string> kMovers{"piece=knight",        "piece=king",       "piece=bishop",
                                       "piece=rook",          "piece=queen",      "steps=0.1,0.-1,1.0,-1.0",
                                       "steps=0.1,1.0,-1.-1", "steps=0.1,1.0,1.2"};

// The size of a largest matching of each subset of the places.
std::vector<int> plainMatchings(const grid::Routes& routes) {
  std::vector<int> sizes(size_t{1} << routes.places());
  for (unsigned set = 1; set < sizes.size(); ++set) {
    const unsigned rest = set & (set - 1);
    sizes[set] = sizes[rest];
    routes.forEachNext(std::countr_zero(set), [&](Cell next) {
      if ((rest >> next & 1) != 0) sizes[set] = std::max(sizes[set], 1 + sizes[rest ^ 1U << next]);
    });
  }
  return sizes;
}

grid::Routes randomRoutes(Random& random, int places, int percent) {
  std::vector<std::vector<Cell>> hops(places);
  for (Cell one = 0; one < places; ++one) {
    for (Cell other = 0; other < one; ++other) {
      if (!random.chance(percent)) continue;
      hops[one].push_back(other);
      hops[other].push_back(one);
    }
  }
  return grid::Routes(std::move(hops));
}

int checkedSize(const trail::Matching& matching, const grid::Routes& routes, const grid::CellSet& places) {
  int paired = 0;
  bool isValid = true;
  for (const Cell place : places.cells()) {
    const Cell partner = matching.partnerOf(place);
    if (partner == trail::Matching::kNone) continue;
    isValid = isValid && places.has(partner) && matching.partnerOf(partner) == place &&
              routes.leads(place, partner);
    ++paired;
  }
  REQUIRE(isValid);
  return paired / 2;
}

std::vector<std::pair<Cell, Cell>> pairsOf(const Game& game) {
  const trail::TrailRules& rules = *trail::rulesOf(game);
  const trail::Matching matching = trail::pairingOf(rules, trail::TrailPosition::of(game.state())).pairs;
  std::vector<std::pair<Cell, Cell>> pairs;
  for (Cell place = 0; place < rules.routes().places(); ++place) {
    if (matching.partnerOf(place) > place) pairs.emplace_back(place, matching.partnerOf(place));
  }
  return pairs;
}

}  // namespace

TEST_CASE("trails: the matching is a largest one, and knows which places can be left out") {
  Random random(1);
  for (int round = 0; round < 24; ++round) {
    const grid::Routes routes =
        round % 3 == 0 ? grid::Routes::ofPiece(Board({3, 4}), {random.below(12)},
                                               grid::chessPiece(round % 2 == 0 ? "rook" : "queen"))
                       : randomRoutes(random, 12, random.between(15, 40));
    const std::vector<int> sizes = plainMatchings(routes);
    for (int sample = 0; sample < 40; ++sample) {
      const unsigned set = (random.next() | random.next()) % sizes.size();
      const grid::CellSet places(Numbers{set});
      trail::Matching matching(routes.places());
      const std::vector<Cell> spare = matching.maximise(routes, places).cells();
      REQUIRE(checkedSize(matching, routes, places) == sizes[set]);
      std::vector<Cell> expected = places.cells();
      std::erase_if(expected, [&](Cell place) { return sizes[set ^ 1U << place] < sizes[set]; });
      REQUIRE(spare == expected);
    }
  }
}

TEST_CASE("trails: on larger graphs, a place can be left out exactly if the pairs are no fewer without it") {
  Random random(2);
  for (int round = 0; round < 12; ++round) {
    std::vector<Cell> blocked;
    for (Cell cell = 0; cell < 81; ++cell) {
      if (random.chance(45)) blocked.push_back(cell);
    }
    const grid::Routes routes = round % 2 == 0
                                    ? randomRoutes(random, 81, 3)
                                    : grid::Routes::ofPiece(Board({9, 9}), blocked, grid::chessPiece("rook"));
    const grid::CellSet places = grid::CellSet::allBut(81, {});
    trail::Matching matching(81);
    const grid::CellSet spare = matching.maximise(routes, places);
    const int size = checkedSize(matching, routes, places);
    for (const Cell place : places.cells()) {
      const grid::CellSet rest = grid::CellSet::allBut(81, {place});
      trail::Matching without(81);
      without.maximise(routes, rest);
      REQUIRE(checkedSize(without, routes, rest) == size - (spare.has(place) ? 0 : 1));
    }
  }
}

TEST_CASE("trails: the solver agrees with the general one") {
  Random random(3);
  for (const std::string& mover : kMovers) {
    for (const char* ending : {"", "", "", "&misere=1", "&misere=1"}) {
      const std::string link =
          "game=trail&" + mover + randomBoard(random, mover.contains("knight") ? 15 : 9) + ending;
      const bool hasStart = random.chance(50) && faultOf(link + "&at=1.1").empty();
      checkAgainstGeneralSolver(gameOf(link + (hasStart ? "&at=1.1" : "")), random);
    }
  }
  for (const char* next :
       {"a | b or b | a", "gcd(a, b) = 1 and abs(a - b) > 1", "b > a or 3 | a - b", "prime(a + b)"}) {
    for (const char* rest : {"", "&at=4", "&misere=1"}) {
      checkAgainstGeneralSolver(gameOf(std::format("game=trail&cards=1..8&next={}{}", next, rest)), random);
    }
  }
}

TEST_CASE("trails: the winner's pairs pass the pairing test, and stay the same for the whole game") {
  Random random(4);
  for (const char* start : {"board=5x5&piece=knight", "board=6x6&piece=knight", "board=5x6&piece=king&at=1.1",
                            "board=5x5&piece=queen&at=2.3", "board=7x7&piece=knight&blocked=1.2,4.4,5.1",
                            "cards=1..30&next=a | b or b | a"}) {
    GamePtr game = gameOf(std::format("game=trail&{}", start));
    const trail::TrailRules& rules = *trail::rulesOf(*game);
    std::vector<std::pair<Cell, Cell>> earlier = pairsOf(*game);
    while (!game->outcome()) {
      INFO(game->link().text());
      const Solution solution = game->solve({});
      const std::vector<std::pair<Cell, Cell>> pairs = pairsOf(*game);
      CHECK(std::ranges::includes(earlier, pairs));
      CHECK(trail::pairsWin(rules, game->state(), pairs) == (solution.verdict.value == Value::Loss));
      earlier = pairs;
      game =
          solution.verdict.value == Value::Win ? *game->play(solution.best) : afterRandomMove(*game, random);
    }
  }
}

TEST_CASE("trails: the largest boards") {
  CHECK(verdictAt("game=trail&board=100x100&piece=knight").value == Value::Loss);
  CHECK(verdictAt("game=trail&board=99x99&piece=rook").value == Value::Win);
  // On an odd board, a knight has to start on the colour that has one square more.
  int winning = 0;
  gameOf("game=trail&board=99x99&piece=knight")->rateMoves({}, {}, [&](const RatedMove& move) {
    winning += move.verdict.value == Value::Win ? 1 : 0;
  });
  CHECK(winning == (99 * 99 + 1) / 2);
  CHECK(verdictAt("game=trail&board=100x100&steps=0.1,1.0&at=1.1") == Verdict{Value::Loss, 198});

  const GamePtr hard = gameOf("game=trail&board=30x30&piece=king&misere=1&at=1.1");
  const Solution solution = hard->solve({});
  CHECK(solution.verdict.value == Value::Unknown);
  CHECK(hard->play(solution.best).has_value());
}

#include "families/lines/solver/solver.hpp"

#include <doctest/doctest.h>

#include <map>

#include "engine/lines_brute_force.hpp"
#include "families/lines/solver/search.hpp"

namespace vidlicka::lines {

using namespace testing;

namespace {

struct SmallGame {
  std::vector<int> sides;
  int k;
};

// Narrow and wide grids, lines shorter than a side and as long, and the degenerate values of k.
std::vector<SmallGame> manyRules() {
  return {{{3, 3}, 3},       {{3, 4}, 3},    {{4, 4}, 3},  {{4, 4}, 4},          {{5, 5}, 4},    {{4, 6}, 4},
          {{6, 6}, 5},       {{7, 7}, 6},    {{1, 12}, 3}, {{3, 3, 3}, 3},       {{4, 4, 4}, 4}, {{9, 9}, 4},
          {{3, 3, 3, 3}, 3}, {{2, 2, 3}, 3}, {{2, 70}, 3}, {{2, 2, 2, 2, 2}, 2}, {{3, 5}, 2},    {{3, 3}, 1}};
}

void forRandomPositions(bool misere, int countPerRules,
                        const std::function<void(const LinePosition&)>& check) {
  Random random(misere ? 1 : 2);
  for (const auto& [sides, k] : manyRules()) {
    for (int index = 0; index < countPerRules; ++index) {
      const LinePosition position = randomPosition(Board(sides), k, misere, random.between(5, 9), random);
      INFO(position.board().name(), " k=", k, " number ", index);
      check(position);
    }
  }
}

std::map<Cell, Verdict> verdictsOfMoves(const LinePosition& position, Shard shard = {}) {
  std::map<Cell, Verdict> verdicts;
  solveMoves(position, {}, shard, [&](Cell move, Verdict verdict) { verdicts[move] = verdict; });
  return verdicts;
}

void checkAgainstBruteForce(bool misere) {
  std::map<Value, int> seen;
  forRandomPositions(misere, 14, [&](const LinePosition& position) {
    BruteForce bruteForce(position);
    const Verdict expected = bruteForce.verdict();
    ++seen[expected.value];
    const lines::LineSolution solution = solve(position, {});
    REQUIRE(solution.verdict == expected);
    CHECK(bruteForce.verdictOf(*solution.best) == expected);

    std::map<Cell, Verdict> verdicts = verdictsOfMoves(position);
    for (const Cell move : position.freeCells()) {
      CHECK(verdicts[move] == bruteForce.verdictOf(move));
    }
    Random random(seen[expected.value]);
    CHECK(bruteForce.verdictOf(chooseMove(position, Level::Perfect, random, {})) == expected);
  });
  for (const Value value : {Value::Win, Value::Draw, Value::Loss}) {
    CHECK(seen[value] >= 5);
  }
}

Value valueOfEmpty(std::vector<int> sides, int k, const SearchLimits& limits = {.useBook = false}) {
  return solve(LinePosition::empty(Board(std::move(sides)), k), limits).verdict.value;
}

}  // namespace

TEST_CASE("line games: values, lengths and best moves agree with brute force") {
  checkAgainstBruteForce(false);
}

TEST_CASE("misère line games: values, lengths and best moves agree with brute force") {
  checkAgainstBruteForce(true);
}

// On boards this small `solve` is done before it turns to the prover, so this asks the prover itself.
TEST_CASE("the prover agrees with brute force") {
  forRandomPositions(false, 14, [&](const LinePosition& position) {
    BruteForce bruteForce(position);
    Budget budget;
    const std::unique_ptr<Search> search = Search::create(position, budget, kSearchMemory);
    const SearchResult mover = search->wins(position, position.turn);
    const SearchResult opponent = search->wins(position, opponentOf(position.turn));
    REQUIRE(mover.wins == (bruteForce.verdict().value == Value::Win));
    REQUIRE(opponent.wins == (bruteForce.verdict().value == Value::Loss));
    if (*mover.wins) CHECK(bruteForce.verdictOf(*mover.move).value == Value::Win);
    if (!*opponent.wins) CHECK(bruteForce.verdictOf(*opponent.move).value != Value::Loss);
  });
}

TEST_CASE("the prover agrees with the depth-limited search where brute force is too slow") {
  Random random(3);
  for (int index = 0; index < 60; ++index) {
    const Board board = index % 2 == 0 ? Board({5, 5}) : Board({4, 4, 4});
    const LinePosition position = randomPosition(board, 4, false, random.between(16, 21), random);
    Budget budget;
    const std::unique_ptr<Search> search = Search::create(position, budget, kSearchMemory);
    for (const Stone player : {Stone::O, Stone::X}) {
      CHECK(search->wins(position, player).wins == search->winsWithin(position, player, kMaxCells).wins);
    }
  }
}

TEST_CASE("the published values of empty m,n,k boards") {
  CHECK(valueOfEmpty({3, 4}, 3) == Value::Win);
  CHECK(valueOfEmpty({4, 4}, 4) == Value::Draw);
  CHECK(valueOfEmpty({5, 5}, 4) == Value::Draw);
  CHECK(valueOfEmpty({6, 4}, 4) == Value::Draw);
  CHECK(valueOfEmpty({6, 5}, 4) == Value::Win);
  CHECK(valueOfEmpty({6, 6}, 4) == Value::Win);
  CHECK(valueOfEmpty({7, 6}, 5) == Value::Draw);
}

TEST_CASE("a search that fills its memory goes on within it") {
  CHECK(valueOfEmpty({5, 5}, 4, {.memoryBytes = 50'000}) == Value::Draw);
  CHECK(valueOfEmpty({6, 6}, 4, {.memoryBytes = 30'000}) == Value::Win);
  CHECK(valueOfEmpty({7, 7}, 5, {.memoryBytes = 10'000}) == Value::Draw);
}

TEST_CASE("moves whose proofs do not fit in memory together are all proved") {
  const LinePosition position = afterMoves(LinePosition::empty(Board({5, 5}), 4), "3.3,2.2");
  std::map<Cell, Value> values;
  solveMoves(position, {.memoryBytes = 50'000}, {},
             [&](Cell move, Verdict verdict) { values[move] = verdict.value; });
  for (const auto& [move, verdict] : verdictsOfMoves(position)) {
    CHECK(values[move] == verdict.value);
  }
}

TEST_CASE("out of time, or with no memory at all, the value is unknown, and there is still a move") {
  for (const bool misere : {false, true}) {
    const LinePosition position = LinePosition::empty(Board({15, 15}), 5, misere);
    const lines::LineSolution solution = solve(position, {.deadline = Deadline::after(0), .useBook = false});
    CHECK(solution.verdict == Verdict{});
    CHECK(solution.best.has_value());
  }
  CHECK(valueOfEmpty({4, 4, 4}, 4, {.useBook = false, .steps = 50'000}) == Value::Unknown);
  CHECK(valueOfEmpty({4, 4, 4}, 4, {.memoryBytes = 0, .useBook = false}) == Value::Unknown);
}

TEST_CASE("in a lost position the best move is the natural defence") {
  const LinePosition forked =
      afterMoves(LinePosition::empty(Board({3, 3, 3}), 3), "2.2.2,1.1.1,1.1.2,3.3.2,1.2.2");
  const std::vector<Cell> threats = forked.completingCells(Stone::O);
  REQUIRE(threats.size() == 2);
  CHECK(std::ranges::contains(threats, *solve(forked, {}).best));

  const LinePosition twoThrees =
      afterMoves(LinePosition::empty(Board({15, 15}), 5), "8.8,1.1,8.9,1.15,9.10,15.1,10.10,15.15,8.10");
  const lines::LineSolution solution = solve(twoThrees, {});
  CHECK(solution.verdict == Verdict{Value::Loss, 4});
  CHECK(std::ranges::contains(twoThrees.forkingCells(Stone::O), *solution.best));
}

TEST_CASE("boards at the limits") {
  CHECK(valueOfEmpty({1, 1}, 1) == Value::Win);
  CHECK(valueOfEmpty({1, 256}, 256) == Value::Draw);
  CHECK(valueOfEmpty({1, 256}, 3) == Value::Draw);
  CHECK(valueOfEmpty({3, 3}, 1000) == Value::Draw);
  CHECK(valueOfEmpty({16, 16}, 16) == Value::Draw);
  CHECK(valueOfEmpty({16, 16}, 3) == Value::Win);
  CHECK(valueOfEmpty({3, 3, 3, 3, 3}, 2) == Value::Win);
}

TEST_CASE("a finished game has a verdict and no move") {
  const LinePosition won = afterMoves(LinePosition::empty(Board({3, 3}), 3), "1.1,2.1,1.2,2.2,1.3");
  CHECK(solve(won, {}).verdict == Verdict{Value::Loss, 0});
  CHECK_FALSE(solve(won, {}).best.has_value());
  CHECK(verdictsOfMoves(won).empty());
}

TEST_CASE("the shares of several workers cover each move once") {
  const LinePosition position = afterMoves(LinePosition::empty(Board({3, 3, 3}), 3), "1.1.2");
  std::map<Cell, Verdict> merged;
  for (int index = 0; index < 3; ++index) {
    for (const auto& entry : verdictsOfMoves(position, {index, 3})) {
      CHECK(merged.insert(entry).second);
    }
  }
  CHECK(merged == verdictsOfMoves(position));
}

}  // namespace vidlicka::lines

#include <doctest/doctest.h>

#include <set>

#include "engine/lines_brute_force.hpp"
#include "engine/lines_match.hpp"

namespace vidlicka::lines {

using namespace testing;

namespace {

SearchLimits fewSteps() {
  return {.useBook = false, .steps = 30'000};
}

LinePosition square() {
  return LinePosition::empty(Board({3, 3}), 3);
}

LinePosition gomoku() {
  return LinePosition::empty(Board({15, 15}), 5);
}

std::string choicesOf(const LinePosition& position, Level level, const SearchLimits& limits = {},
                      int tries = 40) {
  Random random(1);
  std::set<Cell> choices;
  for (int index = 0; index < tries; ++index) {
    choices.insert(chooseMove(position, level, random, limits));
  }
  return position.board().namesOf({choices.begin(), choices.end()});
}

void checkForcing(LinePosition position, const std::vector<Cell>& sequence) {
  const Stone attacker = position.turn;
  for (const Cell move : sequence) {
    REQUIRE_FALSE(position.outcome().has_value());
    REQUIRE(position.cells[move] == Stone::None);
    if (position.turn != attacker) {
      CHECK(position.completingCells(position.turn).empty());
      CHECK(std::ranges::contains(position.completingCells(attacker), move));
    }
    position = position.after(move);
  }
  CHECK_FALSE(position.completedLines(attacker).empty());
}

// The fewest plies in which threats alone win, by trying them all.
std::optional<int> shortestForcing(const LinePosition& position) {
  if (!position.completingCells(position.turn).empty()) return 1;
  std::optional<int> shortest;
  for (const Cell move : position.freeCells()) {
    const LinePosition next = position.after(move);
    const std::vector<Cell> blocks = next.completingCells(position.turn);
    if (blocks.empty() || !next.completingCells(next.turn).empty()) continue;
    const std::optional<int> rest = shortestForcing(next.after(blocks.front()));
    if (rest && (!shortest || *rest + 2 < *shortest)) shortest = *rest + 2;
  }
  return shortest;
}

void checkPairing(const LinePosition& position, Stone attacker,
                  const std::vector<std::pair<Cell, Cell>>& pairs) {
  std::set<Cell> used;
  for (const auto& [first, second] : pairs) {
    for (const Cell cell : {first, second}) {
      CHECK(position.cells[cell] == Stone::None);
      CHECK(used.insert(cell).second);
    }
  }
  for (const Line& line : position.geometry->lines()) {
    const auto isOpen = [&](Cell cell) {
      return position.cells[cell] == Stone::None || position.cells[cell] == attacker;
    };
    const auto isInside = [&](const auto& pair) {
      return std::ranges::contains(line, pair.first) && std::ranges::contains(line, pair.second);
    };
    if (std::ranges::all_of(line, isOpen)) CHECK(std::ranges::any_of(pairs, isInside));
  }
}

}  // namespace

TEST_CASE("the perfect opponent varies among equal moves") {
  const LinePosition won = afterMoves(square(), "2.2,3.2");
  CHECK(choicesOf(won, Level::Perfect) == "1.1,1.3,2.1,2.3,3.1,3.3");
}

TEST_CASE("in a drawn position the perfect opponent leaves the most room for a mistake") {
  CHECK(choicesOf(square(), Level::Perfect) == "1.1,1.3,3.1,3.3");
}

TEST_CASE("where nothing is proved, the perfect opponent still blocks, stops a fork and takes a short win") {
  CHECK(choicesOf(afterMoves(gomoku(), "8.8,8.7,8.9,1.1,8.10,1.15,8.11"), Level::Perfect, fewSteps(), 3) ==
        "8.12");

  Random random(1);
  const LinePosition openThree = afterMoves(gomoku(), "8.8,1.1,8.9,1.15,8.10");
  const LinePosition answered = openThree.after(chooseMove(openThree, Level::Perfect, random, fewSteps()));
  CHECK(answered.forkingCells(Stone::O).empty());

  const LinePosition fourAndThree = afterMoves(gomoku(), "8.8,8.7,8.9,1.1,8.10,1.15,9.11,15.1,10.11,15.15");
  CHECK(choicesOf(fourAndThree, Level::Perfect, fewSteps(), 3) == "8.11");
}

TEST_CASE("the perfect opponent beats a one-move lookahead on the hard boards") {
  Random random(2);
  const Contestant perfect = computer(Level::Perfect, random, fewSteps);
  CHECK(playMatch(LinePosition::empty(Board({4, 4, 4}), 4), perfect, oneMoveLookahead(random), 20).wins >=
        19);
  CHECK(playMatch(gomoku(), perfect, oneMoveLookahead(random), 4).wins == 4);
}

TEST_CASE("in five in a row the opponent wins by threes, and stops a win by threes") {
  const auto limits = [] { return SearchLimits{.steps = 300'000}; };
  const LinePosition twos = afterMoves(gomoku(), "8.8,1.1,8.9,1.15,9.10,15.1,10.10,15.15");
  REQUIRE(forcingSequence(twos).empty());
  Random random(1);
  const LinePosition attacked = twos.after(chooseMove(twos, Level::Perfect, random, limits()));
  CHECK(solve(attacked, limits()).verdict.value == Value::Loss);

  LinePosition threatened = afterMoves(gomoku(), "8.8,7.9,8.9,7.7,9.10,11.12,10.10,6.12");
  REQUIRE_FALSE(sequenceOfThrees(threatened).empty());
  threatened.turn = Stone::X;
  CHECK(sequenceOfThrees(threatened.after(chooseMove(threatened, Level::Perfect, random, limits()))).empty());
}

TEST_CASE("where the game is always solved, the opponent is perfect even with no time") {
  Random random(6);
  for (int index = 0; index < 40; ++index) {
    const LinePosition position = randomPosition(Board({4, 4}), 3, index % 2 == 0, 10, random);
    REQUIRE(isAlwaysSolved(position));
    BruteForce bruteForce(position);
    const Cell move = chooseMove(position, Level::Perfect, random, {.deadline = Deadline::after(0)});
    CHECK(bruteForce.verdictOf(move) == bruteForce.verdict());
  }
  const LinePosition misere = LinePosition::empty(Board({4, 4}), 3, true);
  const Cell move = chooseMove(misere, Level::Perfect, random, {.deadline = Deadline::after(0)});
  CHECK(solve(misere.after(move), {}).verdict.ofMoveLeadingHere().value == solve(misere, {}).verdict.value);
}

TEST_CASE("the levels are in order, and the easy one can be beaten by looking one move ahead") {
  Random random(3);
  const Contestant easy = computer(Level::Easy, random, fewSteps);
  const Contestant medium = computer(Level::Medium, random, fewSteps);
  const Contestant perfect = computer(Level::Perfect, random, [] { return SearchLimits{}; });
  CHECK(playMatch(square(), oneMoveLookahead(random), easy, 100).wins >= 15);
  const Score mediumAgainstEasy = playMatch(square(), medium, easy, 100);
  CHECK(mediumAgainstEasy.wins > 2 * mediumAgainstEasy.losses);
  const Score perfectAgainstMedium = playMatch(square(), perfect, medium, 60);
  CHECK(perfectAgainstMedium.wins > 0);
  CHECK(perfectAgainstMedium.losses == 0);
}

TEST_CASE("every level completes a line when it can") {
  for (const Level level : {Level::Easy, Level::Medium, Level::Perfect}) {
    CHECK(choicesOf(afterMoves(square(), "1.1,2.1,1.2,2.2"), level) == "1.3");
  }
}

TEST_CASE("a forcing sequence is forced, wins, and is the shortest") {
  Random random(4);
  int longSequences = 0;
  for (int index = 0; index < 80; ++index) {
    const Board board = index % 2 == 0 ? Board({6, 6}) : Board({4, 4, 4});
    const LinePosition position = randomPosition(board, 4, false, random.between(10, 16), random);
    const std::vector<Cell> sequence = forcingSequence(position);
    CHECK(sequence.size() == shortestForcing(position).value_or(0));
    if (!sequence.empty()) checkForcing(position, sequence);
    if (sequence.size() >= 5) ++longSequences;
  }
  CHECK(longSequences >= 5);
}

TEST_CASE("a pairing has a pair of its own in every open line") {
  Random random(5);
  int found = 0;
  for (int index = 0; index < 100; ++index) {
    const LinePosition position = randomPosition(Board({7, 7}), 5, false, random.between(15, 40), random);
    if (const auto pairs = findPairing(position, Stone::O)) {
      checkPairing(position, Stone::O, *pairs);
      ++found;
    }
  }
  CHECK(found >= 20);

  const LinePosition five = LinePosition::empty(Board({5, 5}), 5);
  REQUIRE(findPairing(five, Stone::O).has_value());
  checkPairing(five, Stone::O, *findPairing(five, Stone::O));
  CHECK_FALSE(findPairing(square(), Stone::O).has_value());
  CHECK_FALSE(findPairing(LinePosition::empty(Board({5, 5}), 5, true), Stone::O).has_value());
}

}  // namespace vidlicka::lines

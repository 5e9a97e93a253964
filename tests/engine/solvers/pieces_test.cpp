#include <algorithm>
#include <map>
#include <numbers>
#include <set>

#include "core/text.hpp"
#include "families/pieces/family.hpp"
#include "families/pieces/solver/solver.hpp"
#include "game/terrain.hpp"
#include "picture/words.hpp"
#include "positions.hpp"

using namespace vidlicka;

namespace {

pieces::PiecePosition positionOf(const std::string& link) {
  return *pieces::readPosition(*Link::parse(link));
}

std::string tableRow(const pieces::PiecePosition& position, int row) {
  std::string digits;
  for (int column = 0; column < position.board().columns(); ++column) {
    digits += position.table->isWinning(position.board().cellAt(row - 1, column)) ? '1' : '0';
  }
  return digits;
}

std::string squaresOffThePattern(const std::string& board) {
  const pieces::PiecePosition position = positionOf("game=knight&board=" + board);
  std::vector<Cell> off;
  for (Cell cell = 0; cell < position.board().cellCount(); ++cell) {
    const bool inBlock = position.board().rowOf(cell) % 4 < 2 && position.board().columnOf(cell) % 4 < 2;
    if (position.table->isWinning(cell) == inBlock) off.push_back(cell);
  }
  return position.board().namesOf(off);
}

// Knows the rules only as the list of moves.
Verdict bruteForce(const Game& game, std::map<std::string, Verdict>& known) {
  const std::string key = game.link().get("at");
  if (known.contains(key)) return known[key];
  if (game.outcome()) return known[key] = {*game.outcome(), 0};
  std::optional<Verdict> best;
  const std::vector<std::string> moves = *game.moves();
  for (const std::string& move : moves) {
    const Verdict verdict = bruteForce(**game.play(move), known).ofMoveLeadingHere();
    if (!best || verdict.rank() > best->rank()) best = verdict;
  }
  return known[key] = *best;
}

int bruteGrundy(const pieces::Movement& rules, Cell cell, std::map<Cell, int>& known) {
  if (known.contains(cell)) return known[cell];
  std::set<int> reached;
  for (const Cell target : rules.targets(cell)) {
    reached.insert(bruteGrundy(rules, target, known));
  }
  int number = 0;
  while (reached.contains(number)) {
    ++number;
  }
  return known[cell] = number;
}

std::string randomLink(Random& random, int pieceCount, int longestSide) {
  const Board board({random.between(1, longestSide), random.between(1, longestSide)});
  const std::string game = random.pick<std::string>({"knight", "king", "rook", "queen", "leaper"});
  Link link;
  link.set("game", game).set("board", board.name());
  std::vector<grid::Step> steps;
  for (int count = random.between(1, 6); game == "leaper" && count > 0; --count) {
    const int rows = random.between(-4, 3);
    steps.push_back({rows, -rows - random.between(1, 4)});
  }
  link.set("steps", grid::writeSteps(steps));
  std::vector<Cell> at(pieceCount);
  std::ranges::generate(at, [&] { return random.below(board.cellCount()); });
  std::vector<Cell> blocked(random.below(1 + board.cellCount() / 4));
  std::ranges::generate(blocked, [&] { return random.below(board.cellCount()); });
  std::erase_if(blocked, [&](Cell cell) { return std::ranges::contains(at, cell); });
  link.set("at", board.namesOf(at)).set("blocked", board.namesOf(blocked));
  return link
      .set(pieceCount == 1 ? "misere" : "move", random.chance(40) ? (pieceCount == 1 ? "1" : "one") : "")
      .text();
}

}  // namespace

TEST_CASE("the knight on 5.5 loses in four plies, and on 6.7 wins by moving there") {
  CHECK(verdictAt("game=knight&at=5.5") == Verdict{Value::Loss, 4});
  CHECK(verdictAt("game=knight&at=6.7") == Verdict{Value::Win, 5});
  CHECK(gameOf("game=knight&at=6.7")->solve({}).best == "6.7-5.5");
  CHECK(join(*gameOf("game=knight&at=5.5")->moves(), " ") == "5.5-6.3 5.5-4.3 5.5-3.6 5.5-3.4");
}

TEST_CASE("the knight's table on 8x8") {
  const pieces::PiecePosition position = positionOf("game=knight");
  CHECK(tableRow(position, 8) == "11111110");
  for (const int row : {3, 4, 7}) {
    CHECK(tableRow(position, row) == "11111111");
  }
  for (const int row : {1, 2, 5, 6}) {
    CHECK(tableRow(position, row) == "00110011");
  }
}

TEST_CASE("the top and right edges break the pattern of 2x2 blocks") {
  CHECK(squaresOffThePattern("8x8") == "8.8");
  CHECK(squaresOffThePattern("5x5") == "3.5,5.3");
  CHECK(split(squaresOffThePattern("9x9"), ',').size() == 6);
}

TEST_CASE("with many knights the winner moves those on a 1, and XOR would be wrong") {
  CHECK(verdictAt("game=knight&at=5.5,6.6,1.1").value == Value::Loss);
  CHECK(verdictAt("game=knight&at=6.7,6.7").value == Value::Win);
  CHECK(verdictAt("game=knight&at=6.7,6.7&move=one").value == Value::Loss);
  CHECK(gameOf("game=knight&at=5.5,6.7,6.7")->solve({}).best == "6.7-5.5_6.7-5.5");
}

TEST_CASE("the rook is Nim with two heaps, and the queen is Wythoff's game") {
  const pieces::PiecePosition rook = positionOf("game=rook&board=70x130");
  int wrongNumbers = 0;
  for (Cell cell = 0; cell < rook.board().cellCount(); ++cell) {
    if (rook.table->grundy(cell) != (rook.board().rowOf(cell) ^ rook.board().columnOf(cell))) ++wrongNumbers;
  }
  CHECK(wrongNumbers == 0);

  const pieces::PiecePosition queen = positionOf("game=queen&board=1000x1000");
  std::set<Cell> golden;
  for (int n = 0; n * std::numbers::phi * std::numbers::phi < 1000; ++n) {
    const int small = static_cast<int>(n * std::numbers::phi);
    golden.insert({queen.board().cellAt(small, small + n), queen.board().cellAt(small + n, small)});
  }
  std::set<Cell> losing;
  for (Cell cell = 0; cell < queen.board().cellCount(); ++cell) {
    if (!queen.table->isWinning(cell)) losing.insert(cell);
  }
  CHECK(losing == golden);
}

TEST_CASE("the piece solvers agree with brute force") {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const int pieceCount = 1 + round % 3;
    const std::string link = randomLink(random, pieceCount, pieceCount == 1 ? 12 : 7 - pieceCount);
    INFO(link);
    const GamePtr game = gameOf(link);
    std::map<std::string, Verdict> known;
    const Verdict truth = bruteForce(*game, known);
    const Solution solution = game->solve({});
    CHECK(solution.verdict.value == truth.value);
    if (game->outcome()) continue;

    const Verdict ofBest = bruteForce(**game->play(solution.best), known).ofMoveLeadingHere();
    CHECK(ofBest.value == truth.value);
    if (link.contains("move=one")) continue;
    CHECK(solution.verdict == truth);
    CHECK(ofBest == truth);
    CHECK(bruteForce(**game->play(game->chooseMove(Level::Perfect, random, {})), known).ofMoveLeadingHere() ==
          truth);
  }
}

TEST_CASE("Grundy numbers agree with their definition") {
  Random random(2);
  std::string sixtyFourSteps = "game=leaper&board=1x140&steps=0.-64";
  for (int step = 1; step < 64; ++step) {
    sixtyFourSteps += ",0.-" + std::to_string(step);
  }
  for (int round = 0; round < 60; ++round) {
    const std::string link = round == 0 ? sixtyFourSteps : randomLink(random, 2, 14);
    INFO(link);
    const pieces::PiecePosition position = positionOf(link);
    std::map<Cell, int> known;
    for (Cell cell = 0; cell < position.board().cellCount(); ++cell) {
      if (position.movement().isBlocked(cell)) continue;
      REQUIRE(position.table->grundy(cell) == bruteGrundy(position.movement(), cell, known));
    }
  }
}

TEST_CASE("the perfect opponent varies among equal moves, and weaker ones make mistakes") {
  const auto movesOf = [](const char* link, Level level) {
    std::set<std::string> moves;
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
      Random random(seed);
      moves.insert(gameOf(link)->chooseMove(level, random, {}));
    }
    return moves;
  };
  CHECK(movesOf("game=knight&at=5.5", Level::Perfect) == std::set<std::string>{"5.5-3.6", "5.5-6.3"});
  CHECK(movesOf("game=knight&at=6.7", Level::Perfect).size() == 1);
  CHECK(movesOf("game=knight&at=6.7", Level::Easy).size() > 1);
  CHECK(movesOf("game=knight&at=3.4", Level::Easy) == std::set<std::string>{"3.4-2.2"});
}

TEST_CASE("on one row, a move may name the second piece of a square") {
  const GamePtr after = gameOf("game=rook&board=1x6&at=1.4,1.4&move=one&play=1.4-1.2~2");
  CHECK(after->lastMove() == "1.4-1.2~2");
  CHECK(after->link().get("at") == "1.4,1.2");
}

#include <doctest/doctest.h>

#include <algorithm>
#include <initializer_list>
#include <string>
#include <utility>

#include "core/resource.hpp"
#include "engine/lines_brute_force.hpp"
#include "families/lines/solver/book.hpp"
#include "families/lines/solver/solver.hpp"
#include "families/lines/tools/five_checker.hpp"
#include "families/lines/tools/five_hints.hpp"

namespace vidlicka::lines {

using namespace testing;

namespace {

using five_checker::BookChecker;
using five_checker::Moves;

std::string_view fiveBook() {
  return *askResource("books/five");
}

LinePosition positionAfter(const Moves& game) {
  LinePosition position = book::emptyFive();
  for (const Cell move : game) {
    position = position.after(move);
  }
  return position;
}

Moves gameNamed(std::string_view moves) {
  return *book::emptyFive().board().parseCells(moves);
}

std::string bytesOf(std::initializer_list<unsigned char> bytes) {
  return {bytes.begin(), bytes.end()};
}

// Suggests a given first move and, if there are any, given fours. The rest is the prover's.
class DictatedHints final : public ProversHints {
 public:
  DictatedHints(int move, Moves fours) : move_(move), fours_(std::move(fours)) {}

  int winningMove() override {
    return move_ == kNoCell ? ProversHints::winningMove() : std::exchange(move_, kNoCell);
  }
  Moves fours() override { return fours_.empty() ? ProversHints::fours() : fours_; }

 private:
  int move_;
  Moves fours_;
};

}  // namespace

// scripts/check-book tries every reply to every entry.
TEST_CASE("a sample of the five-in-a-row book wins against a sample of replies") {
  ProversHints hints;
  BookChecker checker(fiveBook(), hints);
  REQUIRE(checker.isWellFormed());
  Random random(1);
  for (int index = 0; index < 16; ++index) {
    const Moves& entry = random.pick(checker.entries());
    const LinePosition position = positionAfter(entry);
    // Only the block is of any use against a four, and the nearer a reply, the harder it is.
    std::vector<Cell> replies = position.completingCells(Stone::O);
    if (replies.empty()) replies = position.freeCells();
    const Cell reply =
        index % 2 == 0 ? chooseMove(position, Level::Medium, random, {}) : random.pick(replies);
    INFO(position.board().namesOf(entry), " and ", position.board().nameOf(reply));
    CHECK(checker.holdsAgainst(entry, reply));
  }
  CHECK(checker.positionsChecked() > 1000);
}

TEST_CASE("the solver reads the five-in-a-row book as the checker does, also turned") {
  ProversHints hints;
  const BookChecker checker(fiveBook(), hints);
  Random random(2);
  for (int index = 0; index < 100; ++index) {
    Moves game = random.pick(checker.entries());
    const CellPermutation& symmetry = random.pick(book::emptyFive().geometry->symmetries());
    for (Cell& cell : game) {
      cell = symmetry[cell];
    }
    CHECK(book::isLost(positionAfter(game)));
    const Cell move = game.back();
    game.pop_back();
    CHECK(std::ranges::contains(book::winningMoves(positionAfter(game)), move));
  }
}

TEST_CASE("the checker of the five-in-a-row book trusts no hint") {
  const auto holds = [](std::string_view game, std::string_view move, std::string_view fours) {
    DictatedHints hints(gameNamed(move).front(), fours.empty() ? Moves{} : gameNamed(fours));
    return BookChecker({}, hints).holdsAgainst(gameNamed(game), gameNamed("15.15").front());
  };
  // Two open threes win, unless the loser has one too.
  CHECK(holds("8.8,3.3,8.9,3.4,9.10,15.1,10.10", "8.10", ""));
  CHECK_FALSE(holds("8.8,3.3,8.9,3.4,9.10,3.5,10.10", "8.10", ""));
  // An open four wins, unless the cell is taken or the loser has an open four first.
  CHECK(holds("8.8,1.1,8.9,1.15,8.10", "8.7", ""));
  CHECK_FALSE(holds("8.8,1.1,8.9,1.15,8.10", "8.9", ""));
  CHECK_FALSE(holds("8.8,3.3,8.9,3.4,1.1,3.5,1.15,3.6,8.10", "8.7", ""));
  // Moves that are no fours excuse no reply.
  CHECK_FALSE(holds("8.8,3.3,8.9,3.4,9.10,3.5,10.10", "8.10", "12.1,12.2,12.3,12.4"));
}

TEST_CASE("the checker of the five-in-a-row book refuses a move that loses, and a broken file") {
  ProversHints hints;
  BookChecker checker({}, hints);
  CHECK(checker.holds(gameNamed("8.8,1.1,8.9,1.15,9.10,15.1,10.10,15.15,8.10")));
  CHECK_FALSE(checker.holdsAgainst(gameNamed("1.1,8.8,1.15,8.9,15.1,8.10,15.15"), gameNamed("8.7").front()));

  CHECK(BookChecker(bytesOf({112, 0, 1, 255, 255}), hints).isWellFormed());
  for (const std::string& bytes : {bytesOf({}), bytesOf({112}), bytesOf({112, 112, 1, 255, 255}),
                                   bytesOf({225, 255}), bytesOf({112, 0, 255}), bytesOf({112, 255, 255})}) {
    CHECK_FALSE(BookChecker(bytes, hints).isWellFormed());
  }
}

TEST_CASE("the five-in-a-row book answers without search, and says nothing about other games") {
  const LinePosition empty = book::emptyFive();
  const lines::LineSolution solution = solve(empty, {.steps = 0});
  CHECK(solution.verdict == Verdict{Value::Win});
  CHECK(empty.geometry->isCentre(*solution.best));
  CHECK(solve(empty, {.useBook = false, .steps = 0}).verdict == Verdict{});

  LinePosition blocked = empty;
  blocked.cells[0] = Stone::Blocked;
  CHECK(book::winningMoves(blocked).empty());
  CHECK(book::winningMoves(LinePosition::empty(empty.board(), 5, true)).empty());
  CHECK(book::winningMoves(LinePosition::empty(empty.board(), 6)).empty());
  CHECK(book::winningMoves(afterMoves(empty, "8.8")).empty());
}

TEST_CASE("moving first in five in a row, the computer wins") {
  Random random(3);
  LinePosition position = book::emptyFive();
  while (!position.outcome()) {
    const bool isFirst = position.turn == Stone::O;
    const SearchLimits limits{.useBook = isFirst, .steps = isFirst ? 5'000'000 : 20'000};
    position = position.after(chooseMove(position, Level::Perfect, random, limits));
  }
  CHECK_FALSE(position.completedLines(Stone::O).empty());
}

}  // namespace vidlicka::lines

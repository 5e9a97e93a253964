// Placing games and trails: Grundy numbers of domino boards, verdicts of olympiad problems, and the values of
// all the moves on a large board. With arguments, it times the Grundy numbers of those links instead.
#include <cstdio>
#include <ctime>
#include <string>
#include <vector>

#include "benchmarks.hpp"
#include "game/record.hpp"

using namespace vidlicka;

namespace {

// Opening the link counts too.
template <typename Work>
void timeOn(const std::string& link, const Work& work) {
  const std::clock_t start = std::clock();
  const Result<Record> record = Record::open(link);
  const std::string answer = record ? work(*record->now()) : "a bad link";
  std::printf("%9.3f s  %-14s %.80s\n", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC,
              answer.c_str(), link.c_str());
  std::fflush(stdout);
}

std::string grundyNumber(const Game& game) {
  return "Grundy " + std::to_string(game.grundy({}).value_or(-1));
}

std::string verdict(const Game& game) {
  return std::string(nameOf(game.solve({}).verdict.value));
}

std::string winningMoves(const Game& game) {
  int count = 0;
  game.rateMoves({}, {}, [&](const RatedMove& move) { count += move.verdict.value == Value::Win ? 1 : 0; });
  return std::to_string(count) + " winning";
}

std::string blockedAtRandom(int percent) {
  Random random(1);
  const Board board({100, 100});
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < board.cellCount(); ++cell) {
    if (random.chance(percent)) cells.push_back(cell);
  }
  return "&blocked=" + board.namesOf(cells);
}

}  // namespace

bool benchPlacing(BenchWords words) {
  for (const char* link : words) {
    timeOn(link, grundyNumber);
  }
  if (!words.empty()) return true;

  for (const std::string board : {"5x7", "5x8", "4x9", "3x13"}) {
    timeOn("game=place&tile=1x2&board=" + board, grundyNumber);
  }
  for (const std::string rest :
       {"9x9&piece=king", "9x10&tile=1x2", "10x10&tile=1x2", "8x8&piece=rook", "8x8&piece=bishop",
        "8x8&piece=knight", "8x8&piece=queen", "10x10&piece=queen", "4x4&tile=2x1&other=1x2&turning=0",
        "5x5&tile=2x1&other=1x2&turning=0", "6x6&tile=2x1&other=1x2&turning=0", "100x100&tile=1x2"}) {
    timeOn("game=place&board=" + rest, verdict);
  }
  for (const std::string rest :
       {"6x6&piece=knight", "8x8&piece=king&at=1.1", "8x9&piece=rook", "100x100&piece=knight"}) {
    timeOn("game=trail&board=" + rest, verdict);
  }
  for (const std::string piece : {"knight", "king", "bishop", "rook", "queen"}) {
    timeOn("game=trail&board=99x99&piece=" + piece, winningMoves);
    timeOn("game=trail&board=100x100&piece=" + piece + blockedAtRandom(40), winningMoves);
  }
  return true;
}

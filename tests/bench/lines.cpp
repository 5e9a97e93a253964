// CPU times of the line-game solver.

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string>

#include "benchmarks.hpp"
#include "engine/lines_match.hpp"
#include "families/lines/solver/book.hpp"

using namespace vidlicka;
using namespace vidlicka::lines;
using namespace vidlicka::lines::testing;

namespace {

constexpr SearchLimits kNoBook{.useBook = false};

class Times {
 public:
  template <typename Job>
  auto measure(Job job) {
    const std::clock_t start = std::clock();
    const auto result = job();
    milliseconds_.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    return result;
  }

  void print(const std::string& work, const std::string& result) {
    std::ranges::sort(milliseconds_);
    std::printf("%-38s %6zu %10.2f %10.2f %10.1f  %s\n", work.c_str(), milliseconds_.size(),
                milliseconds_[milliseconds_.size() / 2], milliseconds_.back(),
                std::ranges::fold_left(milliseconds_, 0.0, std::plus()), result.c_str());
  }

 private:
  std::vector<double> milliseconds_;
};

std::string fraction(size_t part, size_t whole, const char* what) {
  return std::to_string(part) + " of " + std::to_string(whole) + " " + what;
}

// Marks of either player in any numbers, but with no threat, which would leave nothing to search.
LinePosition quietSetUp(LinePosition position, Random& random) {
  for (int tries = random.between(2, position.board().cellCount()); tries > 0; --tries) {
    const Cell cell = random.pick(position.freeCells());
    const Stone stone = random.chance(50) ? Stone::O : Stone::X;
    position.cells[cell] = stone;
    if (!position.completingCells(stone).empty()) position.cells[cell] = Stone::None;
  }
  return position;
}

// The empty board, every one-mark position, and set-up positions with any number of marks.
void timeAllMoves(int dimensions) {
  const LinePosition empty = LinePosition::empty(Board(std::vector<int>(dimensions, 3)), 3);
  std::vector<LinePosition> positions{empty};
  for (const Cell cell : empty.freeCells()) {
    positions.push_back(empty.after(cell));
  }
  Random random(1);
  while (positions.size() < 1000) {
    positions.push_back(quietSetUp(empty, random));
  }
  Times times;
  size_t complete = 0;
  for (const LinePosition& position : positions) {
    const size_t exact = times.measure([&] {
      size_t count = 0;
      solveMoves(position, kNoBook, {},
                 [&](Cell, Verdict verdict) { count += verdict.plies || verdict.value == Value::Draw; });
      return count;
    });
    complete += exact == position.freeCells().size();
  }
  times.print("All moves on " + empty.board().name(), fraction(complete, positions.size(), "exact"));
}

void timeEmpty(const Board& board, int k, int runs) {
  Times times;
  Value value = Value::Unknown;
  for (int run = 0; run < runs; ++run) {
    value = times.measure([&] { return solve(LinePosition::empty(board, k), kNoBook).verdict.value; });
  }
  times.print("Empty " + board.name() + ", k=" + std::to_string(k), std::string(nameOf(value)));
}

void timeQubic(const std::string& work, const std::vector<LinePosition>& positions) {
  Times times;
  size_t won = 0;
  for (const LinePosition& position : positions) {
    won += times.measure([&] { return solve(position, kNoBook).verdict.value == Value::Win; });
  }
  times.print(work, fraction(won, positions.size(), "won"));
}

// Positions along games in which the book meets a sensible defender.
std::vector<LinePosition> bookPositions(size_t count) {
  Random random(2);
  std::vector<LinePosition> positions;
  while (positions.size() < count) {
    LinePosition position = book::emptyQubic();
    for (int moves = 1; !book::winningMoves(position).empty() && positions.size() < count; ++moves) {
      if (moves > 2) positions.push_back(position);
      position = position.after(random.pick(book::winningMoves(position)));
      position = position.after(chooseMove(position, Level::Medium, random, {}));
    }
  }
  return positions;
}

void timeBookGames(int games) {
  Random random(3);
  Times times;
  int wins = 0;
  for (int game = 0; game < games; ++game) {
    const Contestant perfect = [&](const LinePosition& position) {
      return times.measure([&] { return chooseMove(position, Level::Perfect, random, {}); });
    };
    wins += playMatch(book::emptyQubic(), perfect, computer(Level::Medium, random, [] { return kNoBook; }), 1)
                .wins;
  }
  times.print("Qubic replies, moving first", fraction(wins, games, "games won"));
}

// The defender is the strongest level with a little time, so that the games go on beyond the book.
void timeFiveBookGames(int games) {
  Random random(5);
  Times fromBook;
  Times beyondBook;
  const Contestant first = [&](const LinePosition& position) {
    const auto choose = [&] {
      return chooseMove(position, Level::Perfect, random, {.deadline = Deadline::after(0.75)});
    };
    // The first look-up reads the book, so it is timed too.
    const bool isInBook = fromBook.measure([&] { return !book::winningMoves(position).empty(); });
    return (isInBook ? fromBook : beyondBook).measure(choose);
  };
  const Contestant second = [&](const LinePosition& position) {
    const bool opens = position.cellsWith(Stone::X).empty();
    return chooseMove(position, opens ? Level::Medium : Level::Perfect, random, {.steps = 100'000});
  };
  int wins = 0;
  for (int game = 0; game < games; ++game) {
    wins += playMatch(book::emptyFive(), first, second, 1).wins;
  }
  fromBook.print("15x15 look-ups and book replies", fraction(wins, games, "games won"));
  beyondBook.print("15x15 replies beyond the book", "");
}

void timeMatch(const Board& board, int k, int games) {
  Random random(4);
  Times times;
  const Contestant perfect = [&](const LinePosition& position) {
    const SearchLimits limits{.deadline = Deadline::after(0.02), .useBook = false};
    return times.measure([&] { return chooseMove(position, Level::Perfect, random, limits); });
  };
  const Score score = playMatch(LinePosition::empty(board, k), perfect, oneMoveLookahead(random), games);
  times.print("20 ms moves vs lookahead on " + board.name(), fraction(score.wins, games, "games won"));
}

}  // namespace

bool benchLines(BenchWords /*words*/) {
  std::printf("%-38s %6s %10s %10s %10s\n", "Line games", "runs", "median ms", "worst ms", "total ms");
  for (const int dimensions : {2, 3, 4}) {
    timeAllMoves(dimensions);
  }
  timeEmpty(Board({5, 5}), 4, 9);
  timeEmpty(Board({7, 4}), 4, 9);
  timeEmpty(Board({6, 6}), 4, 9);
  timeEmpty(Board({7, 7}), 5, 9);
  timeEmpty(Board({7, 8}), 5, 3);
  timeEmpty(Board({4, 4, 4}), 4, 3);
  timeEmpty(Board({4, 4, 4, 4}), 4, 1);
  timeQubic("Qubic openings, without the book", bookPositions(200));
  timeBookGames(100);
  timeFiveBookGames(10);
  timeMatch(Board({4, 4, 4}), 4, 20);
  timeMatch(Board({15, 15}), 5, 20);
  return true;
}

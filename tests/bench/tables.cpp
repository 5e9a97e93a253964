// The tables of the piece games on the largest board, and the cost of many pieces.
#include <algorithm>
#include <chrono>
#include <cstdio>

#include "benchmarks.hpp"
#include "families/pieces/family.hpp"
#include "game/record.hpp"
#include "game/terrain.hpp"

using namespace vidlicka;

namespace {

template <typename Work>
double medianMilliseconds(const Work& work) {
  std::array<double, 9> times{};
  for (double& time : times) {
    const auto start = std::chrono::steady_clock::now();
    work();
    time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

void timeTables(const char* name, const std::string& link) {
  const pieces::Movement rules = pieces::readPosition(*Link::parse(link + "&board=1000x1000"))->movement();
  int sum = 0;
  const double values = medianMilliseconds([&] { sum += *pieces::Table(rules).verdict(999999).plies; });
  const double grundy = medianMilliseconds([&] { sum += pieces::Table(rules).grundy(999999); });
  std::printf("%-22s %9.2f %9.2f   (checksum %d)\n", name, values, grundy, sum);
}

void timeKnights(int count) {
  Random random(count);
  const Board board({1000, 1000});
  std::vector<Cell> knights(count);
  std::ranges::generate(knights, [&] { return random.below(board.cellCount()); });
  const GamePtr game = Record::open("game=knight&board=1000x1000&at=" + board.namesOf(knights))->now();
  size_t length = 0;
  const double time = medianMilliseconds([&] { length = game->solve({}).best.size(); });
  std::printf("%4d knights, best turn %8.3f ms   (%zu characters)\n", count, time, length);
}

}  // namespace

bool benchTables(BenchWords /*words*/) {
  std::printf("%-22s %9s %9s\n", "1000x1000, median ms", "0/1", "Grundy");
  for (const char* game : {"knight", "king", "rook", "queen"}) {
    timeTables(game, std::string("game=") + game);
  }
  std::vector<grid::Step> steps;
  for (int step = 1; step <= grid::kMostSteps; ++step) {
    steps.push_back({step % 9 - 5, 4 - step % 9 - step / 9});
  }
  timeTables("leaper with 64 steps", "game=leaper&steps=" + grid::writeSteps(steps));
  for (const int count : {10, 100, 1000}) {
    timeKnights(count);
  }
  return true;
}

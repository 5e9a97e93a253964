// Times the strategy checker. The numbers of positions are the same natively and in wasm.
#include <cstdio>
#include <ctime>
#include <string>

#include "benchmarks.hpp"
#include "core/random.hpp"
#include "families/lines/strategy/strategy.hpp"

using namespace vidlicka;
using namespace vidlicka::lines;

namespace {

constexpr double kSecondsEach = 20;

// Processor time natively; wasm has only the wall clock.
double millisecondsSince(std::clock_t start) {
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

LinePosition emptyBoard(int side, int dimensions, bool misere = false) {
  return LinePosition::empty(Board(std::vector<int>(dimensions, side)), side, misere);
}

std::string describe(const proof::Report& report) {
  if (report.finding == proof::Finding::Holds) return "holds";
  if (report.stop != StopReason::None) return "cut short";
  return "fails in " + std::to_string(report.counterexample.size());
}

void timeCheck(const LinePosition& position, std::string_view rules, Stone side, Goal goal) {
  const RuleListClaim claim{position, {}, *LineStrategy::parse(rules), side, goal};
  const std::clock_t start = std::clock();
  const proof::Report report = *checkStrategy(claim, {Deadline::after(kSecondsEach)});
  const double milliseconds = millisecondsSince(start);
  std::printf("%-8s %-6s %c %-8s %-36s %-11s %9lld positions %8.1f ms\n", position.board().name().c_str(),
              position.misere ? "misere" : "", side == Stone::O ? 'o' : 'x',
              std::string(nameOf(goal)).c_str(), claim.strategy.text().c_str(), describe(report).c_str(),
              static_cast<long long>(report.positions), milliseconds);
}

// The one with the most positions among seeded lists, for either side, goal and ending.
RuleListClaim hardestOnSquare(int lists) {
  Random random(1);
  RuleListClaim hardest;
  std::int64_t most = 0;
  for (int trial = 0; trial < lists; ++trial) {
    std::vector<Rule> rules(random.between(0, 8));
    for (Rule& rule : rules) {
      rule = kListRules[random.below(kListRules.size())];
    }
    RuleListClaim claim{emptyBoard(3, 2, random.chance(50)), {}, LineStrategy(rules)};
    claim.side = random.chance(50) ? Stone::O : Stone::X;
    claim.goal = random.chance(50) ? Goal::Win : Goal::NotLose;
    const std::int64_t positions = checkStrategy(claim, {})->positions;
    if (positions <= most) continue;
    most = positions;
    hardest = claim;
  }
  return hardest;
}

}  // namespace

bool benchStrategies(BenchWords /*words*/) {
  const RuleListClaim hardest = hardestOnSquare(5000);
  timeCheck(hardest.position, hardest.strategy.text(), hardest.side, hardest.goal);
  for (const int dimensions : {3, 4}) {
    for (const char* rules :
         {"win,block,fork,centre,threat", "win,block,centre", "win,block", "corner", ""}) {
      timeCheck(emptyBoard(3, dimensions), rules, Stone::O, Goal::Win);
    }
    timeCheck(emptyBoard(3, dimensions), "win,block,guard,strongest", Stone::X, Goal::NotLose);
  }
  timeCheck(emptyBoard(3, 3, true), "centre,mirror", Stone::O, Goal::Win);
  timeCheck(emptyBoard(3, 3, true), "safe", Stone::O, Goal::Win);
  timeCheck(emptyBoard(4, 3), "win,block", Stone::O, Goal::Win);
  for (const Recipe& recipe : recipes()) {
    timeCheck(recipe.start(), recipe.name, recipe.side, recipe.goal);
  }
  return true;
}

// Finding a formula and a strategy for all sizes, from the link to both proofs.
#include <algorithm>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

#include "benchmarks.hpp"
#include "game/record.hpp"
#include "proof/finding/explanation.hpp"

using namespace vidlicka;

namespace {

std::vector<std::pair<const char*, std::string>> games() {
  return {
      {"take 1, 3, 4", "game=heaps&heaps=20&take=1,3,4"},
      {"take 2, 4, 7, misere", "game=heaps&heaps=20&take=2,4,7&misere=1"},
      {"two heaps, take 1 to 9", "game=heaps&heaps=20,31&take=1..9"},
      {"Nim", "game=heaps&heaps=3,4,5"},
      {"misere Nim", "game=heaps&heaps=3,4,5&misere=1"},
      {"rook", "game=rook"},
      {"king", "game=king"},
      {"knight", "game=knight"},
      {"race to a target",
       ownGame("target = 23\ntotal = 0\nmove add for k in 1..5: total += k\nrequire total <= target")},
      {"at most half", ownGame("n = 100\nmove take for k in 1..n div 2: n -= k\nrequire n >= 1")},
      {"three jokers",
       ownGame("n = 40\njokers = 3\nmove take for k in [1, 4] if k <= n: n -= k\n"
               "move pass if jokers > 0 and n > 0: jokers -= 1; n -= min(n, 2)\nrequire jokers <= 3")},
  };
}

}  // namespace

bool benchFinding(BenchWords /*words*/) {
  constexpr int kRuns = 3;
  std::printf("%-32s %9s %9s\n", "CPU ms", "first", "median");
  for (const auto& [name, link] : games()) {
    std::vector<double> times;
    for (int run = 0; run < kRuns; ++run) {
      const double start = cpuMilliseconds();
      const auto found = finding::explain(Record::open(link).value().now(), proof::Scope::AllSizes, {});
      times.push_back(cpuMilliseconds() - start);
      if (!found || !found->isProved() || found->lost.empty()) {
        std::printf("%s: nothing proved\n", name);
        return false;
      }
    }
    const double first = times.front();
    std::ranges::sort(times);
    std::printf("%-32s %9.2f %9.2f\n", name, first, times[kRuns / 2]);
  }
  return true;
}

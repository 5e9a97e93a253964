// Times the check of "I answer so", from the text of a link to its report.
#include <cstdio>
#include <ctime>
#include <string>
#include <vector>

#include "benchmarks.hpp"
#include "exercises/strategy/strategy.hpp"
#include "exercises/task_kind.hpp"

using namespace vidlicka;

namespace {

constexpr const char* kPairsOfFiveByFive =
    "game=lines&board=5x5&k=5&goal=not-lose&reply=1.3-1.4,5.2-5.3,2.1-3.1,3.5-4.5,1.1-5.5,1.5-5.1,2.2-2.5,"
    "4.1-4.4,3.2-3.4,2.3-4.3,1.2-4.2,2.4-5.4";

constexpr const char* kDaisy = R"(n = 13
petals = [1] * n
show petals as ring
move one for i in places(petals) if petals[i] = 1: petals[i] = 0
move two for i in places(petals) if petals[i] = petals[i mod n + 1] = 1: petals[i] = 0; petals[i mod n + 1] = 0)";

Result<proof::Report> check(const std::string& text) {
  Context context;
  const Result<Setup> setup = Link::parse(text + "&task=reply").and_then([&](const Link& link) {
    return Setup::read(context, link);
  });
  if (!setup) return failure(setup.error());
  return setup->kind->readStrategy(*setup).and_then(
      [](const StrategyPtr& strategy) { return strategy->check({Deadline::after(20)}, {}); });
}

// Processor time natively; wasm has only the wall clock.
bool timeCheck(const std::string& link) {
  const std::clock_t start = std::clock();
  const Result<proof::Report> report = check(link);
  const double milliseconds = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  std::string finding = report ? "unsettled" : "refused";
  if (report && report->holds()) finding = "holds";
  if (report && report->fails()) finding = "fails in " + std::to_string(report->counterexample.size());
  std::printf("%-76.76s %-12s %8.1f ms\n", link.c_str(), finding.c_str(), milliseconds);
  return report.has_value();
}

}  // namespace

// Links on the command line are timed in place of the usual ones.
bool benchReplies(BenchWords words) {
  std::vector<std::string> links{
      "game=place&board=8x8&piece=bishop&reply=centre",
      "game=place&board=8x8&piece=bishop&reply=rows",
      "game=place&board=9x9&piece=king&open=5.5&reply=centre",
      "game=place&board=8x8&piece=rook&reply=any",
      "game=place&board=100x100&tile=1x2&reply=centre",
      "game=place&board=100x100&piece=bishop&reply=rows",
      "game=trail&board=100x100&piece=rook&reply=rows",
      kPairsOfFiveByFive,
      "game=lines&board=3x3x3&misere=1&open=2.2.2&reply=centre",
      "game=heaps&heaps=1000000000000,1000000000000&reply=centre",
      "game=heaps&heaps=20,31,40&take=none&split=any&reply=any",
      Link().set("game", "custom").set("reply", "axis").set("text", kDaisy).text()};
  if (!words.empty()) links.assign(words.begin(), words.end());
  bool allRead = true;
  for (const std::string& link : links) {
    allRead = timeCheck(link) && allRead;
  }
  return allRead;
}

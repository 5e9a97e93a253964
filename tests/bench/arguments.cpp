// Checking a formula for all sizes, or a written strategy, from the link and the text to the report with its
// words and examples. In wasm a strategy is to be refuted within 100 ms, and proved for all numbers within 50
// ms.
#include <algorithm>
#include <cstdio>
#include <optional>
#include <string>
#include <vector>

#include "benchmarks.hpp"
#include "exercises/strategy/strategy.hpp"
#include "exercises/task_kind.hpp"
#include "game/record.hpp"
#include "proof/formula/check.hpp"

using namespace vidlicka;
using proof::FormulaMeaning;

namespace {

struct Case {
  const char* name;
  std::string link;
  std::string formula;
  bool holds;
  // Empty for a strategy, whose link has its terms.
  std::optional<FormulaMeaning> argument = FormulaMeaning::Lost;
};

std::vector<Case> cases() {
  const std::string matches = "game=heaps&heaps=20&take=1,3,4";
  const std::string nim = "game=heaps&heaps=3,4,5";
  const std::string blocks = "row mod 4 in [1, 2] and column mod 4 in [1, 2]";
  const std::string edges = blocks +
                            " or row = rows and row mod 4 = 1 and column mod 4 in [0, 3]"
                            " and not (column = columns - 1 and 4 | column and rows > 1)"
                            " or column = columns and column mod 4 = 1 and row mod 4 in [0, 3]"
                            " and not (row = rows - 1 and 4 | row and columns > 1)";
  const std::string corner = edges + " or row = rows and column = columns and 4 | row and 4 | column";
  const std::string garden = ownGame(
      "a = 7\nb = 8\nmove rows for k in 1..a-1: a -= k\nmove columns for k in 1..b-1: b -= k\n"
      "require a >= 1 and b >= 1");
  const std::string balls = ownGame(
      "a = 100\nb = 110\nmove white: a -= 1\nmove black: b -= 1\nmove both: a -= 1; b -= 1\n"
      "require a >= 0 and b >= 0");
  const std::string race =
      ownGame("target = 23\ntotal = 0\nmove add for k in 1..5: total += k\nrequire total <= target");
  const std::string half = ownGame("n = 100\nmove take for k in 1..n div 2: n -= k\nrequire n >= 1");
  const std::string pairs = ownGame(
      "a = 9\nb = 10\nc = 11\nmove ab: a -= 1; b -= 1\nmove ac: a -= 1; c -= 1\nmove bc: b -= 1; c -= 1\n"
      "win if min(a, b, c) = 0");
  const std::string eat = ownGame(
      "a = 20\nb = 21\nmove left for k in 1..b-1: a, b = k, b - k\nmove right for k in 1..a-1: a, b = k, "
      "a - k\n"
      "require a >= 1 and b >= 1");
  const std::string allEven = "even(a) and even(b) and even(c)";
  return {
      {"take 1, 3, 4", matches, "n mod 7 in [0, 2]", true},
      {"take 1, 3, 4, wrong", matches, "7 | n", false},
      {"take 1, 3, 4, invariant", matches, "n mod 7 in [0, 2]", true, FormulaMeaning::Invariant},
      {"take 1, 3, 4, wrong invariant", matches, "7 | n", false, FormulaMeaning::Invariant},
      {"take 1, 3, 4, wrong at 5e9", matches, "n mod 7 in [0, 2] and n < 5000000000", false},
      {"Nim", nim, "a xor b xor c = 0", true},
      {"Nim, wrong", nim, "even(a + b + c)", false},
      {"misere Nim", nim + "&misere=1", "a xor b xor c = (0 if max(a, b, c) > 1 else 1)", true},
      {"misere Nim, wrong", nim + "&misere=1", "a xor b xor c = 0", false},
      {"knight, blocks only", "game=knight", blocks, false},
      {"knight, with edges", "game=knight", edges, false},
      {"knight, whole rule", "game=knight", corner, true},
      {"garden", garden, "a = b", true},
      {"balls", balls, "even(a) and even(b)", true},
      {"balls, wrong", balls, "even(a + b)", false},
      {"race to a target", race, "6 | target - total", true},
      {"at most half", half, "power_of(2, n + 1)", true},
      {"at most half, wrong", half, "odd(n) and n != 5", false},
      {"three heaps, invariant", pairs, allEven, true, FormulaMeaning::Invariant},
      {"three heaps, wrong", pairs, allEven, false},
      {"eat and split", eat, "odd(a) and odd(b)", true},
      {"prove: race", race + "&all=1", "answer add(k) with add(6 - k)\nkeep 6 | target - total", true, {}},
      {"prove: race, from the start",
       race + "&all=1&side=first&vary=target:1..9&when=not%206%20%7C%20target",
       "play add((target - total) mod 6)\nkeep 6 | target - total",
       true,
       {}},
      {"prove: take 1, 3, 4", matches + "&all=1", "keep n mod 7 in [0, 2]", true, {}},
      {"prove: Nim", nim + "&all=1", "keep a xor b xor c = 0", true, {}},
      {"prove: garden",
       garden + "&all=1",
       "answer rows(k) with columns(k)\nanswer columns(k) with rows(k)\nkeep a = b",
       true,
       {}},
      {"prove: three heaps",
       pairs + "&all=1",
       "answer ab with ab\nanswer ac with ac\nanswer bc with bc\nkeep " + allEven,
       true,
       {}},
      {"refute: race", race, "open add(5)\nanswer add(k) with add(5 - k)", false, {}},
      {"refute: race, all numbers",
       race + "&all=1",
       "answer add(k) with add(k)\nkeep 6 | target - total",
       false,
       {}},
      {"refute: race, 60 sizes", race + "&vary=target:1..60", "play add((target - total) mod 6)", false, {}},
      {"refute: take 1, 3, 4 of 2027",
       "game=heaps&heaps=2027&take=1,3,4",
       "play take(3) if n > 2\nplay take(1)",
       false,
       {}},
      {"refute: bishops 8x8",
       "game=place&piece=bishop&board=8x8&side=second",
       "answer put(r, c) with put(9 - r, 9 - c)",
       false,
       {}},
      {"refute: dominoes 7x8",
       "game=place&tile=1x2&board=7x8&side=second",
       "answer put(a, b, c, d) with put(8 - a, 9 - b, 8 - c, 9 - d)",
       false,
       {}},
      {"refute: 3x3, any move", "game=lines&board=3x3&side=second&goal=not-lose", "-", false, {}},
  };
}

proof::Report reportOf(const Case& each) {
  if (each.argument) {
    const GamePtr game = Record::open(each.link).value().now();
    return proof::check(game, *each.argument, each.formula, proof::Scope::AllSizes, {}).value();
  }
  Context context;
  const Link link = Link::parse(each.link + "&task=strategy").value().set("strategy", each.formula);
  const Setup setup = Setup::read(context, link).value();
  return checkWithReason(*setup.kind->readStrategy(setup).value(), setup, {}).value();
}

}  // namespace

bool benchArguments(BenchWords /*words*/) {
  constexpr int kRuns = 9;
  std::printf("%-32s %9s %9s\n", "CPU ms", "first", "median");
  for (const Case& each : cases()) {
    std::vector<double> times;
    for (int run = 0; run < kRuns; ++run) {
      const double start = cpuMilliseconds();
      const proof::Report report = reportOf(each);
      times.push_back(cpuMilliseconds() - start);
      if (each.holds ? !report.holds() : !report.fails()) {
        std::printf("%s: wrong answer\n", each.name);
        return false;
      }
    }
    const double first = times.front();
    std::ranges::sort(times);
    std::printf("%-32s %9.2f %9.2f\n", each.name, first, times[kRuns / 2]);
  }
  return true;
}

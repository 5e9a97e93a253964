// Rule texts, from reading to the answer, beside plain solvers that were written for one game each.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "benchmarks.hpp"
#include "core/resource.hpp"
#include "families/custom/rules.hpp"
#include "search/alpha_beta.hpp"
#include "search/keyed_search.hpp"
#include "search/score_solver.hpp"

using namespace vidlicka;

namespace {

constexpr size_t kWorkerMemory = size_t{160} << 20;

// The length of each row, four bits to a row.
class Chomp {
 public:
  static constexpr int kRows = 8;
  static constexpr std::uint32_t kStart = 0xAAAAAAAA;

  bool wins(std::uint32_t bar) {
    if (const auto known = memo_.find(bar); known != memo_.end()) return known->second;
    for (int row = 0; row < kRows; ++row) {
      for (std::uint32_t kept = row == 0; kept < lengthOf(bar, row); ++kept) {
        if (!wins(bitten(bar, row, kept))) return memo_[bar] = true;
      }
    }
    return memo_[bar] = false;
  }

 private:
  static std::uint32_t lengthOf(std::uint32_t bar, int row) { return bar >> (4 * row) & 15; }

  static std::uint32_t bitten(std::uint32_t bar, int from, std::uint32_t kept) {
    for (int row = from; row < kRows && lengthOf(bar, row) > kept; ++row) {
      bar -= (lengthOf(bar, row) - kept) << (4 * row);
    }
    return bar;
  }

  std::unordered_map<std::uint32_t, bool> memo_;
};

// Each player's edges as a set of bits.
class Triangle {
 public:
  static constexpr int kPoints = 6;

  Triangle() {
    for (int a = 0; a < kPoints; ++a) {
      for (int b = a + 1; b < kPoints; ++b) {
        for (int c = b + 1; c < kPoints; ++c) {
          triangles_.push_back(edge(a, b) | edge(b, c) | edge(a, c));
        }
      }
    }
  }

  // 1, 0 or -1 for the player to move.
  int value(std::uint32_t mine, std::uint32_t theirs) {
    if (std::ranges::any_of(triangles_, [&](std::uint32_t sides) { return (theirs & sides) == sides; }))
      return -1;
    if ((mine | theirs) == (1U << kEdges) - 1) return 0;
    const std::uint32_t key = mine << kEdges | theirs;
    if (const auto known = memo_.find(key); known != memo_.end()) return known->second;
    int best = -1;
    for (int bit = 0; bit < kEdges && best < 1; ++bit) {
      if (((mine | theirs) >> bit & 1) == 0) best = std::max(best, -value(theirs, mine | 1U << bit));
    }
    return memo_[key] = best;
  }

 private:
  static constexpr int kEdges = kPoints * (kPoints - 1) / 2;

  static std::uint32_t edge(int a, int b) { return 1U << (a * (2 * kPoints - a - 1) / 2 + b - a - 1); }

  std::vector<std::uint32_t> triangles_;
  std::unordered_map<std::uint32_t, int> memo_;
};

// The textbook way, which knows nothing about the strip: list every move, then go backwards from the ends.
bool jerryEscapesInGraph(int size, int longest) {
  // Step 0 is Tom's turn, and any other is Jerry's.
  const auto idOf = [&](int at, int step) { return (at - 1) * (longest + 1) + step; };
  std::vector<std::vector<int>> parents(idOf(size + 1, 0));
  std::vector<int> movesLeft(parents.size());
  std::vector<int> caught;
  for (int at = 1; at <= size; ++at) {
    movesLeft[idOf(at, 0)] = 1;
    for (int step = 1; step <= longest; ++step) {
      const int id = idOf(at, step);
      parents[id].push_back(idOf(at, 0));
      for (const int to : {at - step, at + step}) {
        if (to < 1 || to > size) continue;
        parents[idOf(to, 0)].push_back(id);
        ++movesLeft[id];
      }
      if (movesLeft[id] == 0) caught.push_back(id);
    }
  }
  for (size_t next = 0; next < caught.size(); ++next) {
    for (const int parent : parents[caught[next]]) {
      if (--movesLeft[parent] == 0) caught.push_back(parent);
    }
  }
  return std::ranges::count_if(caught, [&](int id) { return id % (longest + 1) == 0; }) < size;
}

// Row by row, since every move leads to a square that is already filled in.
bool winsWythoff(int rows, int columns) {
  std::vector<std::vector<char>> wins(rows + 1, std::vector<char>(columns + 1));
  for (int a = 0; a <= rows; ++a) {
    for (int b = 0; b <= columns; ++b) {
      for (int k = 1; k <= std::max(a, b) && !wins[a][b]; ++k) {
        wins[a][b] = (k <= a && !wins[a - k][b]) || (k <= b && !wins[a][b - k]) ||
                     (k <= std::min(a, b) && !wins[a - k][b - k]);
      }
    }
  }
  return wins[rows][columns];
}

// Four in a row on 5x5. A column takes six bits, the top one always clear.
class Four {
 public:
  // 1, 0 or -1 for the player to move, or a bound on it outside the window.
  int value(std::uint32_t mine, std::uint32_t all, int alpha, int beta) {
    if (std::popcount(all) == kSide * kSide) return 0;
    for (const int column : kOrder) {
      if (hasFour(mine | drop(all, column))) return 1;
    }
    const std::uint32_t key = mine + all;
    Entry& entry = table_[key * 0x9E3779B1 >> 10];
    const Entry known = entry.key == key ? entry : Entry{key};
    if (known.lower >= beta || known.lower == known.upper) return known.lower;
    if (known.upper <= alpha) return known.upper;
    int best = -1;
    for (const int column : kOrder) {
      const std::uint32_t stone = drop(all, column);
      if (stone != 0) best = std::max(best, -value(all ^ mine, all | stone, -beta, -std::max(alpha, best)));
      if (best >= beta) break;
    }
    entry = known;
    if (best > alpha) entry.lower = static_cast<std::int8_t>(best);
    if (best < beta) entry.upper = static_cast<std::int8_t>(best);
    return best;
  }

 private:
  static constexpr int kSide = 5;
  static constexpr std::array kOrder{2, 1, 3, 0, 4};

  struct Entry {
    std::uint32_t key = 0;
    std::int8_t lower = -1;
    std::int8_t upper = 1;
  };

  // 0 in a full column.
  static std::uint32_t drop(std::uint32_t all, int column) {
    return (all + (1U << 6 * column)) & 31U << 6 * column;
  }

  static bool hasFour(std::uint32_t stones) {
    return std::ranges::any_of(std::array{1, 5, 6, 7}, [&](int step) {
      const std::uint32_t pairs = stones & stones >> step;
      return (pairs & pairs >> 2 * step) != 0;
    });
  }

  std::vector<Entry> table_ = std::vector<Entry>(1 << 22);
};

// The numbers 1 to n get signs in turn, and the first player wants a sum near 0.
class Signs {
 public:
  explicit Signs(int count)
      : count_(count), totals_(count * (count + 1) / 2 + 1), memo_(totals_ << count, -1) {}

  int result(unsigned used, int total) {
    if (std::popcount(used) == count_) return total;
    std::int16_t& best = memo_[used * totals_ + total];
    if (best >= 0) return best;
    const bool wantsLess = std::popcount(used) % 2 == 0;
    for (int number = 1; number <= count_; ++number) {
      if ((used >> (number - 1) & 1) != 0) continue;
      for (const int next : {total + number, std::abs(total - number)}) {
        const int there = result(used | 1U << (number - 1), next);
        if (best < 0 || (there < best) == wantsLess) best = static_cast<std::int16_t>(there);
      }
    }
    return best;
  }

 private:
  int count_;
  size_t totals_;
  std::vector<std::int16_t> memo_;
};

// The lead of the player who takes the first coin from either end of a row.
Number leadInRow(int count) {
  Numbers leads(count + 2);
  const auto coin = [](Number place) { return place * place * 7919 % 1000; };
  for (int length = 1; length <= count; ++length) {
    for (int low = 1; low + length - 1 <= count; ++low) {
      leads[low] = std::max(coin(low) - leads[low + 1], coin(low + length - 1) - leads[low]);
    }
  }
  return leads[1];
}

constexpr const char* kFourText = R"(rows = 5
columns = 5
g = grid(rows, columns)
def stone(r, c) = g[r, c] if r in 1..rows and c in 1..columns else 0
def line(r, c, i, j) = 0 < g[r, c] = stone(r + i, c + j) = stone(r + 2i, c + 2j) = stone(r + 3i, c + 3j)
move drop for c in 1..columns let top = sum(g[r, c] > 0 for r in 1..rows) if top < rows: g[top + 1, c] = player
win if any(line(r, c, i, j) for r, c in cells(g) for i, j in [(0, 1), (1, 0), (1, 1), (1, -1)])
draw if stuck)";

constexpr const char* kSignsText = R"(n = 16
unsigned = 1..n
total = 0
move give for x in unsigned for sign in [-1, 1]: remove x; total += sign * x
first minimises abs(total))";

constexpr const char* kRowText = R"(n = 2000
coins = [i * i * 7919 mod 1000 for i in 1..n]
a = 1
b = n
move front if a <= b: gain coins[a]; a += 1
move back if a <= b: gain coins[b]; b -= 1)";

std::shared_ptr<const custom::CustomRules> rulesOf(std::string_view text, const char* set = "") {
  return std::make_shared<const custom::CustomRules>(custom::Source::read(text, set).value());
}

struct Timed {
  double milliseconds;
  std::optional<Number> result;

  [[nodiscard]] std::string words() const { return result ? std::to_string(*result) : "unknown"; }
};

template <typename Work>
Timed medianOfThree(const Work& work) {
  std::array<Timed, 3> runs{};
  for (Timed& run : runs) {
    const double start = cpuMilliseconds();
    run.result = work();
    run.milliseconds = cpuMilliseconds() - start;
  }
  std::ranges::sort(runs, {}, &Timed::milliseconds);
  return runs[1];
}

// A score, or else 1, 0 or -1. Empty if the search gives up.
std::optional<Number> resultOf(std::string_view text, const char* set, size_t memoryBytes = kWorkerMemory) {
  constexpr double kMostSeconds = 30;
  const SearchLimits limits{Deadline::after(kMostSeconds), memoryBytes};
  const auto rules = rulesOf(text, set);
  if (rules->traits().isScored()) return ScoreSolver(rules).solve(rules->start(), limits).verdict.score;
  const Value value = GeneralSolver(rules).solve(rules->start(), limits).verdict.value;
  return value == Value::Unknown ? std::nullopt : std::optional(signOf(value));
}

template <typename Baseline>
bool compare(const char* name, std::string_view text, const char* set, const Baseline& byHand) {
  const Timed found = medianOfThree([&] { return resultOf(text, set); });
  const Timed plain = medianOfThree(byHand);
  std::printf("%-9s %-18s %8.1f ms   plain %7.1f ms   %5.1f times   %s\n", name, set, found.milliseconds,
              plain.milliseconds, found.milliseconds / plain.milliseconds, found.words().c_str());
  return found.result == plain.result;
}

std::string_view example(const std::string& name) {
  return askResource("library/" + name).value();
}

bool compareWithPlain() {
  const auto sign = [](bool wins) { return wins ? 1 : -1; };
  const char* strip = "size:2018,n:1009";
  const std::array agree{
      compare("four", kFourText, "rows:5", [] { return Four().value(0, 0, -1, 1); }),
      compare("signs", kSignsText, "n:16", [] { return Signs(16).result(0, 0); }),
      compare("coins", kRowText, "n:2000", [] { return leadInRow(2000); }),
      compare("chomp", example("chomp"), "rows:8,columns:10",
              [&] { return sign(Chomp().wins(Chomp::kStart)); }),
      compare("wythoff", example("wythoff"), "a:144,b:233", [&] { return sign(winsWythoff(144, 233)); }),
      compare("triangle", example("triangle"), "n:6", [] { return Triangle().value(0, 0); }),
      compare("strip", example("strip"), strip, [&] { return sign(jerryEscapesInGraph(2018, 1009)); })};
  return !std::ranges::contains(agree, false);
}

std::string textOf(const std::filesystem::path& path) {
  std::ifstream file(path);
  return {std::istreambuf_iterator<char>(file), {}};
}

std::set<std::filesystem::path> gamesIn(const char* folder) {
  std::set<std::filesystem::path> paths;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    if (file.path().extension() == ".game") paths.insert(file.path());
  }
  return paths;
}

// The two ways to write one game are neighbours in the order of the names.
bool compareWritings() {
  const std::set<std::filesystem::path> paths = gamesIn(PROJECT_ROOT "/tests/bench/games");
  const auto time = [](const std::filesystem::path& path) {
    const Timed timed = medianOfThree([&] { return resultOf(textOf(path), ""); });
    std::printf("%-18s %7.1f ms   ", path.stem().c_str(), timed.milliseconds);
    return timed;
  };
  bool agree = true;
  for (auto path = paths.begin(); path != paths.end();) {
    const Timed one = time(*path++);
    const Timed other = time(*path++);
    const auto [least, most] = std::minmax(one.milliseconds, other.milliseconds);
    std::printf("%5.1f times   %s\n", most / least, one.words().c_str());
    agree = agree && one.result && one.result == other.result;
  }
  return agree;
}

void timeFile(const char* path, const char* set) {
  const double start = cpuMilliseconds();
  const std::optional<Number> found = resultOf(textOf(path), set, kSearchMemory);
  const Timed timed{cpuMilliseconds() - start, found};
  std::printf("%s %s %8.1f ms   %s\n", path, set, timed.milliseconds, timed.words().c_str());
}

void timeExamples() {
  for (const std::filesystem::path& path : gamesIn(PROJECT_ROOT "/web/library")) {
    const std::string name = path.stem().string();
    const Timed timed = medianOfThree([&] { return resultOf(example(name), ""); });
    std::printf("%-18s %7.2f ms   %s\n", name.c_str(), timed.milliseconds, timed.words().c_str());
  }
}

void timeLargeExamples() {
  const std::vector<std::pair<const char*, const char*>> examples{
      {"balls", "white:1000,black:1100"}, {"daisy", "n:21"},
      {"eat-and-split", "a:500,b:501"},   {"fibonacci", "n:2584"},
      {"garden", "a:400,b:400"},          {"half", "n:16383"},
      {"hexapawn", "rows:4,columns:5"},   {"no-repeat", "target:300000"},
      {"prime-powers", "n:6000"},         {"three-heaps", "a:150,b:160,c:170"}};
  for (const auto& [name, set] : examples) {
    const Timed timed = medianOfThree([&] { return resultOf(example(name), set); });
    std::printf("%-14s %-22s %8.1f ms   %s\n", name, set, timed.milliseconds, timed.words().c_str());
  }
}

void reportRoom(const char* name, const char* search, Stop stop, size_t positions) {
  std::printf("%-14s %-12s %s %zu positions\n", name, search,
              stop == Stop::Done ? "solved with" : "stopped at", positions);
}

// A depth-first search gets what GeneralSolver leaves it of a worker's memory.
void fillMemory(const char* name, std::string_view text) {
  const auto rules = rulesOf(text);
  Budget budget({.memoryBytes = kWorkerMemory / 8 * 7});
  {
    KeyedSearch search(*rules, rules->keyed());
    const Stop stop = search.solve(rules->start(), budget);
    reportRoom(name, "keyed", stop, search.positions());
  }
  AlphaBeta search(*rules);
  const Stop stop = search.solve(rules->start(), budget);
  reportRoom(name, "alpha-beta", stop, search.positions());
}

void fillGraph(const char* name, std::string_view text) {
  const auto rules = rulesOf(text);
  GameGraph graph(*rules, rules->start());
  Budget budget({.memoryBytes = kWorkerMemory});
  const Stop stop = graph.grow(budget);
  reportRoom(name, "graph", stop, graph.states().size());
}

}  // namespace

// One word picks a part: "plain", "writings" or "examples". With "memory", it finds how many positions fit in
// place of timing. With a file and its start values, it times only that text.
bool benchRuleTexts(BenchWords words) {
  if (words.size() == 2) {
    timeFile(words[0], words[1]);
    return true;
  }
  const std::string_view part = words.empty() ? "" : words[0];
  if (part == "memory") {
    fillMemory("one number", "n = 10^8\nmove take for k in 1..min(n, 3): n -= k");
    fillMemory("three numbers",
               "a = 999\nb = 999\nc = 999\nmove a: a -= 1\nmove b: b -= 2\nmove c: c -= 3\n"
               "require min(a, b, c) >= 0\ndraw if stuck");
    fillGraph("two moves", "n = 10^8\nmove down: n -= 1\nmove up: n += 1\nrequire 0 <= n <= 10^8");
    fillGraph("four moves",
              "a = 0\nb = 0\nmove a for k in [-1, 1]: a += k\nmove b for k in [-1, 1]: b += k\n"
              "require 0 <= a < 4000 and 0 <= b < 4000");
    return true;
  }
  if (part.empty() || part == "examples") {
    timeExamples();
    timeLargeExamples();
  }
  const bool plainAgrees = (!part.empty() && part != "plain") || compareWithPlain();
  const bool writingsAgree = (!part.empty() && part != "writings") || compareWritings();
  return plainAgrees && writingsAgree;
}

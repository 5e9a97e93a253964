// Heap games at sizes that no search reaches.
#include <chrono>
#include <cstdio>
#include <set>
#include <string>

#include "benchmarks.hpp"
#include "game/record.hpp"
#include "link/numbers.hpp"

using namespace vidlicka;

namespace {

// Once each, since the numbers of the last game are remembered.
void timeHeaps(const char* name, const std::string& keys) {
  const auto start = std::chrono::steady_clock::now();
  const Solution solution = Record::open("game=heaps&" + keys)->now()->solve({});
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
  std::printf("%-44s %9.2f ms   %s\n", name, time.count(),
              std::string(nameOf(solution.verdict.value)).c_str());
}

std::string hundredAmounts(int largest) {
  Random random(largest);
  std::set<Number> amounts;
  while (amounts.size() < 100) {
    amounts.insert(random.between(1, largest));
  }
  return writeNumbers({amounts.begin(), amounts.end()});
}

}  // namespace

bool benchHeaps(BenchWords /*words*/) {
  timeHeaps("10^6, 100 amounts up to 1000", "heaps=1000000&take=" + hundredAmounts(1000));
  timeHeaps("10^6, 100 amounts up to 100,000", "heaps=1000000&take=" + hundredAmounts(100000));
  timeHeaps("Grundy's game, 10^4", "heaps=10000&take=none&split=unequal");
  timeHeaps("10^18, taking 2, 4 or 7", "heaps=1000000000000000000&take=2,4,7");
  timeHeaps("Grundy's game, 10^6", "heaps=1000000&take=none&split=unequal");
  timeHeaps("Misère Nim, 1000 heaps", "heaps=999999999999999001..1000000000000000000&misere=1");
  return true;
}

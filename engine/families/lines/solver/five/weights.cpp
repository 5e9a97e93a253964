#include "families/lines/solver/five/weights.hpp"

#include <algorithm>

namespace vidlicka::lines::five {

std::array<int, kPairsInPattern> pairsOf(Pattern pattern) {
  const std::array<Shape, kDirections> shapes = shapesOf(pattern);
  std::array<int, kPairsInPattern> pairs{};
  int count = 0;
  for (int first = 0; first < kDirections; ++first) {
    for (int second = 0; second < first; ++second) {
      const auto [lesser, greater] = std::minmax(shapes[first], shapes[second]);
      pairs[count++] = greater * (greater + 1) / 2 + lesser;
    }
  }
  return pairs;
}

PatternTable::PatternTable(const Weights& from) : weights(from), entries(kPatterns) {
  for (int pattern = 0; pattern < kPatterns; ++pattern) {
    Entry& entry = entries[pattern];
    entry.threats = threatsOf(pattern);
    for (const int pair : pairsOf(pattern)) {
      for (const Role role : {Mover, Waiter}) {
        entry.value[role] = static_cast<std::int16_t>(entry.value[role] + weights.value[role][pair]);
        entry.policy[role] = static_cast<std::int16_t>(entry.policy[role] + weights.policy[role][pair]);
      }
    }
  }
}

const PatternTable& PatternTable::tuned() {
  static const PatternTable table(Weights{
#include "families/lines/solver/five/weights.inc"
  });
  return table;
}

}  // namespace vidlicka::lines::five

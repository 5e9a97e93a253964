#include "families/lines/solver/five/weights.hpp"

#include <algorithm>

namespace vidlicka::lines::five {
namespace {

constexpr unsigned kSets = 1U << 2 * kReach;

// The middle cell has no bit, so five in a row are four bits in a row.
bool holdsFive(unsigned cells) {
  return (cells & cells >> 1 & cells >> 2 & cells >> 3) != 0;
}

// `ways` counts the shapes that one more mark can make.
LineShape shapeBefore(const std::array<int, kShapes>& ways) {
  constexpr int kWaysOfWideTwo = 4;
  if (ways[Five] > 0) return ways[Five] > 1 ? OpenFour : Four;
  if (ways[OpenFour] > 0) return ways[OpenFour] > 1 ? WideThree : OpenThree;
  if (ways[Four] > 0) return Three;
  const int waysToThree = ways[OpenThree] + ways[WideThree];
  if (waysToThree > 0) return waysToThree >= kWaysOfWideTwo || ways[WideThree] > 1 ? WideTwo : OpenTwo;
  if (ways[Three] > 0) return Two;
  if (ways[OpenTwo] + ways[WideTwo] > 0) return OpenOne;
  return ways[Two] > 0 ? One : Dead;
}

// Indexed by the side's own marks and then by the cells closed to it.
std::vector<LineShape> shapesOfOneSide() {
  std::vector<LineShape> shapes(size_t{kSets} * kSets);
  for (unsigned own = kSets; own-- > 0;) {
    for (unsigned closed = 0; closed < kSets; ++closed) {
      if ((own & closed) != 0) continue;
      std::array<int, kShapes> ways{};
      for (unsigned mark = 1; mark < kSets; mark *= 2) {
        if (((own | closed) & mark) == 0) ++ways[shapes[(own | mark) * kSets + closed]];
      }
      shapes[own * kSets + closed] = holdsFive(own) ? Five : shapeBefore(ways);
    }
  }
  return shapes;
}

}  // namespace

const std::vector<std::array<LineShape, 2>>& shapeTable() {
  static const auto table = [] {
    const std::vector<LineShape> shapes = shapesOfOneSide();
    std::vector<std::array<LineShape, 2>> both(shapes.size());
    for (unsigned surroundings = 0; surroundings < both.size(); ++surroundings) {
      const unsigned first = surroundings % kSets;
      const unsigned second = surroundings / kSets;
      both[surroundings] = {shapes[(second & ~first) * kSets + first],
                            shapes[(first & ~second) * kSets + second]};
    }
    return both;
  }();
  return table;
}

std::array<LineShape, kDirections> shapesOf(Pattern pattern) {
  std::array<LineShape, kDirections> shapes{};
  for (int direction = 0; direction < kDirections; ++direction) {
    shapes[direction] = static_cast<LineShape>(pattern / kPlaceValues[direction] % kShapes);
  }
  return shapes;
}

std::uint8_t threatsOf(Pattern pattern) {
  LineShape best = Dead;
  LineShape second = Dead;
  for (const LineShape shape : shapesOf(pattern)) {
    second = std::max(second, std::min(best, shape));
    best = std::max(best, shape);
  }
  const auto bit = [](Threat threat, bool isMade) { return isMade ? 1 << threat : 0; };
  const bool four = best >= Four;
  return bit(MakesFive, best == Five) | bit(MakesOpenFour, best == OpenFour || second >= Four) |
         bit(MakesFourAndThree, four && second >= OpenThree) |
         bit(MakesFourAndMore, four && second >= Three) | bit(MakesFour, four) |
         bit(MakesTwoThrees, second >= OpenThree) | bit(MakesThree, best >= OpenThree);
}

std::array<int, kPairsInPattern> pairsOf(Pattern pattern) {
  const std::array<LineShape, kDirections> shapes = shapesOf(pattern);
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
      for (const PatternOwner role : {Mover, Waiter}) {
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

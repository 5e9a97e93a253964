#include "families/lines/solver/five/shapes.hpp"

#include <algorithm>

namespace vidlicka::lines::five {
namespace {

constexpr unsigned kSets = 1U << 2 * kReach;

// The middle cell has no bit, so five in a row are four bits in a row.
bool holdsFive(unsigned cells) {
  return (cells & cells >> 1 & cells >> 2 & cells >> 3) != 0;
}

// `ways` counts the shapes that one more mark can make.
Shape shapeBefore(const std::array<int, kShapes>& ways) {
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
std::vector<Shape> shapesOfOneSide() {
  std::vector<Shape> shapes(size_t{kSets} * kSets);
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

const std::vector<std::array<Shape, 2>>& shapeTable() {
  static const auto table = [] {
    const std::vector<Shape> shapes = shapesOfOneSide();
    std::vector<std::array<Shape, 2>> both(shapes.size());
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

std::array<Shape, kDirections> shapesOf(Pattern pattern) {
  std::array<Shape, kDirections> shapes{};
  for (int direction = 0; direction < kDirections; ++direction) {
    shapes[direction] = static_cast<Shape>(pattern / kPlaceValues[direction] % kShapes);
  }
  return shapes;
}

std::uint8_t threatsOf(Pattern pattern) {
  Shape best = Dead;
  Shape second = Dead;
  for (const Shape shape : shapesOf(pattern)) {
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

}  // namespace vidlicka::lines::five

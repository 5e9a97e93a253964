#include <doctest/doctest.h>

#include <map>

#include "families/lines/geometry.hpp"

namespace vidlicka::lines {

namespace {

Board cube(int side, int dimensions) {
  return Board(std::vector<int>(dimensions, side));
}

int power(int base, int exponent) {
  return exponent == 0 ? 1 : base * power(base, exponent - 1);
}

std::map<int, int> linesByKind(const Geometry& geometry) {
  std::map<int, int> census;
  for (const Line& line : geometry.lines()) {
    ++census[geometry.changingCoordinates(line)];
  }
  return census;
}

std::map<int, int> strengthByEnds(const Geometry& geometry) {
  std::map<int, int> strengths;
  for (Cell cell = 0; cell < geometry.board().cellCount(); ++cell) {
    const auto entry = strengths.emplace(geometry.endCoordinates(cell), geometry.strength(cell)).first;
    CHECK(entry->second == geometry.strength(cell));
  }
  return strengths;
}

}  // namespace

TEST_CASE("an n^d board has ((n+2)^d - n^d)/2 lines") {
  for (const auto& [side, dimensions] : {std::pair{3, 2}, {3, 3}, {3, 4}, {3, 5}, {4, 3}, {4, 4}, {15, 2}}) {
    const Geometry geometry(cube(side, dimensions), side);
    CHECK(geometry.lines().size() == (power(side + 2, dimensions) - power(side, dimensions)) / 2);
  }
}

TEST_CASE("the lines of the cube and the tesseract, by kind") {
  CHECK(linesByKind(Geometry(cube(3, 3), 3)) == std::map<int, int>{{1, 27}, {2, 18}, {3, 4}});
  CHECK(linesByKind(Geometry(cube(3, 4), 3)) == std::map<int, int>{{1, 108}, {2, 108}, {3, 48}, {4, 8}});
}

TEST_CASE("cell strengths") {
  CHECK(strengthByEnds(Geometry(cube(3, 2), 3)) == std::map<int, int>{{0, 4}, {1, 2}, {2, 3}});
  CHECK(strengthByEnds(Geometry(cube(3, 3), 3)) == std::map<int, int>{{0, 13}, {1, 5}, {2, 4}, {3, 7}});
  CHECK(strengthByEnds(Geometry(cube(3, 4), 3)) ==
        std::map<int, int>{{0, 40}, {1, 14}, {2, 7}, {3, 8}, {4, 15}});
}

TEST_CASE("rotations and reflections") {
  CHECK(rigidSymmetries(cube(3, 2)).size() == 8);
  CHECK(rigidSymmetries(cube(3, 4)).size() == 384);
  CHECK(rigidSymmetries(Board({3, 4})).size() == 4);
  CHECK(rigidSymmetries(Board({1, 4})).size() == 2);
}

}  // namespace vidlicka::lines

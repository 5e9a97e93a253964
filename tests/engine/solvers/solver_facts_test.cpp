#include <doctest/doctest.h>

#include <map>
#include <set>

#include "engine/lines_brute_force.hpp"
#include "families/lines/solver/solver.hpp"
#include "families/lines/solver/symmetries.hpp"

namespace vidlicka::lines {

using namespace testing;

namespace {

LinePosition emptyCube(int dimensions, bool misere = false) {
  return LinePosition::empty(Board(std::vector<int>(dimensions, 3)), 3, misere);
}

std::vector<Cell> movesWorth(const LinePosition& position, Value value) {
  std::set<Cell> moves;
  solveMoves(position, {}, {}, [&](Cell move, Verdict verdict) {
    if (verdict.value == value) moves.insert(move);
  });
  return {moves.begin(), moves.end()};
}

struct Census {
  std::map<std::vector<Stone>, int> gamesFrom;
  std::set<std::vector<Stone>> upToSymmetry;

  int countGames(const LinePosition& position) {
    if (gamesFrom.contains(position.cells)) return gamesFrom[position.cells];
    upToSymmetry.insert(canonicalCells(position));
    if (position.outcome()) return gamesFrom[position.cells] = 1;
    int games = 0;
    for (const Cell move : position.freeCells()) {
      games += countGames(position.after(move));
    }
    return gamesFrom[position.cells] = games;
  }
};

}  // namespace

TEST_CASE("the square is drawn; after the centre, corners hold and edges lose") {
  CHECK(solve(emptyCube(2), {}).verdict == Verdict{Value::Draw});
  const LinePosition centre = afterMoves(emptyCube(2), "2.2");
  CHECK(centre.board().namesOf(movesWorth(centre, Value::Draw)) == "1.1,1.3,3.1,3.3");
  CHECK(centre.board().namesOf(movesWorth(centre, Value::Loss)) == "1.2,2.1,2.3,3.2");
}

TEST_CASE("on the cube and the tesseract the centre wins with the fourth move, and all else loses") {
  for (const int dimensions : {3, 4}) {
    const LinePosition empty = emptyCube(dimensions);
    const lines::LineSolution solution = solve(empty, {});
    CHECK(solution.verdict == Verdict{Value::Win, 7});
    CHECK(empty.geometry->isCentre(*solution.best));
    CHECK(movesWorth(empty, Value::Loss).size() == empty.board().cellCount() - 1);
  }
}

TEST_CASE("the cube without its centre is won in 7 plies") {
  LinePosition position = emptyCube(3);
  position.cells[*position.board().parseCell("2.2.2")] = Stone::Blocked;
  CHECK(solve(position, {}).verdict == Verdict{Value::Win, 7});
}

TEST_CASE("the misère square is drawn by the centre alone") {
  const LinePosition empty = emptyCube(2, true);
  CHECK(empty.board().namesOf(movesWorth(empty, Value::Draw)) == "2.2");
  CHECK(movesWorth(empty, Value::Loss).size() == 8);
}

TEST_CASE("the misère cube is won by the centre") {
  const LinePosition empty = emptyCube(3, true);
  const lines::LineSolution solution = solve(empty, {});
  CHECK(solution.verdict.value == Value::Win);
  CHECK(empty.geometry->isCentre(*solution.best));
}

TEST_CASE("the square has 5,478 positions, 765 up to symmetry, and 255,168 games") {
  Census census;
  CHECK(census.countGames(emptyCube(2)) == 255'168);
  CHECK(census.gamesFrom.size() == 5'478);
  CHECK(census.upToSymmetry.size() == 765);
}

TEST_CASE("the symmetries of a search are a group, also where the board has more than a search uses") {
  for (const Board& board :
       {Board({3, 3, 3, 3}), Board({4, 4, 4, 4}), Board({2, 2, 2, 5, 5}), Board({4, 4})}) {
    INFO(board.name());
    const std::vector<CellPermutation> symmetries =
        searchSymmetries(LinePosition::empty(board, board.columns()));
    const std::set<CellPermutation> group(symmetries.begin(), symmetries.end());
    CHECK(group.size() > 1);
    CHECK(std::ranges::is_sorted(symmetries.front()));
    int strays = 0;
    for (const CellPermutation& first : symmetries) {
      for (CellPermutation product : symmetries) {
        std::ranges::transform(product, product.begin(), [&](Cell cell) { return first[cell]; });
        strays += !group.contains(product);
      }
    }
    CHECK(strays == 0);
  }
}

TEST_CASE("a position with 384 symmetries is lost when each of its moves loses") {
  LinePosition position = LinePosition::empty(Board({2, 2, 2, 5, 5}), 4);
  const std::string_view layer =
      "ox.xo"
      "x...x"
      "..o.."
      "x...x"
      "ox.xo";
  for (Cell cell = 0; cell < position.board().cellCount(); ++cell) {
    const char mark = layer[cell % layer.size()];
    if (mark != '.') position.cells[cell] = mark == 'o' ? Stone::O : Stone::X;
  }
  for (const std::vector<Cell>& moves : moveClasses(position)) {
    CHECK(solve(position.after(moves.front()), {}).verdict.value == Value::Win);
  }
  CHECK(solve(position, {}).verdict.value == Value::Loss);
}

TEST_CASE("Qubic has 192 symmetries, and each takes its 76 lines to lines") {
  const Geometry geometry(Board({4, 4, 4}), 4);
  const std::set<Line> lines(geometry.lines().begin(), geometry.lines().end());
  CHECK(lines.size() == 76);
  const std::vector<CellPermutation>& symmetries = geometry.symmetries();
  CHECK(std::set(symmetries.begin(), symmetries.end()).size() == 192);
  for (const CellPermutation& symmetry : symmetries) {
    std::set<Line> images;
    for (Line line : lines) {
      std::ranges::transform(line, line.begin(), [&](Cell cell) { return symmetry[cell]; });
      std::ranges::sort(line);
      images.insert(line);
    }
    CHECK(images == lines);
  }
}

}  // namespace vidlicka::lines

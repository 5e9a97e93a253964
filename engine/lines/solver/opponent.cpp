#include <algorithm>

#include "lines/solver/inquiry.hpp"
#include "lines/solver/promise.hpp"
#include "lines/solver/solver.hpp"

namespace vidlicka::lines {

Cell chooseMove(const Position& position, Level level, Random& random, const SearchLimits& limits) {
  std::vector<Verdict> verdicts(position.cells.size());
  const int horizon = level == Level::Perfect ? 0 : pickHorizon(level, random);
  SearchLimits own = limits;
  if (level != Level::Perfect) own.deadline = Deadline::after(std::min(0.1, limits.deadline.secondsLeft()));
  solveMoves(position, own, {}, [&](Cell move, Verdict verdict) {
    verdicts[move] = level == Level::Perfect ? verdict : withinHorizon(verdict, horizon);
  });
  const std::vector<Cell> moves = movesByPromise(position, random, level == Level::Perfect ? 10 : 200);
  return std::ranges::max(moves, {}, [&](Cell move) { return verdicts[move].rank(); });
}

}  // namespace vidlicka::lines

#include "families/lines/solver/solver.hpp"

#include <algorithm>

#include "families/lines/solver/five/player.hpp"
#include "families/lines/solver/move_order.hpp"
#include "families/lines/solver/position_solver.hpp"
#include "families/lines/solver/symmetries.hpp"

namespace vidlicka::lines {
namespace {

// The move to show where no proof names one.
Cell bestLookingMove(const Position& position) {
  if (five::Player::canPlay(position)) {
    constexpr Work kWork = 200'000;
    constexpr size_t kMemory = size_t{1} << 20;
    Budget budget;
    return five::Player(position, budget, kMemory).choose(kWork);
  }
  constexpr int kHorizon = 6;
  Random random(0);
  return chooseWithinHorizon(position, defencesFirst(position, orderedMoves(position, random, 0)), kHorizon);
}

}  // namespace

bool isAlwaysSolved(const Position& position) {
  constexpr int kFewCells = 16;
  constexpr int kTesseractCells = 81;
  const Board& board = position.board();
  const bool isClassic =
      position.geometry->k() <= 3 && !position.misere && board.cellCount() <= kTesseractCells &&
      !std::ranges::contains(position.cells, Stone::Blocked) && std::ranges::min(board.sides()) >= 3;
  return isClassic || std::ranges::count(position.cells, Stone::None) <= kFewCells;
}

Solution solve(const Position& position, const SearchLimits& limits) {
  SearchContext context(position, limits);
  PositionSolver solver(position, context);
  if (position.outcome()) return solver.solution();
  for (Work work = kFirstRound; !solver.hasValue() && !context.budget.expired(); work = nextRound(work)) {
    solver.prove(work);
  }
  solver.findLength();
  Solution solution = solver.solution();
  const bool isLost = solution.verdict.value == Value::Loss;
  if (isLost && solution.verdict.plies) {
    Random random(0);
    solution.best = solver.firstKeepingLength(defencesFirst(position, orderedMoves(position, random, 0)));
  } else if (isLost || !solver.hasValue() || !solution.best) {
    solution.best = bestLookingMove(position);
  }
  return solution;
}

void solveMoves(const Position& position, const SearchLimits& limits, Shard shard,
                const std::function<void(Cell, Verdict)>& report) {
  if (position.outcome()) return;
  struct Job {
    std::vector<Cell> moves;
    PositionSolver solver;
    Verdict reported;
  };
  SearchContext context(position, limits);
  const std::vector<std::vector<Cell>> classes = moveClasses(position);
  std::vector<Job> jobs;
  jobs.reserve(classes.size());
  for (size_t index = shard.index; index < classes.size(); index += shard.count) {
    jobs.push_back({classes[index], PositionSolver(position.after(classes[index].front()), context)});
  }
  const auto reportChange = [&](Job& job) {
    if (job.solver.verdict() == job.reported) return;
    job.reported = job.solver.verdict();
    for (const Cell move : job.moves) {
      report(move, job.reported.ofMoveLeadingHere());
    }
  };
  for (Work work = kFirstRound; !jobs.empty() && !context.budget.expired(); work = nextRound(work)) {
    for (Job& job : jobs) {
      job.solver.prove(work);
      reportChange(job);
    }
    for (Job& job : jobs) {
      if (job.solver.hasValue()) job.solver.findLength();
      reportChange(job);
    }
    std::erase_if(jobs, [](const Job& job) { return job.solver.hasValue(); });
  }
}

}  // namespace vidlicka::lines

#include "families/lines/solver/solver.hpp"

#include <algorithm>

#include "families/lines/solver/five/player.hpp"
#include "families/lines/solver/pairing.hpp"
#include "families/lines/solver/position_solver.hpp"
#include "families/lines/solver/symmetries.hpp"
#include "families/lines/solver/threats.hpp"

namespace vidlicka::lines {
namespace {

// The move to show where no proof names one.
Cell bestLookingMove(const LinePosition& position) {
  if (five::FivePlayer::canPlay(position)) {
    constexpr Steps kWork = 200'000;
    constexpr size_t kMemory = size_t{1} << 20;
    Budget budget;
    return five::FivePlayer(position, budget, kMemory).choose(kWork);
  }
  constexpr int kHorizon = 6;
  Random random(0);
  return chooseWithinHorizon(position, defencesFirst(position, orderedMoves(position, random, 0)), kHorizon);
}

}  // namespace

bool isAlwaysSolved(const LinePosition& position) {
  constexpr int kFewCells = 16;
  constexpr int kTesseractCells = 81;
  const Board& board = position.board();
  const bool isClassic =
      position.geometry->k() <= 3 && !position.misere && board.cellCount() <= kTesseractCells &&
      !std::ranges::contains(position.cells, Stone::Blocked) && std::ranges::min(board.sides()) >= 3;
  return isClassic || std::ranges::count(position.cells, Stone::None) <= kFewCells;
}

LineSolution solve(const LinePosition& position, const SearchLimits& limits) {
  SearchContext context(position, limits);
  PositionSolver solver(position, context);
  if (position.outcome()) return solver.solution();
  for (Steps work = kFirstRound; !solver.hasValue() && !context.budget.expired(); work = nextRound(work)) {
    solver.prove(work);
  }
  solver.findLength();
  LineSolution solution = solver.solution();
  if (!solver.hasValue()) solution.stopped = context.budget.reason();
  const bool isLost = solution.verdict.value == Value::Loss;
  if (isLost && solution.verdict.plies) {
    Random random(0);
    solution.best = solver.firstKeepingLength(defencesFirst(position, orderedMoves(position, random, 0)));
  } else if (isLost || !solver.hasValue() || !solution.best) {
    solution.best = bestLookingMove(position);
  }
  return solution;
}

void solveMoves(const LinePosition& position, const SearchLimits& limits, Shard shard,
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
  for (Steps work = kFirstRound; !jobs.empty() && !context.budget.expired(); work = nextRound(work)) {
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

std::vector<Cell> forcingSequence(const LinePosition& position) {
  using Threats = ThreatSearch<kWide>;
  constexpr int kNodeLimit = 10'000;
  if (position.misere || position.outcome()) return {};
  Grid<kWide> grid(*position.geometry);
  grid.load(position, position.turn);
  // The shortest sequence of all if there is time to be sure of that, or else the shortest that comes
  // quickly.
  for (const Threats::Mode mode : {Threats::Mode::Exhaustive, Threats::Mode::Quick}) {
    Budget budget;
    Threats threats(grid, budget, mode);
    for (int moves = 1; moves <= kMaxCells / 2 && budget.spent() < kNodeLimit; ++moves) {
      if (threats.wins<Attacker>(moves, kNodeLimit - budget.spent())) return threats.sequence();
    }
  }
  Budget budget;
  Threats threats(grid, budget);
  return threats.wins<Attacker>(kMaxCells, kNodeLimit) ? threats.sequence() : std::vector<Cell>{};
}

std::optional<std::vector<std::pair<Cell, Cell>>> findPairing(const LinePosition& position, Stone attacker) {
  if (position.misere || !position.completedLines(attacker).empty()) return std::nullopt;
  Grid<kWide> grid(*position.geometry);
  grid.load(position, attacker);
  std::vector<CellBits> lines;
  grid.listLines(Attacker, lines);
  const Pairing<kWide> pairing(lines, kMaxCells);
  if (pairing.shortfall() > 0) return std::nullopt;
  return pairing.pairs();
}

}  // namespace vidlicka::lines

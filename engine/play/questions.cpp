#include "play/questions.hpp"

#include <algorithm>
#include <map>

#include "play/job_kind.hpp"

namespace vidlicka {

JOB_FIELDS(Solution, verdict, best, stopped, obstacle, basis)
JOB_FIELDS(RatedMove, move, verdict)
JOB_FIELDS(Shard, index, count)

namespace {

constexpr double kSecondsToMove = 0.75;
constexpr double kSecondsToKeepWin = 15;
constexpr double kSecondsToRate = 300;

struct MoveRequest {
  JobPosition position;
  Level level = Level::Perfect;
  std::uint32_t seed = 0;
};
JOB_FIELDS(MoveRequest, position, level, seed)

struct RateRequest {
  JobPosition position;
  Shard shard;
};
JOB_FIELDS(RateRequest, position, shard)

Result<void> solve(const JobPosition& position, const SearchLimits& limits,
                   const Reporter<Solution>& report) {
  return position.open().transform([&](const GamePtr& game) { report(game->solve(limits)); });
}

Result<void> chooseMove(const MoveRequest& request, const SearchLimits& limits,
                        const Reporter<std::string>& report) {
  Random random(request.seed);
  return request.position.open().transform(
      [&](const GamePtr& game) { report(game->chooseMove(request.level, random, limits)); });
}

Result<void> rateMoves(const RateRequest& request, const SearchLimits& limits,
                       const Reporter<RatedMove>& report) {
  return request.position.open().transform(
      [&](const GamePtr& game) { game->rateMoves(limits, request.shard, report); });
}

constexpr JobKind<JobPosition, Solution> kSolve{"solve", solve};
constexpr JobKind<MoveRequest, std::string> kChooseMove{kMoveJob, chooseMove};
constexpr JobKind<RateRequest, RatedMove> kRate{"rate", rateMoves};

const JobProgress& askAbout(Oracle& oracle, const Game& game, const Job& job) {
  return oracle.ask(job, game.effort() == Effort::Instant);
}

std::vector<Job> ratingJobs(const Oracle& oracle, const Game& game) {
  const int shares = game.effort() == Effort::Hard ? std::max(1, oracle.workers()) : 1;
  std::vector<Job> jobs;
  jobs.reserve(shares);
  for (int share = 0; share < shares; ++share) {
    jobs.push_back(kRate.job({JobPosition::of(game), {share, shares}}, kSecondsToRate));
  }
  return jobs;
}

// What a verdict or a hint has proved of a position, if anything.
std::optional<Solution> recallSolution(const Oracle& oracle, const Game& game) {
  for (const JobProgress* progress : oracle.recall(kSolve.job(JobPosition::of(game), 0))) {
    std::optional<Solution> solution = kSolve.lastReport(*progress);
    if (solution && solution->verdict.isProved()) return solution;
  }
  return std::nullopt;
}

// Null at the start.
GamePtr positionBefore(const Game& game) {
  if (game.ply() == 0) return nullptr;
  GamePtr before = game.start();
  const std::vector<std::string> moves = game.movesSinceStart();
  for (size_t ply = 0; before != nullptr && ply + 1 < moves.size(); ++ply) {
    before = before->play(moves[ply]).value_or(nullptr);
  }
  return before;
}

// Whether the other player's last move, or the position that it was made in, has been proved lost.
bool followsLostMove(const Oracle& oracle, const Game& game) {
  const auto& before = game.cached<GamePtr>([&] { return positionBefore(game); });
  if (before == nullptr || before->toMove() == game.toMove()) return false;
  const std::optional<Solution> solution = recallSolution(oracle, *before);
  if (solution && solution->verdict.value == Value::Loss) return true;
  const std::string move = game.lastMove();
  const auto isLost = [&](const RatedMove& rated) {
    return rated.move == move && rated.verdict.value == Value::Loss;
  };
  for (const Job& job : ratingJobs(oracle, *before)) {
    for (const JobProgress* progress : oracle.recall(job)) {
      if (std::ranges::any_of(kRate.reports(*progress), isLost)) return true;
    }
  }
  return false;
}

// So that the next turn knows of the win too.
void rememberWin(Oracle& oracle, const Game& game, const std::string& winningMove) {
  const Result<GamePtr> next = game.play(winningMove);
  if (!next || (*next)->toMove() == game.toMove()) return;
  oracle.remember(kSolve.job(JobPosition::of(**next), 0), writeJson(Solution{{Value::Loss}}));
}

}  // namespace

void addGameJobs() {
  addJobKind(kSolve);
  addJobKind(kChooseMove);
  addJobKind(kRate);
}

std::optional<Solution> askSolution(Oracle& oracle, const Game& game, double seconds) {
  const JobProgress& progress = askAbout(oracle, game, kSolve.job(JobPosition::of(game), seconds));
  if (!progress.done) return std::nullopt;
  return kSolve.lastReport(progress).value_or(Solution{});
}

std::optional<std::string> askMove(Oracle& oracle, const Game& game, Level level, std::uint32_t seed) {
  // A win that the student has seen proved must not be lost to the short time that a move is given.
  if (level == Level::Perfect && game.effort() == Effort::Hard) {
    std::optional<Solution> solution = recallSolution(oracle, game);
    if (!solution && followsLostMove(oracle, game)) {
      solution = askSolution(oracle, game, kSecondsToKeepWin);
      if (!solution) return std::nullopt;
    }
    if (solution && solution->verdict.score) return solution->best;
    if (solution && solution->verdict.value == Value::Win) {
      rememberWin(oracle, game, solution->best);
      return solution->best;
    }
  }
  const Job job = kChooseMove.job({JobPosition::of(game), level, seed / 2}, kSecondsToMove);
  const JobProgress& progress = askAbout(oracle, game, job);
  return progress.done ? kChooseMove.lastReport(progress) : std::nullopt;
}

Ratings askRatings(Oracle& oracle, const Game& game) {
  Ratings ratings{.done = true};
  std::map<std::string, Verdict> latest;
  for (const Job& job : ratingJobs(oracle, game)) {
    const JobProgress& progress = askAbout(oracle, game, job);
    ratings.done = ratings.done && progress.done;
    for (const RatedMove& rated : kRate.reports(progress)) {
      latest[rated.move] = rated.verdict;
    }
  }
  for (const auto& [move, verdict] : latest) {
    ratings.moves.push_back({move, verdict});
  }
  return ratings;
}

Ratings showRatings(Display& display, Oracle& oracle, const Game& game) {
  if (game.outcome()) return {.done = true};
  Ratings ratings = askRatings(oracle, game);
  display.ratings = ratings.moves;
  display.ratingsDue = !ratings.done && game.effort() != Effort::Hard;
  return ratings;
}

void stopRatings(Oracle& oracle, const Game& game) {
  for (const Job& job : ratingJobs(oracle, game)) {
    oracle.stop(job);
  }
}

void restartRatings(Oracle& oracle, const Game& game) {
  for (const Job& job : ratingJobs(oracle, game)) {
    oracle.forget(job);
  }
}

}  // namespace vidlicka

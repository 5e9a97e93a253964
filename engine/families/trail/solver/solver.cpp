#include "families/trail/solver/solver.hpp"

#include <algorithm>

#include "families/trail/solver/matching.hpp"
#include "rules/last_move_games.hpp"

namespace vidlicka::trail {
namespace {

// The target with the most ways on, where the opponent has the most chances to go wrong.
Cell widestTarget(const TrailRules& rules, const TrailPosition& position) {
  constexpr size_t kMostCompared = 400;
  std::vector<Cell> targets = rules.targets(position);
  targets.resize(std::min(targets.size(), kMostCompared));
  return std::ranges::max(targets, {}, [&](Cell target) {
    int ways = 0;
    rules.routes().forEachNext(target, [&](Cell next) { ways += position.free.has(next) ? 1 : 0; });
    return ways;
  });
}

}  // namespace

Effort TrailSolver::effort(const State& state) const {
  constexpr int kMostInstantWithPairs = 400;
  constexpr int kMostInstant = 10;
  constexpr int kMostQuick = 20;
  if (rules_.hasPairs())
    return rules_.routes().places() <= kMostInstantWithPairs ? Effort::Instant : Effort::Quick;
  const TrailPosition position = TrailPosition::of(state);
  const int free = reachableFrom(rules_, position).size();
  if (free <= kMostInstant) return Effort::Instant;
  return free <= kMostQuick || verdictsWithoutCycles(rules_, position) ? Effort::Quick : Effort::Hard;
}

std::optional<std::vector<Verdict>> TrailSolver::verdictsByPlace(const TrailPosition& position) const {
  if (!rules_.hasPairs()) return verdictsWithoutCycles(rules_, position);
  std::vector<Verdict> verdicts(rules_.routes().places(), {Value::Loss});
  for (const Cell place :
       Matching(rules_.routes().places()).maximise(rules_.routes(), position.free).cells()) {
    verdicts[place] = {Value::Win};
  }
  return verdicts;
}

Analysis TrailSolver::prove(const TrailPosition& position, const SearchLimits& limits) const {
  if (rules_.hasPairs()) {
    const std::optional<Cell> winning = pairingOf(rules_, position).winningMove;
    return {{winning ? Value::Win : Value::Loss}, winning.transform(moveTo)};
  }
  if (const std::optional<std::vector<Verdict>> verdicts = verdictsByPlace(position)) {
    const Cell best = std::ranges::max(rules_.targets(position), {},
                                       [&](Cell target) { return (*verdicts)[target].rank(); });
    return {(*verdicts)[best], moveTo(best)};
  }
  if (!search_ || !search_->covers(position)) search_ = WalkSearch::of(rules_, position);
  return search_ ? search_->solve(position, limits) : Analysis{.stopped = StopReason::TooLarge};
}

Verdict TrailSolver::evaluate(const State& state, const SearchLimits& limits) const {
  return prove(TrailPosition::of(state), limits).verdict;
}

Analysis TrailSolver::solve(const State& state, const SearchLimits& limits) const {
  constexpr int kHorizon = 8;
  const TrailPosition position = TrailPosition::of(state);
  Analysis analysis = prove(position, grid::leavingTimeToGuess(limits));
  if (analysis.verdict.value == Value::Unknown) analysis = unlessWonAtOnce(state, analysis);
  if (analysis.verdict.value == Value::Unknown) {
    Random random(position.free.size());
    if (const Result<Move> move = moveByLookahead(rules_, state, kHorizon, random)) analysis.best = *move;
  }
  if (!analysis.best) analysis.best = moveTo(widestTarget(rules_, position));
  return analysis;
}

void TrailSolver::rateMoves(const State& state, const SearchLimits& limits, Shard shard,
                            const Report& report) const {
  const TrailPosition position = TrailPosition::of(state);
  const std::optional<std::vector<Verdict>> verdicts = verdictsByPlace(position);
  if (!verdicts) return Solver::rateMoves(state, limits, shard, report);
  const std::vector<Cell> targets = rules_.targets(position);
  for (size_t index = shard.index; index < targets.size(); index += shard.count) {
    report(moveTo(targets[index]), (*verdicts)[targets[index]]);
  }
}

}  // namespace vidlicka::trail

#include "search/score_solver.hpp"

#include <utility>

#include "search/alpha_beta.hpp"

namespace vidlicka {
namespace {

// One of the moves that gain the most at once.
Result<Move> greedyMove(const Rules& rules, const State& state, Random& random) {
  Move chosen;
  Number most = 0;
  int equals = 0;
  const Result<void> listed = rules.gains(state, [&](const Move& move, const State& /*next*/, Number gain) {
    const Number worth = rules.traits().worthTo(state.toMove, gain);
    if (equals == 0 || worth > most) {
      most = worth;
      equals = 0;
    }
    if (worth == most && random.below(++equals) == 0) chosen = move;
    return true;
  });
  return listed.transform([&] { return chosen; });
}

// The search may prune a cycle away, and an author should hear of it all the same.
bool comesBackSoon(const Rules& rules, const State& state) {
  constexpr Steps kMovesLookedAt = 5000;
  if (rules.traits().finite) return false;
  GameGraph graph(rules, state);
  Budget budget({.deadline = Deadline::after(0.1), .steps = kMovesLookedAt});
  graph.grow(budget);
  return graph.hasCycle();
}

}  // namespace

Analysis ScoreSolver::search(const State& state, const SearchLimits& limits) const {
  Budget budget(limits);
  while (true) {
    if (!search_) {
      std::unique_ptr<KeyedGame> keys = triesKeys_ ? rules().keyed() : nullptr;
      triesKeys_ = keys != nullptr;
      search_ = std::make_unique<AlphaBeta>(rules(), std::move(keys));
    }
    const Stop stop = search_->solve(state, budget);
    if (stop == Stop::Done) return search_->solution(state);
    if (stop == Stop::Paused) return {.stopped = budget.reason()};
    Analysis cause = std::exchange(search_, nullptr)->giveUp(state, stop);
    if (cause.stopped != StopReason::None) return cause;
    if (!std::exchange(triesKeys_, false)) return {.stopped = StopReason::TooLarge};
  }
}

Analysis ScoreSolver::solve(const State& state, const SearchLimits& limits) const {
  Analysis analysis = search(state, limits);
  if (!analysis.fault && comesBackSoon(rules(), state))
    analysis = {.stopped = StopReason::Fault, .fault = RulesFault{"score.comesBack"}};
  Random alwaysTheSame(0);
  if (!analysis.best) {
    if (const Result<Move> guess = greedyMove(rules(), state, alwaysTheSame)) analysis.best = *guess;
  }
  return analysis;
}

Verdict ScoreSolver::evaluate(const State& state, const SearchLimits& limits) const {
  return search(state, limits).verdict;
}

Result<Move> ScoreSolver::chooseMove(const State& state, Level level, Random& random,
                                     const SearchLimits& limits) const {
  constexpr int kMediumsInsight = 60;
  if (level == Level::Perfect || (level == Level::Medium && random.chance(kMediumsInsight))) {
    if (const std::optional<Move> best = search(state, limits).best) return *best;
  }
  return greedyMove(rules(), state, random);
}

}  // namespace vidlicka

#include "search/solver.hpp"

#include <algorithm>

#include "search/grundy_search.hpp"
#include "search/lookahead.hpp"

namespace vidlicka {

Verdict finalVerdict(Value outcome) {
  return {outcome, outcome == Value::Draw ? std::nullopt : std::optional(0)};
}

Verdict Solver::verdictOf(const State& state, const SearchLimits& limits) const {
  const Result<Outcome> outcome = rules().outcome(state);
  if (!outcome) return {};
  return *outcome ? finalVerdict(**outcome) : evaluate(state, limits);
}

bool Solver::ratesMoves(const State& state) const {
  return rules().listMoves(state).has_value();
}

void Solver::rateMoves(const State& state, const SearchLimits& limits, Shard shard,
                       const Report& report) const {
  const std::vector<Move> all = rules().listMoves(state).value_or(std::vector<Move>{});
  std::vector<Move> open;
  for (size_t index = shard.index; index < all.size(); index += shard.count) {
    open.push_back(all[index]);
  }
  // A short turn for each first, so that one hard move does not hold up the easy ones.
  for (const double seconds : {0.05, limits.deadline.secondsLeft()}) {
    std::erase_if(open, [&](const Move& move) {
      if (limits.deadline.passed()) return false;
      SearchLimits turn = limits;
      turn.deadline = Deadline::after(std::min(seconds, limits.deadline.secondsLeft()));
      const State next = rules().after(state, move);
      const Verdict verdict = verdictOfMove(state, next, verdictOf(next, turn));
      if (verdict.value != Value::Unknown) report(move, verdict);
      return verdict.value != Value::Unknown;
    });
  }
}

Result<Move> Solver::chooseMove(const State& state, Level level, Random& random,
                                const SearchLimits& limits) const {
  // Looking a few moves ahead says nothing early in a long game, so the medium opponent sometimes knows.
  constexpr int kMediumsInsight = 50;
  if (level == Level::Perfect || (level == Level::Medium && random.chance(kMediumsInsight))) {
    const Analysis analysis = solve(state, limits);
    // A loser who cannot count the moves left should at least not lose at once.
    const bool hasNoPlan = analysis.verdict.value == Value::Loss && !analysis.verdict.plies;
    if (analysis.best && !hasNoPlan) return *analysis.best;
  }
  return moveByLookahead(rules(), state, pickHorizon(level, random), random);
}

std::optional<Number> Solver::grundy(const State& state, const SearchLimits& limits) const {
  Budget budget(limits);
  return GrundySearch(rules()).numberOf(state, budget);
}

}  // namespace vidlicka

#include "search/solver.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "search/grundy_search.hpp"

namespace vidlicka {
namespace {

constexpr size_t kMostCandidates = 400;
constexpr int kSamples = 24;
constexpr Steps kMostSteps = 20000;
constexpr double kMostSeconds = 0.1;

// Unknown where the end is not in sight.
Verdict foresee(const Rules& rules, const State& state, int plies, Budget& budget) {
  const Result<Outcome> outcome = rules.outcome(state);
  if (outcome && *outcome) return finalVerdict(**outcome);
  if (!outcome || plies == 0) return {};
  Verdict best{Value::Loss, 0};
  bool sawAll = true;
  const Result<void> listed = rules.successors(state, [&](const Move& /*move*/, const State& next) {
    sawAll = budget.step();
    if (!sawAll) return false;
    const Verdict verdict = verdictOfMove(state, next, foresee(rules, next, plies - 1, budget));
    if (verdict.rank() > best.rank()) best = verdict;
    return best.value != Value::Win;
  });
  return listed && sawAll ? best : Verdict{};
}

std::optional<Move> glanceForWin(const Rules& rules, const State& state) {
  Budget budget({.deadline = Deadline::after(kMostSeconds), .steps = kMostSteps});
  return winningAtOnce(rules, state, budget);
}

Result<std::vector<Move>> sampleMoves(const Rules& rules, const State& state, Random& random) {
  std::vector<Move> sample;
  const Deadline deadline = Deadline::after(kMostSeconds);
  do {
    const Result<Move> move = rules.randomMove(state, random);
    if (!move) return failure(move.error());
    sample.push_back(*move);
  } while (sample.size() < kSamples && !deadline.passed());
  return sample;
}

// Unless there are more than a rule text may have, it tries every move.
std::optional<Move> winningAmongAll(const Rules& rules, const State& state, const Deadline& deadline) {
  constexpr Steps kMostMoves = 100'000;
  Budget budget({.deadline = deadline, .steps = kMostMoves});
  return winningAtOnce(rules, state, budget);
}

bool losesAtOnce(const Rules& rules, const State& state, const State& next, const Deadline& deadline) {
  if (const Outcome outcome = rules.outcome(next).value_or(Outcome()))
    return verdictOfMove(state, next, {*outcome}).value == Value::Loss;
  return next.toMove != state.toMove && winningAmongAll(rules, next, deadline);
}

// A win at once. Or else the guess, unless the opponent could answer it with one, and another move does not
// let them. The clock is only against rules that would keep a player waiting for ever.
Move withoutBlunder(const Rules& rules, const State& state, Move guess) {
  constexpr double kLongestWait = 20;
  const Deadline deadline = Deadline::after(kLongestWait);
  if (std::optional<Move> winning = winningAmongAll(rules, state, deadline)) return std::move(*winning);
  if (!losesAtOnce(rules, state, rules.after(state, guess), deadline)) return guess;
  std::ignore = rules.successors(state, [&](const Move& other, const State& next) {
    if (losesAtOnce(rules, state, next, deadline)) return !deadline.passed();
    guess = other;
    return false;
  });
  return guess;
}

}  // namespace

Verdict finalVerdict(Value outcome) {
  return {outcome, outcome == Value::Draw ? std::nullopt : std::optional(0)};
}

std::optional<Move> winningAtOnce(const Rules& rules, const State& state, Budget& budget) {
  std::optional<Move> found;
  const Result<void> listed = rules.successors(state, [&](const Move& move, const State& next) {
    const Outcome outcome = rules.outcome(next).value_or(Outcome());
    if (outcome && verdictOfMove(state, next, {*outcome}).value == Value::Win) found = move;
    return !found && budget.step();
  });
  return listed ? found : std::nullopt;
}

Result<Move> moveByLookahead(const Rules& rules, const State& state, int horizon, Random& random) {
  Result<std::vector<Move>> candidates = rules.listMoves(state, kMostCandidates);
  if (!candidates) {
    if (const std::optional<Move> winning = horizon > 0 ? glanceForWin(rules, state) : std::nullopt)
      return *winning;
    candidates = sampleMoves(rules, state, random);
  }
  if (!candidates) return failure(candidates.error());
  Budget budget({.deadline = Deadline::after(kMostSeconds), .steps = kMostSteps});
  // Deeper and deeper, so that a win or a loss at once is seen however soon the budget ends.
  std::vector<int> ranks(candidates->size(), Verdict{}.rank());
  for (int plies = 0; plies < horizon; ++plies) {
    for (size_t index = 0; index < ranks.size() && budget.step(); ++index) {
      if (ranks[index] != Verdict{}.rank()) continue;
      const State next = rules.after(state, (*candidates)[index]);
      ranks[index] = verdictOfMove(state, next, foresee(rules, next, plies, budget)).rank();
    }
  }
  const int highest = std::ranges::max(ranks);
  std::vector<Move> best;
  for (size_t index = 0; index < ranks.size(); ++index) {
    if (ranks[index] == highest) best.push_back(std::move((*candidates)[index]));
  }
  return random.pick(best);
}

Analysis Solver::unlessWonAtOnce(const State& state, Analysis unsolved) const {
  if (std::optional<Move> winning = glanceForWin(rules(), state))
    return {{Value::Win, 1}, std::move(winning)};
  return unsolved;
}

Verdict Solver::verdictOf(const State& state, const SearchLimits& limits) const {
  const Result<Outcome> outcome = rules().outcome(state);
  if (!outcome) return {};
  if (!*outcome) return evaluate(state, limits);
  if (!rules().traits().isScored()) return finalVerdict(**outcome);
  const Result<Number> score = rules().finalScore(state);
  return score ? Verdict{.score = *score} : Verdict{};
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
      const State next = rules().after(state, move);
      const Verdict there = verdictOf(next, limits.within(seconds));
      if (!there.isProved()) return false;
      report(move, there.score ? Verdict{.score = *there.score + rules().gainOf(state, move)}
                               : verdictOfMove(state, next, there));
      return true;
    });
  }
}

Result<Move> Solver::chooseMove(const State& state, Level level, Random& random,
                                const SearchLimits& limits) const {
  // Looking a few moves ahead says nothing early in a long game, so the medium opponent sometimes knows.
  constexpr int kMediumsInsight = 50;
  std::optional<Move> guess;
  if (level == Level::Perfect || (level == Level::Medium && random.chance(kMediumsInsight))) {
    const Analysis analysis = solve(state, limits);
    // A loser who cannot count the moves left should at least not lose at once.
    const bool hasNoPlan = analysis.verdict.value == Value::Loss && !analysis.verdict.plies;
    if (analysis.best && analysis.verdict.isProved() && !hasNoPlan) return *analysis.best;
    if (!hasNoPlan) guess = analysis.best;
  }
  Result<Move> move = guess ? *guess : moveByLookahead(rules(), state, pickHorizon(level, random), random);
  if (!move || level != Level::Perfect) return move;
  return withoutBlunder(rules(), state, *move);
}

std::optional<Number> Solver::grundy(const State& state, const SearchLimits& limits) const {
  Budget budget(limits);
  return GrundySearch(rules()).numberOf(state, budget);
}

}  // namespace vidlicka

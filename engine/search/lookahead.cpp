#include "search/lookahead.hpp"

#include <algorithm>
#include <utility>

#include "search/budget.hpp"
#include "search/solver.hpp"

namespace vidlicka {
namespace {

constexpr size_t kMostCandidates = 400;
constexpr int kSamples = 24;
constexpr int kMostSteps = 20000;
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

Result<std::vector<Move>> candidatesIn(const Rules& rules, const State& state, Random& random) {
  if (Result<std::vector<Move>> all = rules.listMoves(state, kMostCandidates)) return all;
  std::vector<Move> sample;
  const Deadline deadline = Deadline::after(kMostSeconds);
  do {
    const Result<Move> move = rules.randomMove(state, random);
    if (!move) return failure(move.error());
    sample.push_back(*move);
  } while (sample.size() < kSamples && !deadline.passed());
  return sample;
}

}  // namespace

Result<Move> moveByLookahead(const Rules& rules, const State& state, int horizon, Random& random) {
  Result<std::vector<Move>> candidates = candidatesIn(rules, state, random);
  if (!candidates) return failure(candidates.error());
  Budget budget({Deadline::after(kMostSeconds)});
  budget.setQuota(kMostSteps);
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

}  // namespace vidlicka

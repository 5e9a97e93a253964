#include "proof/keeping.hpp"

#include <functional>
#include <utility>

namespace vidlicka::arguments {
namespace {

Result<std::optional<Move>> firstMoveTo(const Rules& rules, const State& state, Budget& budget,
                                        const std::function<Result<bool>(const State&)>& test) {
  std::optional<Move> found;
  Result<bool> passes = false;
  const Result<void> listed = rules.successors(state, [&](const Move& move, const State& next) {
    passes = test(next);
    if (!passes || !budget.step()) return false;
    if (*passes) found = move;
    return !found;
  });
  if (!listed) return faultAt(numbersOf(rules, state), listed.error());
  if (!passes) return failure(passes.error());
  return found;
}

State withoutRole(State state) {
  state.numbers.pop_back();
  return state;
}

Player keeperIn(const State& kept) {
  return kept.numbers.back() == 1 ? kept.toMove : opponentOf(kept.toMove);
}

State withRole(State state, Player keeper) {
  state.numbers.push_back(state.toMove == keeper ? 1 : 0);
  return state;
}

}  // namespace

Result<bool> isSafeFor(Player keeper, const Claim& invariant, const State& state) {
  const Result<Outcome> outcome = invariant.rules().outcome(state);
  if (!outcome) return faultAt(numbersOf(invariant.rules(), state), outcome.error());
  if (state.toMove == keeper) return *outcome == Value::Win;
  return *outcome == Value::Loss ? true : invariant.isTrueIn(state);
}

Result<std::optional<Move>> safeMove(const Claim& invariant, const State& state, Budget& budget) {
  return firstMoveTo(invariant.rules(), state, budget,
                     [&](const State& next) { return isSafeFor(state.toMove, invariant, next); });
}

Result<std::optional<Move>> escapingMove(const Claim& invariant, const State& state, Budget& budget) {
  const Player keeper = opponentOf(state.toMove);
  return firstMoveTo(invariant.rules(), state, budget, [&](const State& next) -> Result<bool> {
    const Result<bool> isSafe = isSafeFor(keeper, invariant, next);
    if (!isSafe || *isSafe) return isSafe.transform(std::logical_not());
    if (next.toMove != keeper || invariant.rules().outcome(next).value_or(Outcome())) return true;
    return safeMove(invariant, next, budget).transform(std::logical_not());
  });
}

State KeptRules::withOtherToMove(State state) {
  const Player keeper = opponentOf(state.toMove);
  return withRole(std::move(state), keeper);
}

Result<void> KeptRules::successors(const State& state, const SuccessorSink& sink) const {
  const Player keeper = keeperIn(state);
  Result<bool> isAllowed = true;
  const auto offer = [&](const Move& move, const State& next) {
    if (state.toMove == keeper) isAllowed = isSafeFor(keeper, invariant_, next);
    return isAllowed && (!*isAllowed || sink(move, withRole(next, keeper)));
  };
  const Result<void> listed = invariant_.rules().successors(withoutRole(state), offer);
  return isAllowed ? listed : failure(isAllowed.error());
}

Result<void> KeptRules::moves(const State& state, const MoveSink& sink) const {
  return successors(state, [&](const Move& move, const State& /*next*/) { return sink(move); });
}

State KeptRules::after(const State& state, const Move& move) const {
  return withRole(invariant_.rules().after(withoutRole(state), move), keeperIn(state));
}

Result<Outcome> KeptRules::outcome(const State& state) const {
  const Result<Outcome> own = invariant_.rules().outcome(withoutRole(state));
  return !own || *own ? own : Rules::outcome(state);
}

}  // namespace vidlicka::arguments

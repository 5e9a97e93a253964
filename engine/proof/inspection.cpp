#include "proof/inspection.hpp"

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

#include "proof/keeping.hpp"

namespace vidlicka::arguments {
namespace {

void keepSmaller(Inspection& inspection, const Rules& rules, State wrong) {
  const auto rank = [&](const State& state) {
    return std::tuple(sumOf(numbersOf(rules, state)), state.toMove, state.numbers);
  };
  if (!inspection.wrong || rank(wrong) < rank(*inspection.wrong)) inspection.wrong = std::move(wrong);
}

Result<bool> isBreached(const Claim& invariant, const State& state, Budget& budget) {
  const Result<Outcome> outcome = invariant.rules().outcome(state);
  if (!outcome) return faultAt(numbersOf(invariant.rules(), state), outcome.error());
  if (*outcome) return *outcome != Value::Loss;
  return escapingMove(invariant, state, budget).transform([](const std::optional<Move>& move) {
    return move.has_value();
  });
}

// Where positions come back, keeping an invariant wins only if the keeper can also make the game end.
Result<void> inspectEnding(Inspection& inspection, const Claim& invariant, const std::vector<State>& kept,
                           Budget& budget) {
  const KeptRules rules(invariant);
  std::vector<State> seeds(kept.size());
  std::ranges::transform(kept, seeds.begin(), KeptRules::withOtherToMove);
  Survey survey(rules, seeds, true);
  if (const Result<void> explored = survey.explore(budget); !explored) return explored;
  inspection.isWhole = survey.isComplete();
  for (size_t index = 0; index < kept.size() && survey.isComplete(); ++index) {
    if (survey.valueOf(seeds[index]) != Value::Loss) keepSmaller(inspection, invariant.rules(), kept[index]);
  }
  inspection.isEndless = inspection.wrong.has_value();
  return {};
}

}  // namespace

Result<Inspection> inspect(Argument argument, const Claim& claim, const Survey& survey, Survey::Id count,
                           const SearchLimits& limits, const std::function<Value(const State&)>& valueOf) {
  Inspection inspection;
  Budget budget(limits);
  const bool mayGoRound = !claim.rules().traits().finite;
  std::vector<State> kept;
  for (Survey::Id index = 0; index < std::min(count, survey.size()) && budget.step(); ++index) {
    State state = survey.stateAt(index);
    const Result<bool> isTrue = claim.isTrueIn(state);
    if (!isTrue) return failure(isTrue.error());
    Result<bool> isWrong = false;
    if (argument == Argument::Lost) {
      Value value = survey.valueOf(state);
      if (value == Value::Unknown && valueOf) value = valueOf(state);
      if (value == Value::Unknown) continue;
      isWrong = *isTrue != (value == Value::Loss);
    } else if (*isTrue) {
      isWrong = isBreached(claim, state, budget);
      if (mayGoRound && survey.isComplete()) kept.push_back(state);
    }
    if (!isWrong) return failure(isWrong.error());
    if (*isWrong) keepSmaller(inspection, claim.rules(), std::move(state));
    if (!budget.expired()) ++inspection.positions;
  }
  inspection.isWhole = inspection.positions == count && (argument == Argument::Lost || survey.isComplete());
  if (inspection.wrong || !inspection.isWhole || kept.empty()) return inspection;
  return inspectEnding(inspection, claim, kept, budget).transform([&] { return inspection; });
}

}  // namespace vidlicka::arguments

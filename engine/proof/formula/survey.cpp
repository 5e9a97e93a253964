#include "proof/formula/survey.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>
#include <vector>

#include "proof/formula/claim.hpp"

namespace vidlicka::proof {
namespace {

// No position of the game has so many numbers, or so few.
State rootBefore(const State& seed) {
  return {Numbers(seed.numbers.empty() ? 1 : 0)};
}

Traits traitsOfSurvey(Traits traits, bool playerMatters) {
  traits.impartial = traits.impartial && !playerMatters;
  return traits;
}

class RootedRules final : public Rules {
 public:
  RootedRules(const Rules& rules, std::vector<State> seeds, bool playerMatters)
      : Rules(traitsOfSurvey(rules.traits(), playerMatters)),
        rules_(rules),
        root_(rootBefore(seeds.front())),
        seeds_(std::move(seeds)) {}

  Result<void> successors(const State& state, const SuccessorSink& sink) const override {
    if (!isRoot(state)) return rules_.successors(state, sink);
    Move move{{0}};
    for (const State& seed : seeds_) {
      if (!sink(move, seed)) break;
      ++move.numbers.front();
    }
    return {};
  }

  Result<void> moves(const State& state, const MoveSink& sink) const override {
    return successors(state, [&](const Move& move, const State& /*next*/) { return sink(move); });
  }

  [[nodiscard]] State after(const State& state, const Move& move) const override {
    return isRoot(state) ? seeds_[move.numbers.front()] : rules_.after(state, move);
  }

  [[nodiscard]] Result<Outcome> outcome(const State& state) const override {
    return isRoot(state) ? Outcome() : rules_.outcome(state);
  }

 private:
  [[nodiscard]] bool isRoot(const State& state) const { return state.numbers == root_.numbers; }

  const Rules& rules_;
  State root_;
  std::vector<State> seeds_;
};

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

void keepSmaller(Inspection& inspection, const Rules& rules, State wrong) {
  const auto rank = [&](const State& state) {
    return std::tuple(sumOf(numbersOf(rules, state)), state.toMove, state.numbers);
  };
  if (!inspection.wrong || rank(wrong) < rank(*inspection.wrong)) inspection.wrong = std::move(wrong);
}

Result<bool> isBreached(const FormulaClaim& invariant, const State& state, Budget& budget) {
  const Result<Outcome> outcome = invariant.rules().outcome(state);
  if (!outcome) return faultAt(numbersOf(invariant.rules(), state), outcome.error());
  if (*outcome) return *outcome != Value::Loss;
  return escapingMove(invariant, state, budget).transform([](const std::optional<Move>& move) {
    return move.has_value();
  });
}

// Where positions come back, keeping an invariant wins only if the keeper can also make the game end, or
// wins a game that does not.
Result<void> inspectEnding(Inspection& inspection, const FormulaClaim& invariant,
                           const std::vector<State>& kept, Budget& budget) {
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

Survey::Survey(const Rules& rules, std::vector<State> seeds, bool playerMatters)
    : rules_(rules),
      firstSeed_(seeds.front()),
      rooted_(std::make_unique<RootedRules>(rules, std::move(seeds), playerMatters)),
      graph_(*rooted_, rootBefore(firstSeed_)) {}

Result<void> Survey::explore(Budget& budget) {
  if (graph_.grow(budget) != Stop::Fault) return {};
  const RulesFault fault = graph_.fault();
  State state = rootBefore(firstSeed_);
  for (const Move& move : fault.line) {
    state = rooted_->after(state, move);
  }
  return fault.line.empty() ? failure(fault.cause) : faultAt(numbersOf(rules_, state), fault.cause);
}

State Survey::stateAt(Id index) const {
  State state;
  graph_.states().read(index + 1, state);
  return state;
}

std::vector<Move> Survey::lineTo(const State& state) const {
  std::vector<Move> line = graph_.lineTo(state);
  if (!line.empty()) line.erase(line.begin());
  return line;
}

std::optional<std::vector<Move>> lineTowards(const Rules& rules, State state, const State& target,
                                             bool playerMatters) {
  constexpr size_t kLongestLine = 5000;
  constexpr int kMostMovesTried = 500'000;
  const auto distanceOf = [&](const State& from) {
    double distance = 0;
    for (size_t index = 0; index < target.numbers.size(); ++index) {
      const double gap =
          static_cast<double>(from.numbers[index]) - static_cast<double>(target.numbers[index]);
      distance += gap * gap;
    }
    return distance;
  };
  std::vector<Move> line;
  int tried = 0;
  while (state.numbers != target.numbers) {
    if (line.size() == kLongestLine || rules.outcome(state).value_or(Value::Unknown)) return std::nullopt;
    std::optional<Move> best;
    double nearest = distanceOf(state);
    const Result<void> listed = rules.successors(state, [&](const Move& move, const State& next) {
      if (distanceOf(next) < nearest) {
        nearest = distanceOf(next);
        best = move;
      }
      return ++tried < kMostMovesTried;
    });
    if (!listed || !best || tried >= kMostMovesTried) return std::nullopt;
    state = rules.after(state, line.emplace_back(*best));
  }
  return !playerMatters || state.toMove == target.toMove ? std::optional(line) : std::nullopt;
}

std::vector<FormulaClaim> requirementsOf(const custom::CustomRules& rules) {
  std::vector<FormulaClaim> requirements;
  for (const language::Expression& requirement : rules.source().text.requirements) {
    // The text has been compiled, and this is a part of it.
    if (Result<FormulaClaim> read = FormulaClaim::about(rules, requirement))
      requirements.push_back(std::move(*read));
  }
  return requirements;
}

bool meetsAll(const std::vector<FormulaClaim>& requirements, const State& state) {
  return std::ranges::all_of(
      requirements, [&](const FormulaClaim& required) { return required.isTrueIn(state).value_or(false); });
}

Result<bool> isSafeFor(Player keeper, const FormulaClaim& invariant, const State& state) {
  const Result<Outcome> outcome = invariant.rules().outcome(state);
  if (!outcome) return faultAt(numbersOf(invariant.rules(), state), outcome.error());
  if (state.toMove == keeper) return *outcome == Value::Win;
  return *outcome == Value::Loss ? true : invariant.isTrueIn(state);
}

Result<std::optional<Move>> safeMove(const FormulaClaim& invariant, const State& state, Budget& budget) {
  return firstMoveTo(invariant.rules(), state, budget,
                     [&](const State& next) { return isSafeFor(state.toMove, invariant, next); });
}

std::optional<Player> keeperOf(const FormulaClaim& invariant, const State& state, Budget& budget) {
  for (const Player player : {opponentOf(state.toMove), state.toMove}) {
    if (isSafeFor(player, invariant, state).value_or(false)) return player;
  }
  if (invariant.rules().outcome(state).value_or(Value::Unknown)) return std::nullopt;
  return safeMove(invariant, state, budget).value_or(std::nullopt) ? std::optional(state.toMove)
                                                                   : std::nullopt;
}

Result<std::optional<Move>> escapingMove(const FormulaClaim& invariant, const State& state, Budget& budget) {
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

Result<Inspection> inspect(FormulaMeaning argument, const FormulaClaim& claim, const Survey& survey,
                           Survey::Id count, const SearchLimits& limits,
                           const std::function<Value(const State&)>& valueOf) {
  Inspection inspection;
  Budget budget(limits);
  const bool mayGoRound = !claim.rules().traits().finite;
  std::vector<State> kept;
  for (Survey::Id index = 0; index < std::min(count, survey.size()) && budget.step(); ++index) {
    State state = survey.stateAt(index);
    const Result<bool> isTrue = claim.isTrueIn(state);
    if (!isTrue) return failure(isTrue.error());
    Result<bool> isWrong = false;
    if (argument == FormulaMeaning::Lost) {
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
  inspection.isWhole =
      inspection.positions == count && (argument == FormulaMeaning::Lost || survey.isComplete());
  if (inspection.wrong || !inspection.isWhole || kept.empty()) return inspection;
  return inspectEnding(inspection, claim, kept, budget).transform([&] { return inspection; });
}

}  // namespace vidlicka::proof

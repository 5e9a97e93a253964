#include "proof/survey.hpp"

#include <utility>

#include "proof/claim.hpp"

namespace vidlicka::arguments {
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

}  // namespace vidlicka::arguments

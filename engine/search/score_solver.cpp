#include "search/score_solver.hpp"

#include <functional>
#include <utility>

namespace vidlicka {
namespace {

class NumberedStates final : public KeyedGame {
 public:
  explicit NumberedStates(const Rules& rules) : rules_(rules), states_(rules) {}

  [[nodiscard]] int bits() const override { return 0; }
  [[nodiscard]] size_t bytes() const override { return states_.bytes(); }

  [[nodiscard]] std::optional<StateKey> keyOf(const State& state) const override {
    return states_.find(state).transform([&](StateTable::Id id) { return keyFor(id, state); });
  }

  Reply makeRoomFor(const State& state) override {
    states_.insert(state);
    return Reply::Done;
  }

  Reply listMoves(StateKey key, std::optional<Number>& worth, std::vector<KeyedMove>& moves) override {
    const Traits& traits = rules_.traits();
    states_.read(key.low / 2, current_);
    const Result<Outcome> outcome = rules_.outcome(current_);
    if (!outcome) return Reply::GaveUp;
    if (*outcome) {
      const Result<Number> score = rules_.finalScore(current_);
      worth = traits.worthTo(current_.toMove, score.value_or(0));
      return score ? Reply::Done : Reply::GaveUp;
    }
    const auto add = [&](const Move& move, const State& next, Number gain) {
      moves.push_back(
          {keyFor(states_.insert(next).id, next), traits.worthTo(current_.toMove, gain), kindOf(move)});
      return true;
    };
    // By reference, so that std::function does not allocate.
    return rules_.gains(current_, std::ref(add)) ? Reply::Done : Reply::GaveUp;
  }

 private:
  static StateKey keyFor(StateTable::Id id, const State& state) {
    return {2 * std::uint64_t{id} + std::to_underlying(state.toMove)};
  }

  // A move names an item by its place, which means the same only in lists of one length.
  [[nodiscard]] std::uint32_t kindOf(const Move& move) const {
    constexpr std::uint64_t kMultiplier = 0x9E3779B97F4A7C15;
    std::uint64_t mixed = 2 * current_.numbers.size() + std::to_underlying(current_.toMove);
    for (const Number number : move.numbers) {
      mixed = (mixed * kMultiplier >> 8) + number;
    }
    return mixed * kMultiplier >> 40;
  }

  const Rules& rules_;
  StateTable states_;
  State current_;
};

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

std::unique_ptr<KeyedGame> numberedStates(const Rules& rules) {
  return std::make_unique<NumberedStates>(rules);
}

Analysis ScoreSolver::search(const State& state, const SearchLimits& limits) const {
  Budget budget(limits);
  while (true) {
    if (!search_) {
      std::unique_ptr<KeyedGame> keys = triesKeys_ ? rules().keyed() : nullptr;
      triesKeys_ = keys != nullptr;
      search_ = std::make_unique<AlphaBeta>(rules(), triesKeys_ ? std::move(keys) : numberedStates(rules()));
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

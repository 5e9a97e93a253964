// A family's shortcut comes first, and then a search of the whole game.
#include "exercises/reply/check.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "exercises/reply/bound_rules.hpp"
#include "exercises/reply/failure_search.hpp"

namespace vidlicka::reply {
namespace {

// A search that takes longer is likely never to end, so any failing game is then worth having.
constexpr double kQuickSeconds = 0.3;
// With a failing game in hand, a shorter one is not worth a long wait.
constexpr double kShorteningSeconds = 2;

SearchLimits within(SearchLimits limits, double seconds) {
  limits.deadline = Deadline::after(std::min(seconds, limits.deadline.secondsLeft()));
  return limits;
}

class PlanCheck {
 public:
  PlanCheck(const Plan& plan, const Record& start, const SearchLimits& limits,
            const Strategy::Progress& onProgress)
      : plan_(plan),
        start_(start),
        limits_(limits),
        onProgress_(onProgress),
        rules_(plan),
        promise_{rules_, rules_.start(), plan.side(), plan.goal},
        shortcut_(findShortcut()) {}

  [[nodiscard]] StrategyReport run() const {
    if (!shortcut_.proof.empty() && !shortcut_.enoughPlies)
      return {.finding = Finding::Holds, .remark = shortcut_.proof};
    for (const std::vector<Move>& attack : shortcut_.attacks) {
      if (const std::optional<std::vector<Move>> line = playOut(attack))
        return withGame({.finding = Finding::Fails}, *line);
    }
    if (!shortcut_.failsAlike) {
      StrategyReport quick = search(within(limits_, kQuickSeconds));
      if (quick.finding != Finding::OutOfTime) return quick;
    }
    const std::optional<std::vector<Move>> some =
        stumbleOnFailure(promise_, within(limits_, shortcut_.failsAlike ? kShorteningSeconds : 1).deadline);
    if (!some) return search(limits_);
    if (shortcut_.failsAlike) return withGame({.finding = Finding::Fails}, *some);
    StrategyReport report = search(within(limits_, kShorteningSeconds));
    const bool isCutShort = report.finding == Finding::OutOfTime || report.finding == Finding::OutOfMemory;
    return isCutShort ? withGame(std::move(report), *some) : report;
  }

 private:
  [[nodiscard]] LocalProof findShortcut() const {
    const Game& opened = *plan_.opened;
    if (opened.outcome() || opened.toMove() == plan_.side() || plan_.method == Method::Axis) return {};
    const bool isAny = plan_.method == Method::Any;
    if (isAny && opened.traits().splits && opened.traits().hasGrundyNumbers()) {
      const std::optional<GameLength> length =
          lengthByParts(*opened.variant().rules, opened.state(), within(limits_, kShorteningSeconds));
      if (length && !length->isOdd) return {.proof = "reply.proof.parity"};
      return {.failsAlike = length && length->plies};
    }
    if (!plan_.places) return {};
    return plan_.places->shortcut(
        {opened, isAny ? nullptr : &plan_.partners, plan_.method.and_then(mirrorOf), plan_.goal});
  }

  // Of the answers, the first that leaves the attack its moves and the game unfinished.
  [[nodiscard]] std::optional<Move> idleAnswer(const State& state, const std::vector<Move>& attack) const {
    std::optional<Move> idle;
    const Result<void> listed = rules_.successors(state, [&](const Move& move, const State& next) {
      if (!std::ranges::contains(attack, move) && !rules_.outcome(next).value_or(Value::Unknown)) idle = move;
      return !idle;
    });
    return listed ? idle : std::nullopt;
  }

  // Both players' moves, if the attack defeats the plan.
  [[nodiscard]] std::optional<std::vector<Move>> playOut(const std::vector<Move>& attack) const {
    GamePtr game = plan_.opened;
    State state = promise_.start;
    std::vector<Move> line;
    for (size_t made = 0; made < attack.size();) {
      const std::optional<Move> move =
          state.toMove == promise_.side ? idleAnswer(state, attack) : attack[made++];
      const Result<GamePtr> next = move ? game->play(game->nameOf(*move)) : failure({});
      if (!next) return std::nullopt;
      game = *next;
      state = rules_.after(state, *move);
      line.push_back(*move);
      if (const Outcome outcome = rules_.outcome(state).value_or(Outcome()))
        return promise_.isBrokenBy(state, *outcome) ? std::optional(line) : std::nullopt;
    }
    return std::nullopt;
  }

  [[nodiscard]] StrategyReport search(const SearchLimits& limits) const {
    using End = FailureSearch::End;
    FailureSearch search(promise_);
    const End end = search.run(limits, shortcut_.enoughPlies, onProgress_);
    StrategyReport report = search.progress();
    report.clearedPlies += plan_.opens() ? 1 : 0;
    switch (end) {
      case End::Holds:
        return {.finding = Finding::Holds, .positions = report.positions, .remark = shortcut_.proof};
      case End::OutOfTime: report.finding = Finding::OutOfTime; return report;
      case End::OutOfMemory: report.finding = Finding::OutOfMemory; return report;
      case End::Fails: report.finding = Finding::Fails; break;
      case End::Endless: report.finding = Finding::Endless; break;
      case End::RulesFail:
        report.finding = Finding::RulesFail;
        report.remark = search.fault();
        break;
    }
    return withGame(std::move(report), search.line());
  }

  // Plays the opening and the line as the page would, which also puts the moves into a fault of the rules.
  [[nodiscard]] StrategyReport withGame(StrategyReport report, std::vector<Move> line) const {
    if (plan_.opens()) line.insert(line.begin(), plan_.opened->arrival()->move);
    Record record = start_;
    for (const Move& move : line) {
      if (record.now()->outcome()) break;
      std::string name = record.now()->nameOf(move);
      if (const Result<void> played = record.play(name); !played)
        return {.finding = Finding::RulesFail, .remark = played.error()};
      if (report.finding != Finding::RulesFail) report.counterexample.push_back(std::move(name));
    }
    return report;
  }

  const Plan& plan_;
  const Record& start_;
  const SearchLimits& limits_;
  const Strategy::Progress& onProgress_;
  BoundRules rules_;
  Promise promise_;
  LocalProof shortcut_;
};

}  // namespace

StrategyReport checkPlan(const Plan& plan, const Record& start, const SearchLimits& limits,
                         const Strategy::Progress& onProgress) {
  return PlanCheck(plan, start, limits, onProgress).run();
}

}  // namespace vidlicka::reply

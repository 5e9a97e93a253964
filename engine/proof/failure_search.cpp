#include "proof/failure_search.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "search/budget.hpp"
#include "search/chunked_vector.hpp"
#include "search/state_table.hpp"

namespace vidlicka::proof {
namespace {

// A search that takes longer is likely never to end, so any failing game is then worth having.
constexpr double kQuickSeconds = 0.3;
// With a failing game in hand, a shorter one is not worth a long wait.
constexpr double kShorteningSeconds = 2;

// By a game that has ended so.
bool isBrokenBy(const Promise& promise, const State& end, Value outcome) {
  return !meets(promise.goal, end.toMove == promise.side ? outcome : opposite(outcome));
}

bool isBrokenByEndlessPlay(const Promise& promise) {
  const Traits& traits = promise.rules.traits();
  if (traits.finite) return false;
  return traits.endlessWinner ? traits.endlessWinner != promise.side : promise.goal == Goal::Win;
}

// Goes through every game, breadth first, so that the first one to break the promise is a shortest.
class FailureSearch {
 public:
  enum class End : std::uint8_t { Holds, Fails, Endless, RulesFail, CutShort };

  explicit FailureSearch(const Promise& promise) : promise_(promise), table_(promise.rules) {}

  // Only once. It looks no further than `mostPlies`.
  End run(const SearchLimits& limits, std::optional<int> mostPlies, const ProgressListener& onProgress);

  [[nodiscard]] Report progress() const;
  // The failing game, the way to the rules' fault, or a game that goes round and round.
  [[nodiscard]] const std::vector<Move>& line() const { return line_; }
  [[nodiscard]] const Message& fault() const { return fault_; }

 private:
  using Id = StateTable::Id;

  [[nodiscard]] std::optional<End> judge(const State& state);
  [[nodiscard]] std::optional<End> expand(Id id, bool keepsSuccessors, Budget& budget);
  [[nodiscard]] size_t bytes() const;
  [[nodiscard]] std::vector<Id> findCycle() const;
  // These add to the line, which has led to `state`, and give the state that it leads to then.
  State walkTo(Id id);
  State stepTo(const State& state, Id id);
  void finishLine(const State& state, End end);
  void goRound(std::vector<Id> cycle);

  const Promise& promise_;
  StateTable table_;
  ChunkedVector<Id> parents_;
  // Kept only where a cycle would break the promise: all successors, and where those of each state end.
  ChunkedVector<Id> edges_;
  ChunkedVector<std::uint32_t> edgeEnds_;
  int clearedPlies_ = 0;
  StopReason stop_ = StopReason::None;
  std::vector<Move> line_;
  Message fault_;
};

Report FailureSearch::progress() const {
  return {
      .stop = stop_, .positions = static_cast<std::int64_t>(table_.size()), .clearedPlies = clearedPlies_};
}

size_t FailureSearch::bytes() const {
  // The search for a cycle takes up to three more numbers for each state.
  return table_.bytes() + sizeof(Id) * (parents_.size() + edges_.size() + 4 * edgeEnds_.size());
}

// `Holds` is for a game that has ended well, and nothing for one that goes on.
std::optional<FailureSearch::End> FailureSearch::judge(const State& state) {
  const Result<Outcome> outcome = promise_.rules.outcome(state);
  if (!outcome) {
    fault_ = outcome.error();
    return End::RulesFail;
  }
  if (!*outcome) return std::nullopt;
  return isBrokenBy(promise_, state, **outcome) ? End::Fails : End::Holds;
}

std::optional<FailureSearch::End> FailureSearch::expand(Id id, bool keepsSuccessors, Budget& budget) {
  const bool keepsEdges = isBrokenByEndlessPlay(promise_);
  State state;
  table_.read(id, state);
  std::optional<End> end;
  const Result<void> listed = promise_.rules.successors(state, [&](const Move& /*move*/, const State& next) {
    const std::optional<End> there = judge(next);
    if (there && there != End::Holds) {
      end = there;
      return false;
    }
    if (!there && keepsSuccessors) {
      const StateTable::Entry entry = table_.insert(next);
      if (entry.isNew) parents_.push(id);
      if (keepsEdges) edges_.push(entry.id);
    }
    if (!budget.step()) stop_ = budget.reason();
    if (bytes() > budget.memoryBytes()) stop_ = StopReason::Memory;
    if (stop_ != StopReason::None) end = End::CutShort;
    return !end;
  });
  if (keepsEdges) edgeEnds_.push(static_cast<std::uint32_t>(edges_.size()));
  if (listed) return end;
  fault_ = listed.error();
  return End::RulesFail;
}

FailureSearch::End FailureSearch::run(const SearchLimits& limits, std::optional<int> mostPlies,
                                      const ProgressListener& onProgress) {
  constexpr double kSecondsBetweenReports = 0.2;
  constexpr Id kStatesBetweenLooks = 256;
  if (const std::optional<End> end = judge(promise_.start)) return *end;
  Budget budget(limits);
  Deadline nextReport = Deadline::after(kSecondsBetweenReports);
  parents_.push(table_.insert(promise_.start).id);
  size_t endOfPly = 1;
  for (Id id = 0; id < table_.size(); ++id) {
    if (id == endOfPly) {
      ++clearedPlies_;
      endOfPly = table_.size();
    }
    if (const std::optional<End> end = expand(id, clearedPlies_ + 1 != mostPlies, budget)) {
      if (end == End::Fails || end == End::RulesFail) finishLine(walkTo(id), *end);
      return *end;
    }
    if (id % kStatesBetweenLooks == 0 && nextReport.passed()) {
      if (onProgress) onProgress(progress());
      nextReport = Deadline::after(kSecondsBetweenReports);
    }
  }
  std::vector<Id> cycle = isBrokenByEndlessPlay(promise_) ? findCycle() : std::vector<Id>{};
  if (cycle.empty()) return End::Holds;
  goRound(std::move(cycle));
  return End::Endless;
}

std::vector<FailureSearch::Id> FailureSearch::findCycle() const {
  enum class Visit : std::uint8_t { None, OnPath, Done };
  const auto firstEdge = [&](Id id) { return id == 0 ? 0 : edgeEnds_[id - 1]; };
  std::vector<Visit> visits(table_.size());
  std::vector<Id> path{0};
  std::vector<std::uint32_t> nextEdges{0};
  visits[0] = Visit::OnPath;
  while (!path.empty()) {
    if (nextEdges.back() == edgeEnds_[path.back()]) {
      visits[path.back()] = Visit::Done;
      path.pop_back();
      nextEdges.pop_back();
      continue;
    }
    const Id next = edges_[nextEdges.back()++];
    if (visits[next] == Visit::OnPath) return {std::ranges::find(path, next), path.end()};
    if (visits[next] == Visit::Done) continue;
    visits[next] = Visit::OnPath;
    path.push_back(next);
    nextEdges.push_back(firstEdge(next));
  }
  return {};
}

// The table may hold a mirror image of each state, so the moves are found again from the true start.
State FailureSearch::stepTo(const State& state, Id id) {
  State reached = state;
  const Result<void> listed = promise_.rules.successors(state, [&](const Move& move, const State& next) {
    if (table_.find(next) != id) return true;
    line_.push_back(move);
    reached = next;
    return false;
  });
  if (!listed) fault_ = listed.error();
  return reached;
}

State FailureSearch::walkTo(Id id) {
  std::vector<Id> path;
  for (; id != 0; id = parents_[id]) {
    path.push_back(id);
  }
  State state = promise_.start;
  for (auto step = path.rbegin(); step != path.rend(); ++step) {
    state = stepTo(state, *step);
  }
  return state;
}

void FailureSearch::finishLine(const State& state, End end) {
  const Result<void> listed = promise_.rules.successors(state, [&](const Move& move, const State& next) {
    if (judge(next) != end) return true;
    line_.push_back(move);
    return false;
  });
  if (!listed) fault_ = listed.error();
}

// Until a position has come for the third time. A lap may end in a mirror image of its start.
void FailureSearch::goRound(std::vector<Id> cycle) {
  constexpr size_t kMostLaps = 64;
  std::ranges::rotate(cycle, std::ranges::min_element(cycle));
  std::vector<State> lapStarts{walkTo(cycle.front())};
  std::ranges::rotate(cycle, cycle.begin() + 1);
  while (std::ranges::count(lapStarts, lapStarts.back()) < 3 && lapStarts.size() <= kMostLaps) {
    State state = lapStarts.back();
    for (const Id id : cycle) {
      state = stepTo(state, id);
    }
    lapStarts.push_back(std::move(state));
  }
}

// It breaks the promise at once if it can. Otherwise it takes the first or the last move, where a rule's edge
// cases lie.
Result<Move> hostileMove(const Promise& promise, const State& state, Random& random) {
  constexpr size_t kMostLookedAt = 200;
  std::vector<Move> moves;
  bool breaks = false;
  const Result<void> listed = promise.rules.successors(state, [&](const Move& move, const State& next) {
    const Outcome outcome = promise.rules.outcome(next).value_or(Outcome());
    breaks = outcome && isBrokenBy(promise, next, *outcome);
    moves.push_back(move);
    return !breaks && moves.size() < kMostLookedAt;
  });
  if (!listed) return failure(listed.error());
  if (breaks) return moves.back();
  if (moves.empty() || random.chance(50)) return promise.rules.randomMove(state, random);
  return random.chance(50) ? moves.front() : moves.back();
}

// Random and hostile games in turn, the same every time.
struct TrialGames {
  int played = 0;
  std::optional<std::vector<Move>> failing;
};

TrialGames playTrialGames(const Promise& promise, const Deadline& deadline) {
  constexpr int kMostGames = 200;
  const Rules& rules = promise.rules;
  const size_t mostPlies = rules.traits().finite ? 20'000 : 2000;
  Random random(1);
  TrialGames trial;
  for (; trial.played < kMostGames; ++trial.played) {
    State state = promise.start;
    std::vector<Move> line;
    while (line.size() < mostPlies) {
      // A fault of the rules is left for the search to meet.
      const Result<Outcome> outcome = rules.outcome(state);
      if (outcome && *outcome && isBrokenBy(promise, state, **outcome))
        return {trial.played, std::move(line)};
      if (!outcome || deadline.passed()) return trial;
      if (*outcome) break;
      if (!rules.verify(state)) return trial;
      const Result<Move> move =
          trial.played % 2 == 0 ? rules.randomMove(state, random) : hostileMove(promise, state, random);
      if (!move) return trial;
      state = rules.after(state, *move);
      line.push_back(*move);
    }
  }
  return trial;
}

// The shortcut comes first, and then a search of the whole game.
class PromiseCheck {
 public:
  PromiseCheck(const Promise& promise, const LocalProof& shortcut, const ProgressListener& onProgress)
      : promise_(promise), shortcut_(shortcut), onProgress_(onProgress) {}

  [[nodiscard]] Result<Report> run(const SearchLimits& limits) const {
    if (!shortcut_.proof.empty() && !shortcut_.enoughPlies)
      return Report{.finding = Finding::Holds, .reason = shortcut_.proof};
    for (const std::vector<Move>& attack : shortcut_.attacks) {
      if (const std::optional<std::vector<Move>> line = playOut(attack)) return failing({}, *line);
    }
    if (!shortcut_.failsAlike) {
      Result<Report> quick = search(limits.within(kQuickSeconds));
      if (!quick || quick->stop == StopReason::None) return quick;
    }
    const auto [played, some] =
        playTrialGames(promise_, limits.within(shortcut_.failsAlike ? kShorteningSeconds : 1).deadline);
    if (!some) {
      Result<Report> whole = search(limits);
      if (whole) whole->games = played;
      return whole;
    }
    if (shortcut_.failsAlike) return failing({}, *some);
    Result<Report> report = search(limits.within(kShorteningSeconds));
    if (!report || report->stop == StopReason::None) return report;
    report->isSmallest = false;
    return failing(std::move(*report), *some);
  }

 private:
  // Of the answers, the first that leaves the attack its moves and the game unfinished.
  [[nodiscard]] std::optional<Move> idleAnswer(const State& state, const std::vector<Move>& attack) const {
    std::optional<Move> idle;
    const Result<void> listed = promise_.rules.successors(state, [&](const Move& move, const State& next) {
      if (!std::ranges::contains(attack, move) && !promise_.rules.outcome(next).value_or(Value::Unknown))
        idle = move;
      return !idle;
    });
    return listed ? idle : std::nullopt;
  }

  // Both players' moves, if the attack breaks the promise.
  [[nodiscard]] std::optional<std::vector<Move>> playOut(const std::vector<Move>& attack) const {
    GamePtr game = promise_.asked.now();
    if (promise_.opening) game = game->play(game->nameOf(*promise_.opening)).value();
    State state = promise_.start;
    std::vector<Move> line;
    for (size_t made = 0; made < attack.size();) {
      const std::optional<Move> move =
          state.toMove == promise_.side ? idleAnswer(state, attack) : attack[made++];
      const Result<GamePtr> next = move ? game->play(game->nameOf(*move)) : failure({});
      if (!next) return std::nullopt;
      game = *next;
      state = promise_.rules.after(state, *move);
      line.push_back(*move);
      if (const Outcome outcome = promise_.rules.outcome(state).value_or(Outcome()))
        return isBrokenBy(promise_, state, *outcome) ? std::optional(line) : std::nullopt;
    }
    return std::nullopt;
  }

  [[nodiscard]] Result<Report> search(const SearchLimits& limits) const {
    using End = FailureSearch::End;
    FailureSearch search(promise_);
    const End end = search.run(limits, shortcut_.enoughPlies, onProgress_);
    Report report = search.progress();
    report.clearedPlies += promise_.opening ? 1 : 0;
    if (end == End::CutShort) return report;
    if (end == End::Holds)
      return Report{.finding = Finding::Holds, .positions = report.positions, .reason = shortcut_.proof};
    report.isEndless = end == End::Endless;
    report.isSmallest = !report.isEndless;
    const Result<Report> failed = failing(std::move(report), search.line());
    return failed && end == End::RulesFail ? failure(search.fault()) : failed;
  }

  // Plays the opening and the line as the page would, which also puts the moves into a fault of the rules.
  [[nodiscard]] Result<Report> failing(Report report, std::vector<Move> line) const {
    if (promise_.opening) line.insert(line.begin(), *promise_.opening);
    report.finding = Finding::Fails;
    Record record = promise_.asked;
    for (const Move& move : line) {
      if (record.now()->outcome()) break;
      const Result<void> played = record.play(report.counterexample.emplace_back(record.now()->nameOf(move)));
      if (!played) return failure(played.error());
    }
    return report;
  }

  const Promise& promise_;
  const LocalProof& shortcut_;
  const ProgressListener& onProgress_;
};

}  // namespace

Result<Report> checkPromise(const Promise& promise, const LocalProof& shortcut, const SearchLimits& limits,
                            const ProgressListener& onProgress) {
  return PromiseCheck(promise, shortcut, onProgress).run(limits);
}

}  // namespace vidlicka::proof

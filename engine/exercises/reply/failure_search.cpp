#include "exercises/reply/failure_search.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "search/budget.hpp"
#include "search/state_table.hpp"

namespace vidlicka::reply {
namespace {

class PartLengths {
 public:
  PartLengths(const Rules& rules, const SearchLimits& limits)
      : rules_(rules), table_(rules), budget_(limits) {}

  std::optional<GameLength> of(const State& state) {
    sumOver(state);
    while (!waiting_.empty()) {
      const StateTable::Id id = waiting_.back();
      if (parts_[id].length) {
        waiting_.pop_back();
      } else if (!measure(id)) {
        return std::nullopt;
      }
    }
    return sumOver(state);
  }

 private:
  struct Part {
    std::optional<GameLength> length;
    bool isBegun = false;
  };

  // Empty while a part is not measured; that part then waits for its turn.
  std::optional<GameLength> sumOver(const State& state) {
    GameLength sum{.plies = 0};
    bool isKnown = true;
    rules_.parts(state, [&](const State& part) {
      const StateTable::Id id = table_.insert(part).id;
      parts_.resize(table_.size());
      const std::optional<GameLength>& length = parts_[id].length;
      if (length) {
        sum.isOdd = sum.isOdd != length->isOdd;
        sum.plies = sum.plies && length->plies ? std::optional(*sum.plies + *length->plies) : std::nullopt;
      } else {
        isKnown = false;
        hasCycle_ = hasCycle_ || parts_[id].isBegun;
        waiting_.push_back(id);
      }
      return true;
    });
    return isKnown ? std::optional(sum) : std::nullopt;
  }

  // Measures a part, or else puts those that it needs before it. False ends the attempt.
  bool measure(StateTable::Id id) {
    parts_[id].isBegun = true;
    State state;
    table_.read(id, state);
    const size_t waitingBefore = waiting_.size();
    std::optional<GameLength> rest;
    bool goesOn = true;
    const Result<void> listed = rules_.successors(state, [&](const Move& /*move*/, const State& next) {
      const std::optional<GameLength> there = sumOver(next);
      if (there && !rest) rest = there;
      if (there && there->plies != rest->plies) rest->plies.reset();
      goesOn = (!there || there->isOdd == rest->isOdd) && !hasCycle_ && budget_.step() && fits();
      return goesOn;
    });
    if (!listed || !goesOn) return false;
    if (waiting_.size() > waitingBefore) return true;
    parts_[id].length =
        rest ? GameLength{!rest->isOdd, rest->plies.and_then(oneMore)} : GameLength{.plies = 0};
    return true;
  }

  // Parts that split again and again can make a game too long to count.
  static std::optional<Number> oneMore(Number plies) {
    constexpr Number kMostCounted = Number{1} << 40;
    return plies < kMostCounted ? std::optional(plies + 1) : std::nullopt;
  }

  [[nodiscard]] bool fits() const {
    const size_t lists = parts_.size() * sizeof(Part) + waiting_.size() * sizeof(StateTable::Id);
    return table_.bytes() + 3 * lists <= budget_.memoryBytes();
  }

  const Rules& rules_;
  StateTable table_;
  Budget budget_;
  std::vector<Part> parts_;
  std::vector<StateTable::Id> waiting_;
  bool hasCycle_ = false;
};

}  // namespace

bool Promise::isBrokenByEndlessPlay() const {
  const Traits& traits = rules.traits();
  if (traits.finite) return false;
  return traits.endlessWinner ? traits.endlessWinner != side : goal == Goal::Win;
}

StrategyReport FailureSearch::progress() const {
  return {.positions = static_cast<std::int64_t>(table_.size()), .clearedPlies = clearedPlies_};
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
  return promise_.isBrokenBy(state, **outcome) ? End::Fails : End::Holds;
}

std::optional<FailureSearch::End> FailureSearch::expand(Id id, bool keepsSuccessors, Budget& budget) {
  const bool keepsEdges = promise_.isBrokenByEndlessPlay();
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
    if (!budget.step()) end = End::OutOfTime;
    if (bytes() > budget.memoryBytes()) end = End::OutOfMemory;
    return !end;
  });
  if (keepsEdges) edgeEnds_.push(static_cast<std::uint32_t>(edges_.size()));
  if (listed) return end;
  fault_ = listed.error();
  return End::RulesFail;
}

FailureSearch::End FailureSearch::run(const SearchLimits& limits, std::optional<int> mostPlies,
                                      const Strategy::Progress& onProgress) {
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
      onProgress(progress());
      nextReport = Deadline::after(kSecondsBetweenReports);
    }
  }
  std::vector<Id> cycle = promise_.isBrokenByEndlessPlay() ? findCycle() : std::vector<Id>{};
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

std::optional<std::vector<Move>> stumbleOnFailure(const Promise& promise, const Deadline& deadline) {
  constexpr int kMostGames = 200;
  constexpr size_t kMostPlies = 20000;
  const Rules& rules = promise.rules;
  Random random(1);
  for (int game = 0; game < kMostGames; ++game) {
    State state = promise.start;
    std::vector<Move> line;
    while (line.size() < kMostPlies && !deadline.passed()) {
      // A fault of the rules is left for the search to meet.
      const Result<Outcome> outcome = rules.outcome(state);
      if (outcome && *outcome && promise.isBrokenBy(state, **outcome)) return line;
      if (!outcome || *outcome || !rules.verify(state)) break;
      const Result<Move> move = rules.randomMove(state, random);
      if (!move) break;
      state = rules.after(state, *move);
      line.push_back(*move);
    }
  }
  return std::nullopt;
}

std::optional<GameLength> lengthByParts(const Rules& rules, const State& state, const SearchLimits& limits) {
  return PartLengths(rules, limits).of(state);
}

}  // namespace vidlicka::reply

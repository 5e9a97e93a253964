#include "search/depth_search.hpp"

#include <algorithm>
#include <cassert>
#include <functional>
#include <ranges>
#include <vector>

#include "search/game_graph.hpp"

namespace vidlicka {
namespace {

// A glance at so many moves is enough. There may be more than could ever be listed.
constexpr std::uint32_t kMostGlanced = 4096;
constexpr size_t kMostQueued = 256;

}  // namespace

DepthSearch::Id DepthSearch::add(const State& state) {
  const auto [id, isNew] = states_.insert(state);
  if (isNew) nodes_.push({});
  return id;
}

void DepthSearch::push(Id id) {
  assert(!nodes_[id].isOnStack && valueOf(id) == Value::Unknown);
  nodes_[id].isOnStack = true;
  stack_.push(id);
}

void DepthSearch::settle(Value value) {
  Node& node = nodes_[stack_.back()];
  assert(node.isOnStack);
  node.value = static_cast<std::uint32_t>(value);
  node.isOnStack = false;
  while (!queued_.empty() && queued_.back().parent == stack_.back()) {
    queued_.shrinkTo(queued_.size() - 1);
  }
  stack_.shrinkTo(stack_.size() - 1);
}

// The first pass glances at all the moves, since one of them may be known to win, or may win at once. A later
// pass stops when it has found enough moves that are still open.
Result<DepthSearch::Scan> DepthSearch::scanMoves(const Node& node, Budget& budget) {
  Scan scan;
  alsoOpen_.clear();
  const size_t wanted = std::min<size_t>(node.tried / 2, kMostQueued);
  const bool seeksEnding = !node.hasGlanced && !rules_->traits().endsWhenStuck;
  const auto look = [&](const Move& /*move*/, const State& next) {
    const std::uint32_t number = scan.seen++;
    if (number < node.tried) return true;
    Value there = valueOf(next);
    // A fault there will be met again if the move has to be searched.
    if (there == Value::Unknown && seeksEnding)
      there = rules_->outcome(next).value_or(Outcome()).value_or(there);
    const Value value = next.toMove == current_.toMove ? there : opposite(there);
    scan.wins = value == Value::Win;
    scan.canDraw |= value == Value::Draw;
    scan.paused = !budget.step();
    if (value == Value::Unknown && !scan.open) {
      scan.open = number;
      child_ = next;
    } else if (value == Value::Unknown && alsoOpen_.size() < wanted) {
      alsoOpen_.push_back({stack_.back(), add(next), number, next.toMove == current_.toMove});
    }
    // Looking for more is worth no more than what skipping to here has cost.
    const bool hasEnough = node.hasGlanced
                               ? alsoOpen_.size() == wanted || number >= 2 * scan.open.value_or(number)
                               : number >= kMostGlanced;
    return !scan.wins && !scan.paused && !(scan.open && hasEnough);
  };
  // By reference, so that std::function does not allocate.
  return rules_->successors(current_, std::ref(look)).transform([&] { return scan; });
}

Stop DepthSearch::descend(Id child) {
  if (nodes_[child].isOnStack) return Stop::Cycle;
  push(child);
  return Stop::Done;
}

Stop DepthSearch::tryQueued() {
  const Queued move = queued_.back();
  const Value there = valueOf(move.child);
  if (there == Value::Unknown) return descend(move.child);
  queued_.shrinkTo(queued_.size() - 1);
  Node& node = nodes_[move.parent];
  const Value value = move.keepsTurn ? there : opposite(there);
  node.canDraw |= value == Value::Draw;
  node.tried = move.number + (value != Value::Win);
  if (value == Value::Win) settle(Value::Win);
  return Stop::Done;
}

// Settles the position on top of the stack, or puts one of its children there.
Stop DepthSearch::advance(Budget& budget) {
  if (!queued_.empty() && queued_.back().parent == stack_.back()) return tryQueued();
  Node& node = nodes_[stack_.back()];
  states_.read(stack_.back(), current_);
  const Result<Outcome> outcome = node.hasGlanced ? Outcome() : rules_->outcome(current_);
  if (outcome && *outcome) {
    settle(**outcome);
    return Stop::Done;
  }
  const Result<Scan> scan = outcome ? scanMoves(node, budget) : failure(outcome.error());
  if (!scan) {
    fault_ = scan.error();
    return Stop::Fault;
  }
  node.hasGlanced = true;
  node.canDraw |= scan->canDraw;
  node.tried = scan->wins ? scan->seen - 1 : scan->open.value_or(scan->seen);
  if (scan->wins) {
    settle(Value::Win);
  } else if (scan->open) {
    const Id child = add(child_);
    for (const Queued& move : std::views::reverse(alsoOpen_)) {
      queued_.push(move);
    }
    if (!alsoOpen_.empty())
      queued_.push({stack_.back(), child, *scan->open, child_.toMove == current_.toMove});
    if (descend(child) == Stop::Cycle) return Stop::Cycle;
  } else if (!scan->paused) {
    settle(node.canDraw ? Value::Draw : Value::Loss);
  }
  return scan->paused ? Stop::Paused : Stop::Done;
}

Stop DepthSearch::solve(const State& root, Budget& budget) {
  const Id id = add(root);
  if (valueOf(id) != Value::Unknown) return Stop::Done;
  while (!stack_.empty() && stack_[0] != id) {
    settle(Value::Unknown);
  }
  if (stack_.empty()) push(id);
  while (!stack_.empty()) {
    if (bytes() > budget.memoryBytes()) return Stop::OutOfMemory;
    const Stop stop = advance(budget);
    if (stop != Stop::Done && !stack_.empty()) return stop;
  }
  return Stop::Done;
}

Value DepthSearch::valueOf(const State& state) const {
  const std::optional<Id> id = states_.find(state);
  return id ? valueOf(*id) : Value::Unknown;
}

// A winner makes the move that the search itself stopped at, whatever the root was. So they follow one
// strategy from move to move, and that strategy was seen to end.
std::optional<Move> DepthSearch::bestMove(const State& state) const {
  const std::optional<Id> id = states_.find(state);
  if (!id) return std::nullopt;
  const Value wanted = valueOf(*id);
  std::optional<Id> proof;
  if (wanted == Value::Win) {
    State canonical;
    states_.read(*id, canonical);
    std::uint32_t seen = 0;
    const Result<void> listed = rules_->successors(canonical, [&](const Move& /*move*/, const State& next) {
      if (seen++ < nodes_[*id].tried) return true;
      proof = states_.find(next);
      return false;
    });
    if (!listed) return std::nullopt;
  }

  std::optional<Move> best;
  const Result<void> listed = rules_->successors(state, [&](const Move& move, const State& next) {
    const Outcome outcome = rules_->outcome(next).value_or(Outcome());
    const bool keepsValue = verdictOfMove(state, next, {outcome.value_or(valueOf(next))}).value == wanted;
    if (keepsValue && (wanted != Value::Win || outcome || states_.find(next) == proof)) best = move;
    return !best;
  });
  return listed ? best : std::nullopt;
}

RulesFault DepthSearch::fault(const State& root) const {
  std::vector<Id> path;
  path.reserve(stack_.size());
  for (size_t depth = 1; depth < stack_.size(); ++depth) {
    path.push_back(stack_[depth]);
  }
  return {fault_, movesThrough(*rules_, states_, root, path)};
}

Analysis DepthSearch::giveUp(const State& root, Stop stop) {
  Analysis cause;
  if (stop == Stop::Fault) cause = {.stopped = StopReason::Fault, .fault = fault(root)};
  if (stop == Stop::OutOfMemory) cause = outOfRoom(*rules_, states_);
  *this = DepthSearch(*rules_);
  return cause;
}

size_t DepthSearch::bytes() const {
  return states_.bytes() + nodes_.bytes() + stack_.bytes() + queued_.bytes();
}

}  // namespace vidlicka

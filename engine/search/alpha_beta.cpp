#include "search/alpha_beta.hpp"

#include <algorithm>
#include <cassert>
#include <span>
#include <tuple>
#include <utility>

namespace vidlicka {
namespace {

using KeyReply = KeyedGame::Reply;

// So far beyond every score that no gains on the way can bring it near one.
constexpr Number kBeyondScores = 4 * Rules::kLargestScore;
constexpr size_t kFirstNodeSlots = 1024;
constexpr std::int32_t kMostHistory = 1 << 24;

}  // namespace

AlphaBeta::AlphaBeta(const Rules& rules, std::unique_ptr<KeyedGame> keys)
    : rules_(&rules), keys_(std::move(keys)), most_(rules.traits().isScored() ? kBeyondScores : 1) {
  forget();
}

void AlphaBeta::forget() {
  nodes_ = {};
  slots_ = std::vector<std::uint32_t>(kFirstNodeSlots);
  isDirect_ = keys_ && keys_->bits() == 0;
  path_ = {};
  moves_.clear();
  options_.clear();
  history_ = {};
}

void AlphaBeta::abandonPath() {
  for (const Frame& frame : path_) {
    frame.node->isOnPath = false;
  }
  path_.clear();
  moves_.clear();
  options_.clear();
}

// The slot that holds the key, or the free one where it belongs.
size_t AlphaBeta::slotOf(StateKey key) const {
  if (isDirect_) return key.low;
  constexpr std::uint64_t kMultiplier = 0x9E3779B97F4A7C15;
  const std::uint64_t mixed = (key.low ^ key.high * kMultiplier) * kMultiplier;
  const size_t mask = slots_.size() - 1;
  size_t slot = ((mixed ^ mixed >> 32) * kMultiplier >> 32) & mask;
  while (slots_[slot] != 0 && nodes_[slots_[slot] - 1].key != key) {
    slot = (slot + 1) & mask;
  }
  return slot;
}

const AlphaBeta::Node* AlphaBeta::find(StateKey key) const {
  const size_t slot = slotOf(key);
  return slot < slots_.size() && slots_[slot] != 0 ? &nodes_[slots_[slot] - 1] : nullptr;
}

AlphaBeta::Node& AlphaBeta::findOrAdd(StateKey key) {
  if (!isDirect_ && 2 * nodes_.size() >= slots_.size()) reindex();
  const size_t slot = slotOf(key);
  if (slot >= slots_.size()) slots_.resize(slot + 1);
  if (slots_[slot] == 0) {
    nodes_.push({key, -most_, most_});
    slots_[slot] = nodes_.size();
  }
  return nodes_[slots_[slot] - 1];
}

void AlphaBeta::reindex() {
  // A slot for every key is worth so many times the memory, up to so many bits.
  constexpr size_t kDirectWaste = 64;
  constexpr int kMostDirectBits = 23;
  const int bits = keys_->bits();
  isDirect_ = bits <= kMostDirectBits && size_t{1} << bits <= kDirectWaste * slots_.size();
  const size_t count = isDirect_ ? size_t{1} << bits : 2 * slots_.size();
  slots_ = std::vector<std::uint32_t>();
  slots_.resize(count);
  for (size_t index = 0; index < nodes_.size(); ++index) {
    slots_[slotOf(nodes_[index].key)] = index + 1;
  }
}

bool AlphaBeta::keepsTurn(StateKey from, StateKey to) const {
  return !rules_->traits().alternates && ((from.low ^ to.low) & 1) == 0;
}

// Whether a move is known to be good enough, or wins at once. The node's lower bound then shows it.
bool AlphaBeta::settlesUnsearched(Node& node, size_t first, Number beta) {
  const bool mayWinAtOnce = most_ == 1 && node.searches == 0 && !rules_->traits().endsWhenStuck;
  for (size_t index = first; index < moves_.size(); ++index) {
    const KeyedMove& move = moves_[index];
    const bool keeps = keepsTurn(node.key, move.next);
    Number worth = -most_;
    if (const Node* child = find(move.next)) {
      worth = move.gain + (keeps ? child->lower : -child->upper);
    } else if (mayWinAtOnce && keys_->plainOutcome(move.next) == (keeps ? Value::Win : Value::Loss)) {
      worth = 1;
    }
    if (worth < beta || worth > Rules::kLargestScore) continue;
    assert(worth > node.lower && worth <= node.upper);
    node.lower = worth;
    node.best = index - first;
    return true;
  }
  return false;
}

// The best move so far, then the largest gains, then what has worked elsewhere.
void AlphaBeta::orderMoves(const Node& node, size_t first) {
  const std::span<const KeyedMove> moves = std::span(moves_).subspan(first);
  for (std::uint32_t number = 0; number < moves.size(); ++number) {
    options_.push_back({number, history_[moves[number].kind % kKinds]});
  }
  const size_t known = node.lower > -most_ ? node.best : moves.size();
  std::ranges::sort(std::span(options_).subspan(first), [&](const Option& one, const Option& other) {
    if (one.number == known || other.number == known) return other.number != known;
    if (moves[one.number].gain != moves[other.number].gain)
      return moves[one.number].gain > moves[other.number].gain;
    return one.promise != other.promise ? one.promise > other.promise : one.number < other.number;
  });
}

// Answers the path's last position at once, or else adds this one to the path.
Stop AlphaBeta::enter(StateKey key, Number alpha, Number beta, Number swing, Budget& budget) {
  entered_ = key;
  Node& node = findOrAdd(key);
  if (node.isOnPath) return Stop::Cycle;
  if (node.lower >= beta || node.lower == node.upper) return answer(node.lower);
  if (node.upper <= alpha) return answer(node.upper);

  const auto first = static_cast<std::uint32_t>(moves_.size());
  std::optional<Number> ending;
  const KeyReply reply = keys_->listMoves(key, ending, moves_);
  if (reply == KeyReply::GaveUp) return Stop::Fault;
  if (reply == KeyReply::KeysChanged) {
    forget();
    return Stop::Done;
  }
  if (ending) return answer(node.lower = node.upper = *ending);
  const size_t count = moves_.size() - first;
  budget.spend(static_cast<Steps>(count));

  // Where many ways lead to a position, each with other bounds, it is cheaper to find its exact worth.
  const bool wantsExact = node.searches > 0 && node.searches + 1U >= std::min<size_t>(count, UINT8_MAX);
  alpha = wantsExact ? node.lower : std::max(alpha, node.lower);
  beta = wantsExact ? node.upper : std::min(beta, node.upper);
  if (settlesUnsearched(node, first, beta)) {
    moves_.resize(first);
    return answer(node.lower);
  }
  ++node.searches;
  node.isOnPath = true;
  orderMoves(node, first);
  path_.push_back({&node, first, first, first, alpha, beta, -2 * most_, swing});
  return Stop::Done;
}

// The worth of the move that the path's last position is trying, or a bound on it.
Stop AlphaBeta::answer(Number worth) {
  if (path_.empty()) return Stop::Done;
  Frame& frame = path_.back();
  const KeyedMove& move = moves_[frame.first + options_[frame.next].number];
  worth = move.gain + (keepsTurn(frame.node->key, move.next) ? worth : -worth);
  overflowed_ = worth > Rules::kLargestScore || worth < -Rules::kLargestScore;
  if (overflowed_) return Stop::Fault;
  if (worth > frame.best) {
    frame.best = worth;
    frame.bestAt = frame.next;
  }
  ++frame.next;
  return Stop::Done;
}

Stop AlphaBeta::leave() {
  const Frame frame = path_.back();
  Node& node = *frame.node;
  if (frame.best > frame.alpha) {
    node.lower = frame.best;
    node.best = options_[frame.bestAt].number;
    // The move that worked takes a point from each that was tried before it.
    for (std::uint32_t at = frame.first; at <= frame.bestAt; ++at) {
      std::int32_t& points = history_[moves_[frame.first + options_[at].number].kind % kKinds];
      const std::int32_t change = at == frame.bestAt ? static_cast<std::int32_t>(at - frame.first) : -1;
      points = std::clamp(points + change, -kMostHistory, kMostHistory);
    }
  }
  if (frame.best < frame.beta) node.upper = frame.best;
  assert(node.lower <= node.upper);
  node.isOnPath = false;
  moves_.resize(frame.first);
  options_.resize(frame.first);
  path_.pop_back();
  return answer(frame.best);
}

Stop AlphaBeta::advance(Budget& budget) {
  const Frame& frame = path_.back();
  if (frame.next == options_.size() || frame.best >= frame.beta) return leave();
  const KeyedMove move = moves_[frame.first + options_[frame.next].number];
  const Number swing = frame.swing + std::abs(move.gain);
  overflowed_ = swing > Rules::kLargestScore;
  if (overflowed_) return Stop::Fault;
  const Number least = std::max(frame.alpha, frame.best) - move.gain;
  const Number enough = frame.beta - move.gain;
  return keepsTurn(frame.node->key, move.next) ? enter(move.next, least, enough, swing, budget)
                                               : enter(move.next, -enough, -least, swing, budget);
}

Stop AlphaBeta::solve(const State& root, Budget& budget) {
  const KeyReply room = keys_ ? keys_->makeRoomFor(root) : KeyReply::GaveUp;
  if (room == KeyReply::GaveUp) return Stop::Fault;
  if (room == KeyReply::KeysChanged) forget();
  if (!path_.empty() && keys_->keyOf(root) != path_.front().node->key) abandonPath();
  for (size_t weighed = SIZE_MAX;;) {
    if (path_.empty()) {
      const Node* node = find(*keys_->keyOf(root));
      if (node != nullptr && node->lower == node->upper) return Stop::Done;
    }
    if (std::exchange(weighed, nodes_.size()) != nodes_.size() && bytes() > budget.memoryBytes())
      return Stop::OutOfMemory;
    if (budget.exhausted()) return Stop::Paused;
    const Stop stop = path_.empty() ? enter(*keys_->keyOf(root), -most_, most_, 0, budget) : advance(budget);
    if (stop != Stop::Done) return stop;
  }
}

Analysis AlphaBeta::solution(const State& root) const {
  const Traits& traits = rules_->traits();
  const Node& node = *find(*keys_->keyOf(root));
  assert(node.lower == node.upper);
  if (node.lower == -most_) return {{Value::Loss}};
  Analysis analysis{{node.lower > 0 ? Value::Win : Value::Draw}};
  if (traits.isScored()) analysis.verdict = {.score = traits.worthTo(root.toMove, node.lower)};

  std::vector<KeyedMove> moves;
  std::optional<Number> ending;
  keys_->listMoves(node.key, ending, moves);
  const KeyedMove best = moves[node.best];
  std::ignore = rules_->gains(root, [&](const Move& move, const State& next, Number gain) {
    if (keys_->keyOf(next) == best.next && traits.worthTo(root.toMove, gain) == best.gain)
      analysis.best = move;
    return !analysis.best;
  });
  assert(analysis.best);
  return analysis;
}

Analysis AlphaBeta::faultOnPath(const State& root, Stop stop) const {
  RulesFault fault;
  State state = root;
  for (size_t depth = 1; depth <= path_.size(); ++depth) {
    const StateKey key = depth < path_.size() ? path_[depth].node->key : entered_;
    std::optional<State> reached;
    std::ignore = rules_->successors(state, [&](const Move& move, const State& next) {
      if (keys_->keyOf(next) != key) return true;
      fault.line.push_back(move);
      reached = next;
      return false;
    });
    if (!reached) break;
    state = std::move(*reached);
  }
  if (stop == Stop::Cycle || overflowed_) {
    fault.cause = overflowed_ ? "score.tooLarge" : "score.comesBack";
  } else if (const Result<Outcome> outcome = rules_->outcome(state); !outcome) {
    fault.cause = outcome.error();
  } else if (const Result<void> listed = *outcome ? Result<void>() : rules_->verify(state); !listed) {
    fault.cause = listed.error();
  } else {
    return {};
  }
  return {.stopped = StopReason::Fault, .fault = std::move(fault)};
}

Analysis AlphaBeta::giveUp(const State& root, Stop stop) {
  Analysis cause{.stopped = StopReason::Memory, .obstacle = "solver.outOfRoom"};
  if (stop != Stop::OutOfMemory)
    cause = keys_ && rules_->traits().isScored() ? faultOnPath(root, stop) : Analysis{};
  keys_.reset();
  forget();
  return cause;
}

size_t AlphaBeta::bytes() const {
  return nodes_.bytes() + keys_->bytes() + sizeof(std::uint32_t) * slots_.capacity() +
         sizeof(Frame) * path_.capacity() + (sizeof(KeyedMove) + sizeof(Option)) * moves_.capacity();
}

}  // namespace vidlicka

#include "search/alpha_beta.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <span>
#include <tuple>
#include <utility>

#include "search/game_graph.hpp"
#include "search/numbered_states.hpp"

namespace vidlicka {
namespace {

using KeyReply = KeyedGame::Reply;

// So far beyond every score that no gains on the way can bring it near one.
constexpr Number kBeyondScores = 4 * Rules::kLargestScore;
constexpr std::uint32_t kKinds = 1 << 14;
constexpr std::int32_t kMostHistory = 1 << 24;
constexpr std::uint32_t kNoMove = UINT32_MAX;

bool isScore(Number worth) {
  return worth >= -Rules::kLargestScore && worth <= Rules::kLargestScore;
}

}  // namespace

AlphaBeta::AlphaBeta(const Rules& rules, std::shared_ptr<KeyedGame> keys)
    : rules_(&rules), keys_(std::move(keys)), most_(rules.traits().isScored() ? kBeyondScores : 1) {
  if (!keys_) numberStates();
  forget();
}

void AlphaBeta::numberStates() {
  auto numbered = std::make_shared<NumberedStates>(*rules_);
  states_ = &numbered->states();
  keys_ = std::move(numbered);
}

void AlphaBeta::forget() {
  nodes_ = KeyIndex<Node>(keys_ ? keys_->bits() : 0);
  path_ = {};
  moves_ = std::vector<KeyedMove>();
  history_.assign(kKinds, 0);
  keyChanges_ = keys_ ? keys_->changes() : 0;
}

void AlphaBeta::abandonPath() {
  for (; !path_.empty(); path_.pop()) {
    const Frame& frame = path_.back();
    frame.node->isOnPath = false;
  }
  moves_.clear();
}

std::optional<StateKey> AlphaBeta::keyOf(const State& state) const {
  return keys_->keyOf(state).transform([&](StateKey key) {
    KeyedMove move{key};
    keys_->canonicalize(key, {&move, 1});
    return move.next;
  });
}

[[gnu::always_inline]] inline const AlphaBeta::Node* AlphaBeta::find(StateKey key) const {
  const std::optional<std::uint32_t> id = nodes_.find(key);
  return id ? &nodes_[*id] : nullptr;
}

AlphaBeta::Node& AlphaBeta::findOrAdd(StateKey key) {
  return nodes_[nodes_.insert(key, {key.low, -most_, most_})];
}

bool AlphaBeta::keepsTurn(StateKey from, StateKey to) const {
  return !rules_->traits().alternates && ((from.low ^ to.low) & 1) == 0;
}

// The node's lower bound then shows it.
bool AlphaBeta::winsAtOnce(const Frame& frame, Budget& budget) {
  if (most_ != 1 || frame.node->searches > 0 || rules_->traits().endsWhenStuck) return false;
  for (size_t at = frame.first; at < moves_.size() && !budget.expired(); ++at) {
    const StateKey next = moves_[at].next;
    if (states_ && find(next) != nullptr) continue;
    budget.spend(1);
    if (keys_->plainOutcome(next) != (keepsTurn(frame.key, next) ? Value::Win : Value::Loss)) continue;
    frame.node->lower = 1;
    frame.node->best = states_ ? moves_[at].number : at - frame.first;
    return true;
  }
  return false;
}

// Drops the moves that are known to be too poor. If one is known to be good enough it says so, and the node's
// lower bound shows it.
bool AlphaBeta::siftMoves(Frame& frame) {
  const std::span<KeyedMove> moves = std::span(moves_).subspan(frame.first);
  keys_->canonicalize(frame.key, moves);
  for (const KeyedMove& move : moves) {
    nodes_.prefetch(move.next);
  }
  size_t kept = 0;
  for (std::uint32_t number = 0; number < moves.size(); ++number) {
    KeyedMove& move = moves[number];
    if (const Node* child = find(move.next)) {
      const bool keeps = keepsTurn(frame.key, move.next);
      const Number least = move.gain + (keeps ? child->lower : -child->upper);
      const Number most = move.gain + (keeps ? child->upper : -child->lower);
      if (least >= frame.beta && isScore(least)) {
        assert(least > frame.node->lower && least <= frame.node->upper);
        frame.node->lower = least;
        frame.node->best = number;
        return true;
      }
      if (most <= frame.alpha && isScore(most)) {
        frame.best = std::max(frame.best, most);
        continue;
      }
    }
    move.number = number;
    if (kept != number) moves[kept] = move;
    ++kept;
  }
  moves_.resize(frame.first + kept);
  return false;
}

// The best move so far, then the largest gain, then what has worked elsewhere.
void AlphaBeta::pickNextMove(const Frame& frame) {
  // So that a position with thousands of moves costs no more for each.
  constexpr size_t kMostCompared = 64;
  constexpr std::int32_t kWeightOfReply = 2;
  const std::uint32_t known = frame.node->lower > -most_ ? frame.node->best : kNoMove;
  KeyedMove* const first = &moves_[frame.next];
  KeyedMove* const end = first + std::min(moves_.size() - frame.next, kMostCompared);
  KeyedMove* chosen = first;
  const auto promiseOf = [&](const KeyedMove& move) {
    return history_[move.kind % kKinds] + kWeightOfReply * history_[(move.kind ^ frame.context) % kKinds];
  };
  std::int32_t most = promiseOf(*first);
  for (KeyedMove* move = first + 1; move != end && chosen->number != known; ++move) {
    const std::int32_t promise = promiseOf(*move);
    const bool isBetter = move->gain != chosen->gain ? move->gain > chosen->gain : promise > most;
    if (isBetter || move->number == known) {
      chosen = move;
      most = promise;
    }
  }
  if (chosen != first) std::swap(*first, *chosen);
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
  const size_t count = moves_.size() - first;
  budget.spend(static_cast<Steps>(std::max<size_t>(count, 1)));
  if (ending) return answer(node.lower = node.upper = *ending);

  // Where many ways lead to a position, each with other bounds, it is cheaper to find its exact worth. So it
  // is where there is little to prune, and the keys are too few for that to take long.
  constexpr size_t kFewMoves = 3;
  const bool wantsExact = (nodes_.isDirect() && count <= kFewMoves && (!states_ || node.searches > 0)) ||
                          node.searches >= std::clamp<size_t>(count, kFewMoves, UINT8_MAX);
  alpha = wantsExact ? node.lower : std::max(alpha, node.lower);
  beta = wantsExact ? node.upper : std::min(beta, node.upper);
  const std::uint32_t context = path_.empty() ? 0 : moves_[path_.back().next].kind * 0x9E3779B1 >> 16;
  path_.push({&node, key, first, first, first, alpha, beta, -2 * most_, swing, context, listed_});
  Frame& frame = path_.back();
  listed_ += count;
  // The cheaper look goes first: on the rules' keys that is the endings, and on numbered states the table.
  if (states_ ? siftMoves(frame) || winsAtOnce(frame, budget)
              : winsAtOnce(frame, budget) || siftMoves(frame)) {
    path_.pop();
    moves_.resize(first);
    return answer(node.lower);
  }
  ++node.searches;
  node.isOnPath = true;
  return Stop::Done;
}

// The worth of the move that the path's last position is trying, or a bound on it.
inline Stop AlphaBeta::answer(Number worth) {
  if (path_.empty()) return Stop::Done;
  Frame& frame = path_.back();
  const KeyedMove& move = moves_[frame.next];
  worth = move.gain + (keepsTurn(frame.key, move.next) ? worth : -worth);
  overflowed_ = !isScore(worth);
  if (overflowed_) return Stop::Fault;
  if (worth > frame.best) {
    frame.best = worth;
    frame.bestAt = frame.next;
  }
  ++frame.next;
  return Stop::Done;
}

// The move that worked takes points from each that was tried before it, and more where more work was at
// stake.
void AlphaBeta::learnFrom(const Frame& frame) {
  constexpr float kMostWeight = 1000;
  const auto weight =
      static_cast<std::int32_t>(std::min(std::sqrt(static_cast<float>(listed_ - frame.began)), kMostWeight));
  for (std::uint32_t at = frame.first; at <= frame.bestAt; ++at) {
    const std::int32_t change =
        weight * (at == frame.bestAt ? static_cast<std::int32_t>(at - frame.first) + 1 : -1);
    for (const std::uint32_t context : {0U, frame.context}) {
      std::int32_t& points = history_[(moves_[at].kind ^ context) % kKinds];
      points = std::clamp(points + change, -kMostHistory, kMostHistory);
    }
  }
}

Stop AlphaBeta::leave() {
  const Frame& frame = path_.back();
  Node& node = *frame.node;
  const Number best = frame.best;
  if (best > frame.alpha) {
    node.lower = best;
    node.best = moves_[frame.bestAt].number;
    // Numbered states know a move only by its places, which shift. For a plain win, the rules' order does
    // better.
    if (!states_ || most_ != 1) learnFrom(frame);
  }
  if (best < frame.beta) node.upper = best;
  assert(node.lower <= node.upper);
  node.isOnPath = false;
  moves_.resize(frame.first);
  path_.pop();
  return answer(best);
}

Stop AlphaBeta::advance(Budget& budget) {
  const Frame& frame = path_.back();
  if (frame.next == moves_.size() || frame.best >= frame.beta) return leave();
  pickNextMove(frame);
  const KeyedMove& move = moves_[frame.next];
  const Number swing = frame.swing + std::abs(move.gain);
  overflowed_ = swing > Rules::kLargestScore;
  if (overflowed_) return Stop::Fault;
  const Number least = std::max(frame.alpha, frame.best) - move.gain;
  const Number enough = frame.beta - move.gain;
  return keepsTurn(frame.key, move.next) ? enter(move.next, least, enough, swing, budget)
                                         : enter(move.next, -enough, -least, swing, budget);
}

// "Is it worth at least so much?" prunes far more than "how much?". The question moves away from the one
// known bound in growing strides, and then halves the gap between the two.
Stop AlphaBeta::enterRoot(StateKey key, Budget& budget) {
  const Node& node = findOrAdd(key);
  const bool hasLower = node.lower > -most_;
  const bool hasUpper = node.upper < most_;
  Number goal = 1;
  if (most_ == 1 || (hasLower && hasUpper)) {
    goal = node.upper - (node.upper - node.lower - 1) / 2;
  } else if (hasLower || hasUpper) {
    goal = hasLower ? node.lower + stride_ : node.upper + 1 - stride_;
    stride_ = std::min(2 * stride_, Rules::kLargestScore);
  }
  return enter(key, goal - 1, goal, 0, budget);
}

Stop AlphaBeta::solve(const State& root, Budget& budget) {
  constexpr Steps kStepsPerWeighing = 256;
  if (!keys_ || keys_->makeRoomFor(root) == KeyReply::GaveUp) return Stop::Fault;
  if (keys_->changes() != keyChanges_) forget();
  if (path_.empty() || keyOf(root) != path_[0].key) {
    abandonPath();
    stride_ = 1;
  }
  for (Steps nextWeighing = 0;;) {
    if (path_.empty()) {
      const Node* node = find(*keyOf(root));
      if (node != nullptr && node->lower == node->upper) return Stop::Done;
    }
    if (budget.spent() >= nextWeighing) {
      nextWeighing = budget.spent() + kStepsPerWeighing;
      if (bytes() > budget.memoryBytes()) return Stop::OutOfMemory;
      if (keys_->study() == KeyReply::KeysChanged) forget();
    }
    if (budget.exhausted()) return Stop::Paused;
    const Stop stop = path_.empty() ? enterRoot(*keyOf(root), budget) : advance(budget);
    if (stop != Stop::Done) return stop;
  }
}

Analysis AlphaBeta::solution(const State& root) const {
  const Traits& traits = rules_->traits();
  const StateKey key = *keyOf(root);
  const Node& node = *find(key);
  assert(node.lower == node.upper);
  Analysis analysis{{Value::Draw}};
  if (node.lower != 0) analysis.verdict.value = node.lower > 0 ? Value::Win : Value::Loss;
  if (traits.isScored()) analysis.verdict = {.score = traits.worthTo(root.toMove, node.lower)};

  std::vector<KeyedMove> moves;
  std::optional<Number> ending;
  keys_->listMoves(key, ending, moves);
  if (ending) return analysis;
  KeyedMove best = moves[node.best];
  keys_->canonicalize(key, {&best, 1});
  std::ignore = rules_->gains(root, [&](const Move& move, const State& next, Number gain) {
    if (keyOf(next) == best.next && traits.worthTo(root.toMove, gain) == best.gain) analysis.best = move;
    return !analysis.best;
  });
  assert(analysis.best);
  return analysis;
}

Analysis AlphaBeta::faultOnPath(const State& root, Stop stop) const {
  RulesFault fault;
  State state = root;
  for (size_t depth = 1; depth <= path_.size(); ++depth) {
    const StateKey key = depth < path_.size() ? path_[depth].key : entered_;
    std::optional<State> reached;
    std::ignore = rules_->successors(state, [&](const Move& move, const State& next) {
      if (keyOf(next) != key) return true;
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
  Analysis cause;
  if (stop == Stop::OutOfMemory) {
    cause = states_ ? outOfRoom(*rules_, *states_)
                    : Analysis{.stopped = StopReason::Memory, .obstacle = "solver.outOfRoom"};
  } else if (keys_ && (rules_->traits().isScored() || (states_ && stop == Stop::Fault))) {
    cause = faultOnPath(root, stop);
  }
  keys_.reset();
  if (states_) numberStates();
  forget();
  return cause;
}

size_t AlphaBeta::bytes() const {
  // While the moves' vector grows, it needs its old room too.
  return nodes_.bytes() + keys_->bytes() + path_.bytes() + 2 * sizeof(KeyedMove) * moves_.capacity();
}

}  // namespace vidlicka

#include "game/position_graph.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "search/game_graph.hpp"

namespace vidlicka {

std::optional<PositionGraph> PositionGraph::of(const Rules& rules, const State& start, int mostApart) {
  PositionGraph graph;
  graph.alternates_ = rules.traits().alternates || rules.traits().impartial;
  if (!graph.explore(rules, start, mostApart)) {
    graph.merged_ = true;
    if (!graph.explore(rules, start, kMostPositions)) return std::nullopt;
  }
  graph.setLayers();

  // A round looks only at the rounds before it.
  for (bool grew = true; grew;) {
    std::vector<Node> next;
    next.reserve(graph.nodes_.size());
    for (int node = 0; node < std::ssize(graph.nodes_); ++node) {
      next.push_back(graph.valued(node));
    }
    grew = std::ranges::contains(next, graph.rounds_ + 1, &Node::round);
    graph.nodes_ = std::move(next);
    if (grew) ++graph.rounds_;
  }
  if (rules.traits().isScored() && !graph.findScores(rules)) return std::nullopt;
  graph.valueEndlessPlay(rules);
  return graph;
}

State PositionGraph::keyOf(const Rules& rules, State state) const {
  if (merged_) rules.canonicalize(state);
  if (rules.traits().impartial && !rules.traits().endlessWinner) state.toMove = Player::First;
  return state;
}

std::optional<int> PositionGraph::nodeOf(const Rules& rules, const State& state) const {
  const auto found = std::ranges::find(keys_, keyOf(rules, state));
  if (found == keys_.end()) return std::nullopt;
  return static_cast<int>(found - keys_.begin());
}

bool PositionGraph::explore(const Rules& rules, const State& start, int most) {
  // It runs on the page's thread, and an author's rules may be slow.
  constexpr int kMostMoves = 4000;
  constexpr double kMostSeconds = 0.5;
  const Deadline deadline = Deadline::after(kMostSeconds);
  nodes_ = {{.state = start}};
  keys_ = {keyOf(rules, start)};
  int moves = 0;
  bool fits = true;
  for (int node = 0; node < std::ssize(nodes_); ++node) {
    const State state = nodes_[node].state;
    const Result<Outcome> outcome = rules.outcome(state);
    if (!outcome || deadline.passed()) return false;
    nodes_[node].outcome = *outcome;
    if (*outcome) continue;
    const Result<void> listed = rules.gains(state, [&](const Move& move, const State& next, Number gain) {
      const int target = nodeOf(rules, next).value_or(std::ssize(nodes_));
      fits = target < most && ++moves <= kMostMoves && !deadline.passed();
      if (!fits) return false;
      if (target == std::ssize(nodes_)) {
        nodes_.push_back({.state = next, .parent = node, .move = move, .layer = nodes_[node].layer + 1});
        keys_.push_back(keyOf(rules, next));
      }
      shares_ |= nodes_[target].state.numbers != next.numbers;
      Node& from = nodes_[node];
      const size_t edge = std::ranges::find(from.targets, target) - from.targets.begin();
      if (edge == from.targets.size()) {
        from.targets.push_back(target);
        from.gains.push_back(gain);
      }
      if (rules.traits().worthTo(state.toMove, gain - from.gains[edge]) > 0) from.gains[edge] = gain;
      return true;
    });
    if (!listed || !fits) return false;
  }
  return true;
}

// The longest way from the start. Where there is none, because of a cycle, the shortest stays.
void PositionGraph::setLayers() {
  std::vector<int> longest(nodes_.size());
  for (size_t pass = 0; pass <= nodes_.size(); ++pass) {
    bool grew = false;
    for (size_t node = 0; node < nodes_.size(); ++node) {
      for (const int target : nodes_[node].targets) {
        grew |= longest[target] <= longest[node];
        longest[target] = std::max(longest[target], longest[node] + 1);
      }
    }
    if (grew) continue;
    for (size_t node = 0; node < nodes_.size(); ++node) {
      nodes_[node].layer = longest[node];
    }
    return;
  }
}

Value PositionGraph::valueOfMove(int from, int to) const {
  const Value there = nodes_[to].value;
  const bool passesTurn = alternates_ || nodes_[from].state.toMove != nodes_[to].state.toMove;
  return passesTurn ? opposite(there) : there;
}

PositionGraph::Node PositionGraph::valued(int index) const {
  Node node = nodes_[index];
  if (node.value != Value::Unknown) return node;
  const auto moveWorth = [&](Value value) {
    return std::ranges::find(node.targets, value, [&](int target) { return valueOfMove(index, target); });
  };
  if (node.outcome) {
    node.value = *node.outcome;
  } else if (const auto winning = moveWorth(Value::Win); winning != node.targets.end()) {
    node.value = Value::Win;
    node.reason = Reason::WinningMove;
    node.best = *winning;
  } else if (moveWorth(Value::Unknown) == node.targets.end()) {
    node.value = moveWorth(Value::Draw) == node.targets.end() ? Value::Loss : Value::Draw;
    node.reason = Reason::AllMoves;
  }
  if (node.value != Value::Unknown) node.round = rounds_ + 1;
  return node;
}

bool PositionGraph::findScores(const Rules& rules) {
  for (int round = 1; round <= rounds_; ++round) {
    for (Node& node : nodes_) {
      if (node.round != round) continue;
      if (node.outcome) {
        const Result<Number> last = rules.finalScore(node.state);
        if (!last) return false;
        node.score = *last;
      }
      for (size_t edge = 0; edge < node.targets.size(); ++edge) {
        const Number score = node.gains[edge] + nodes_[node.targets[edge]].score.value();
        if (node.score && rules.traits().worthTo(node.state.toMove, score - *node.score) <= 0) continue;
        node.score = score;
        node.best = node.targets[edge];
      }
    }
  }
  return !std::ranges::contains(nodes_, Value::Unknown, &Node::value);
}

// What is left depends on endless play, which no round explains. Its graph is no larger than this one.
void PositionGraph::valueEndlessPlay(const Rules& rules) {
  if (!std::ranges::contains(nodes_, Value::Unknown, &Node::value)) return;
  ++rounds_;
  GameGraph solved(rules, nodes_.front().state);
  Budget unlimited;
  solved.grow(unlimited);
  for (Node& node : nodes_) {
    if (node.value != Value::Unknown) continue;
    node.value = solved.verdictOf(node.state).value;
    assert(node.value != Value::Unknown);
    node.round = rounds_;
    node.reason = Reason::Endless;
  }
}

}  // namespace vidlicka

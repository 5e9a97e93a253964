#include "search/game_graph.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <functional>
#include <utility>

#include "search/key_index.hpp"

namespace vidlicka {
namespace {

constexpr size_t kNodesPerWeighing = 256;
// Looking up so many keys is one step of the budget.
constexpr Steps kKeysPerStep = 32;

// Of one variable, over some states. A list grows by its length too.
struct Extent {
  double lowest = INFINITY;
  double highest = -INFINITY;
};

std::vector<Extent> extentsIn(const Rules& rules, const StateTable& states, size_t end) {
  constexpr size_t kSamples = 2000;
  std::vector<Extent> extents;
  State state;
  for (size_t id = 0; id < end; id += 1 + end / kSamples) {
    states.read(id, state);
    const std::vector<Variable> variables = rules.variables(state);
    extents.resize(std::max(extents.size(), variables.size()));
    for (size_t index = 0; index < variables.size(); ++index) {
      Numbers numbers = variables[index].numbers;
      if (variables[index].isList) numbers.push_back(static_cast<Number>(numbers.size()));
      for (const Number number : numbers) {
        extents[index].lowest = std::min<double>(extents[index].lowest, number);
        extents[index].highest = std::max<double>(extents[index].highest, number);
      }
    }
  }
  return extents;
}

}  // namespace

struct GameGraph::Keys {
  struct Entry {
    std::uint64_t low;
  };

  std::shared_ptr<KeyedRules> rules;
  KeyIndex<Entry> index;
  std::vector<MoveRun> runs;
};

GameGraph::GameGraph(const Rules& rules, const State& root) : rules_(&rules), root_(root), states_(rules) {
  add(root, 0);
}

GameGraph::GameGraph(const Rules& rules, const State& root, std::shared_ptr<KeyedRules> keyed)
    : rules_(&rules), root_(root), states_(rules), keys_(std::make_unique<Keys>()) {
  keys_->rules = std::move(keyed);
  if (keys_->rules->makeRoomFor(root) != KeyedRules::Reply::GaveUp) restartOnKeys();
}

GameGraph::GameGraph(GameGraph&&) noexcept = default;
GameGraph& GameGraph::operator=(GameGraph&&) noexcept = default;
GameGraph::~GameGraph() = default;

std::optional<GameGraph::Id> GameGraph::find(const State& state) const {
  if (!keys_) return states_.find(state);
  const std::optional<StateKey> key = nodes_.empty() ? std::nullopt : keys_->rules->keyOf(state);
  return key ? keys_->index.find(*key) : std::nullopt;
}

GameGraph::Id GameGraph::add(const State& state, Id parent) {
  const auto [id, isNew] = states_.insert(state);
  if (!isNew) return id;
  nodes_.push({.toMove = state.toMove});
  // Where only a lack of moves ends the game, expanding the position will show it.
  if (!rules_->traits().endsWhenStuck) findEnding(state, id, parent);
  return id;
}

void GameGraph::findEnding(const State& state, Id id, Id parent) {
  const Result<Outcome> outcome = rules_->outcome(state);
  if (!outcome) {
    fault_ = {outcome.error(), parent, id};
  } else if (*outcome) {
    nodes_[id] = {0, **outcome, state.toMove, true};
  }
}

Stop GameGraph::expandNext(Budget& budget) {
  constexpr size_t kEdgesPerWeighing = 1024;
  const auto id = static_cast<Id>(expanded());
  assert(id < nodes_.size() && nodes_.size() == states_.size());
  Stop stop = Stop::Done;
  if (!nodes_[id].isEnd) {
    states_.read(id, current_);
    size_t moves = 0;
    const auto addEdge = [&](const Move& /*move*/, const State& next) {
      const size_t known = nodes_.size();
      const Id child = add(next, id);
      goesBack_ |= child < levelEnd_;
      edges_.add(child);
      ++moves;
      if (!budget.step()) stop = Stop::Paused;
      const bool hasGrown = nodes_.size() > known || moves % kEdgesPerWeighing == 0;
      if (hasGrown && bytes() > budget.memoryBytes()) stop = Stop::OutOfMemory;
      return stop == Stop::Done && !fault_;
    };
    // By reference, so that std::function does not allocate.
    const Result<void> listed = rules_->successors(current_, std::ref(addEdge));
    if (!listed) fault_ = {listed.error(), id, id};
    if (listed && moves == 0) {
      findEnding(current_, id, id);
      if (!budget.step()) stop = Stop::Paused;
    }
  }
  if (fault_) stop = Stop::Fault;
  if (stop != Stop::Done) {
    // Some of a position's moves would prove nothing about it.
    edges_.dropOpenList();
    return stop;
  }
  closeList();
  return stop;
}

void GameGraph::closeList() {
  edges_.closeList();
  if (expanded() == levelEnd_) {
    ++depth_;
    levelEnd_ = nodes_.size();
  }
}

void GameGraph::restartOnKeys() {
  nodes_ = {};
  edges_ = {};
  depth_ = 0;
  levelEnd_ = 1;
  keys_->index = KeyIndex<Keys::Entry>(keys_->rules->bits());
  addKey(*keys_->rules->keyOf(root_));
}

[[gnu::always_inline]] inline GameGraph::Id GameGraph::addKey(StateKey key) {
  const Id id = keys_->index.insert(key, {key.low});
  if (id == nodes_.size())
    nodes_.push({.toMove = rules_->traits().impartial ? Player::First : static_cast<Player>(key.low & 1)});
  return id;
}

Stop GameGraph::expandNextKey(Budget& budget) {
  const auto id = static_cast<Id>(expanded());
  Outcome outcome;
  keys_->runs.clear();
  using Reply = KeyedRules::Reply;
  Reply reply = id % kNodesPerWeighing == 0 ? keys_->rules->study() : Reply::Done;
  if (reply == Reply::Done) reply = keys_->rules->expand(keys_->index.keyOf(id), outcome, keys_->runs);
  if (reply == Reply::GaveUp) return Stop::Fault;
  if (reply == Reply::KeysChanged) {
    restartOnKeys();
    return Stop::Done;
  }
  if (outcome) nodes_[id] = {0, *outcome, nodes_[id].toMove, true};
  Steps moves = 0;
  for (MoveRun run : keys_->runs) {
    for (moves += run.count; run.count > 0; run.skip(1)) {
      const Id child = addKey(run.first);
      goesBack_ |= child < levelEnd_;
      edges_.add(child);
    }
  }
  closeList();
  budget.spend(moves / kKeysPerStep);
  if (moves > kKeysPerStep && bytes() > budget.memoryBytes()) return Stop::OutOfMemory;
  return budget.step() ? Stop::Done : Stop::Paused;
}

Stop GameGraph::grow(Budget& budget) {
  Stop stop = fault_ ? Stop::Fault : Stop::Done;
  if (nodes_.empty()) return Stop::Fault;
  while (stop == Stop::Done && expanded() < nodes_.size()) {
    stop = keys_ ? expandNextKey(budget) : expandNext(budget);
    if (stop == Stop::Done && expanded() % kNodesPerWeighing == 0 && bytes() > budget.memoryBytes())
      stop = Stop::OutOfMemory;
  }
  solve();
  return stop;
}

bool GameGraph::hasEnd() const {
  for (Id id = 0; id < nodes_.size(); ++id) {
    if (nodes_[id].isEnd) return true;
  }
  return false;
}

// It takes away the positions whose moves are all gone, until none is left or the rest lead to each other.
bool GameGraph::hasCycle() const {
  std::vector<Id> movesLeft(nodes_.size());
  const ParentLists parents(edges_, nodes_.size(), [&](Id parent) { ++movesLeft[parent]; });
  std::vector<Id> deadEnds;
  for (Id id = 0; id < nodes_.size(); ++id) {
    if (movesLeft[id] == 0) deadEnds.push_back(id);
  }
  for (size_t index = 0; index < deadEnds.size(); ++index) {
    parents.forEachParent(deadEnds[index], [&](Id parent) {
      if (--movesLeft[parent] == 0) deadEnds.push_back(parent);
    });
  }
  return deadEnds.size() < nodes_.size();
}

// Settles positions level by level, away from the seeds. `valueThrough` gets an open parent and a settled
// child, and gives the parent's value if that is now known.
template <typename Seed, typename Rule>
void GameGraph::spread(const ParentLists& parents, const Seed& isSeed, const Rule& valueThrough) {
  Id nextLevel = kFar;
  const auto enqueue = [&](Id id) { nodes_[id].distance = std::exchange(nextLevel, id); };
  for (Id id = 0; id < nodes_.size(); ++id) {
    if (isSeed(nodes_[id])) enqueue(id);
  }
  for (int distance = 0; nextLevel != kFar; ++distance) {
    for (Id id = std::exchange(nextLevel, kFar); id != kFar;) {
      const Node child = nodes_[id];
      assert(child.value != Value::Unknown);
      nodes_[id].distance = distance;
      parents.forEachParent(id, [&](Id parent) {
        Node& node = nodes_[parent];
        if (node.value != Value::Unknown) return;
        node.value = valueThrough(node, child);
        if (node.value != Value::Unknown) enqueue(parent);
      });
      id = child.distance;
    }
  }
}

// Positions are settled in the order of their distance from the end. So the first winning move that is found
// is the quickest, and the last losing one the slowest.
void GameGraph::solve() {
  for (Id id = 0; id < nodes_.size(); ++id) {
    if (!nodes_[id].isEnd) nodes_[id] = {.distance = 0, .toMove = nodes_[id].toMove};
  }
  const ParentLists parents(edges_, nodes_.size(), [&](Id parent) { ++nodes_[parent].distance; });
  const bool isImpartial = rules_->traits().impartial;
  const auto isDecided = [](const Node& node) { return node.isEnd && node.value != Value::Draw; };
  spread(parents, isDecided, [&](Node& parent, const Node& child) {
    const Value value = !isImpartial && parent.toMove == child.toMove ? child.value : opposite(child.value);
    return value == Value::Loss && --parent.distance > 0 ? Value::Unknown : value;
  });
  if (isComplete()) return settleDraws(parents);
  if (goesBack_ && !rules_->traits().finite && nodes_[0].value == Value::Unknown) settleCircles(parents);
  for (Id id = 0; id < nodes_.size(); ++id) {
    if (nodes_[id].value == Value::Unknown) nodes_[id].distance = kFar;
  }
}

// Nobody can force a win from what is left. If endless play has a winner, the other player draws only where
// they can force the game to end.
void GameGraph::settleDraws(const ParentLists& parents) {
  const std::optional<Player> patient = rules_->traits().endlessWinner;
  if (patient) {
    const auto isDrawn = [](const Node& node) { return node.value == Value::Draw; };
    spread(parents, isDrawn, [&](Node& parent, const Node& /*child*/) {
      return parent.toMove == *patient && --parent.distance > 0 ? Value::Unknown : Value::Draw;
    });
  }
  for (Id id = 0; id < nodes_.size(); ++id) {
    if (nodes_[id].value == Value::Unknown) settleEndless(nodes_[id]);
  }
}

// In part of a graph. Each player in turn is granted a win wherever the game leaves it. Where neither could
// force a win even so, both can keep the game inside, or end it in a draw.
void GameGraph::settleCircles(const ParentLists& parents) {
  const Traits& traits = rules_->traits();
  // Bit 2 * id says that the player to move might win, and the next one that they might lose.
  std::vector<bool> might(2 * nodes_.size());
  std::vector<Id> fresh;
  const auto grant = [&](Id id, bool loses) {
    if (might[2 * id + loses]) return;
    might[2 * id + loses] = true;
    fresh.push_back(2 * id + loses);
  };
  const auto passOn = [&](Id child, bool loses) {
    parents.forEachParent(child, [&](Id parent) {
      Node& node = nodes_[parent];
      if (node.value != Value::Unknown) return;
      const bool isBad = loses == (!traits.impartial && node.toMove == nodes_[child].toMove);
      if (!isBad || --node.distance == 0) grant(parent, isBad);
    });
  };
  for (Id id = 0; id < nodes_.size(); ++id) {
    const Node& node = nodes_[id];
    if (node.value == Value::Unknown && id >= expanded()) {
      grant(id, false);
      grant(id, true);
    }
    // Whoever would lose endless play is as glad of a draw.
    if (node.value == Value::Draw && traits.endlessWinner) grant(id, node.toMove == *traits.endlessWinner);
    while (!fresh.empty()) {
      const Id granted = fresh.back();
      fresh.pop_back();
      passOn(granted / 2, granted % 2 == 1);
    }
  }
  for (Id id = 0; id < expanded(); ++id) {
    if (nodes_[id].value == Value::Unknown && !might[2 * id] && !might[2 * id + 1]) settleEndless(nodes_[id]);
  }
}

void GameGraph::settleEndless(Node& node) const {
  const std::optional<Player> patient = rules_->traits().endlessWinner;
  node.distance = kFar;
  node.value = Value::Draw;
  if (patient) node.value = node.toMove == *patient ? Value::Win : Value::Loss;
}

bool GameGraph::isEndless(const State& state) const {
  const std::optional<Id> id = find(state);
  return id && nodes_[*id].value != Value::Unknown && nodes_[*id].distance == kFar;
}

Verdict GameGraph::verdictOf(const State& state) const {
  const std::optional<Id> id = find(state);
  if (!id) return {};
  const Node& node = nodes_[*id];
  // In part of a graph, a shorter win might lie in the rest. Every game of fewer than `depth_` plies is seen.
  const int distance = node.distance;
  const bool isExact = isComplete() || node.isEnd || (*id == 0 && distance <= depth_);
  const bool hasLength = isExact && node.value != Value::Draw && distance != kFar;
  return {node.value, hasLength ? std::optional(distance) : std::nullopt};
}

std::optional<Move> GameGraph::bestMove(const State& state, Random* random) const {
  std::optional<Move> best;
  std::pair<Value, std::int64_t> bestRank;
  int equals = 0;
  const Result<void> listed = rules_->successors(state, [&](const Move& move, const State& next) {
    const std::optional<Id> id = find(next);
    if (!id) return true;
    const Node& node = nodes_[*id];
    const Value value = verdictOfMove(state, next, {node.value}).value;
    const bool mustEnd = value == Value::Draw && rules_->traits().endlessWinner == opponentOf(state.toMove);
    std::pair<Value, std::int64_t> rank{value, 0};
    if (value == Value::Win || mustEnd) rank.second = -std::int64_t{node.distance};
    if (value == Value::Loss) rank.second = node.distance;
    if (!best || rank > bestRank) {
      best = move;
      bestRank = rank;
      equals = 1;
    } else if (rank == bestRank && random != nullptr && random->below(++equals) == 0) {
      best = move;
    }
    return true;
  });
  return listed ? best : std::nullopt;
}

// A position was found from the first one that has it as a child, so this path is a shortest one. One that is
// nobody's child yet was found from the position whose moves were cut short.
std::vector<GameGraph::Id> GameGraph::pathTo(Id id) const {
  std::vector<Id> foundFrom(nodes_.size(), static_cast<Id>(expanded()));
  edges_.forEachEdge([&](Id parent, Id child) { foundFrom[child] = std::min(foundFrom[child], parent); });
  std::vector<Id> path;
  for (; id != 0; id = foundFrom[id]) {
    assert(foundFrom[id] < id);
    path.push_back(id);
  }
  std::ranges::reverse(path);
  return path;
}

std::vector<Move> GameGraph::lineTo(const State& state) const {
  return movesThrough(*rules_, states_, root_, pathTo(states_.find(state).value()));
}

RulesFault GameGraph::fault() const {
  assert(fault_);
  std::vector<Id> path = pathTo(fault_->parent);
  if (fault_->at != fault_->parent) path.push_back(fault_->at);
  return {fault_->cause, movesThrough(*rules_, states_, root_, path)};
}

size_t GameGraph::bytes() const {
  // Solving needs to know where each node's parents begin.
  const size_t keyBytes = keys_ ? keys_->index.bytes() : 0;
  return states_.bytes() + keyBytes + (sizeof(Node) + sizeof(Id)) * nodes_.size() + edges_.bytes();
}

// A variable is to blame if it went further in the second half of the search than in the first.
Analysis outOfRoom(const Rules& rules, const StateTable& states) {
  Analysis blame{.stopped = StopReason::Memory, .obstacle = "solver.outOfRoom"};
  // No number runs away in a game that always ends.
  if (rules.traits().finite) return blame;
  State root;
  states.read(0, root);
  const std::vector<Variable> variables = rules.variables(root);
  const std::vector<Extent> early = extentsIn(rules, states, states.size() / 2);
  const std::vector<Extent> all = extentsIn(rules, states, states.size());
  double furthest = 1;
  for (size_t index = 0; index < std::min(variables.size(), early.size()); ++index) {
    const double rise = all[index].highest - early[index].highest;
    const double fall = early[index].lowest - all[index].lowest;
    if (std::max(rise, fall) <= furthest) continue;
    furthest = std::max(rise, fall);
    blame.stopped = StopReason::Growth;
    blame.obstacle = Message(rise >= fall ? "solver.keepsGrowing" : "solver.keepsFalling")
                         .with("name", variables[index].name);
  }
  return blame;
}

std::vector<Move> movesThrough(const Rules& rules, const StateTable& states, State start,
                               const std::vector<StateTable::Id>& path) {
  std::vector<Move> line;
  for (const StateTable::Id id : path) {
    std::optional<State> reached;
    const Result<void> listed = rules.successors(start, [&](const Move& move, const State& next) {
      if (states.find(next) != id) return true;
      line.push_back(move);
      reached = next;
      return false;
    });
    if (!listed || !reached) break;
    start = *reached;
  }
  return line;
}

}  // namespace vidlicka

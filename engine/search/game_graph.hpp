#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "search/budget.hpp"
#include "search/edge_lists.hpp"
#include "search/solver.hpp"
#include "search/state_table.hpp"

namespace vidlicka {

struct StateKey;

// The positions that can be reached from a root, found breadth first and solved from the end backwards.
// It gives exact lengths and copes with cycles. While it is incomplete, it still proves the wins that are
// near, and the draws in which each player can keep the game within it.
class GameGraph {
 public:
  using Id = StateTable::Id;

  GameGraph(const Rules& rules, const State& root);
  // On the rules' keys, which is several times faster. It is of no use once something else has changed them.
  // It has no `states`, no lines and no `fault`, and Stop::Fault says only that it cannot go on.
  GameGraph(const Rules& rules, const State& root, std::shared_ptr<KeyedRules> keyed);
  GameGraph(GameGraph&&) noexcept;
  GameGraph& operator=(GameGraph&&) noexcept;
  ~GameGraph();

  // Adds positions until there are no more or the budget is spent, and solves what it has.
  Stop grow(Budget& budget);
  [[nodiscard]] bool isComplete() const { return expanded() == nodes_.size() && !nodes_.empty() && !fault_; }
  // Among the positions so far: whether one ends the game, and whether one can come back.
  [[nodiscard]] bool hasEnd() const;
  [[nodiscard]] bool hasCycle() const;

  [[nodiscard]] bool contains(const State& state) const { return find(state).has_value(); }
  // Unknown for a state that is not in the graph or not settled yet.
  [[nodiscard]] Verdict verdictOf(const State& state) const;
  // Whether it is settled that nobody can force a win by ending the game.
  [[nodiscard]] bool isEndless(const State& state) const;
  // For a settled position of an unfinished game. Among equal moves, `random` chooses, or else the first
  // wins.
  [[nodiscard]] std::optional<Move> bestMove(const State& state, Random* random = nullptr) const;

  // A shortest way from the root to a state of the graph.
  [[nodiscard]] std::vector<Move> lineTo(const State& state) const;

  // After Stop::Fault.
  [[nodiscard]] RulesFault fault() const;
  [[nodiscard]] const StateTable& states() const { return states_; }
  [[nodiscard]] size_t bytes() const;

 private:
  static constexpr int kFar = (1 << 27) - 1;

  struct Node {
    // Plies to the end. In a draw that one player has to reach, plies to that. To save memory, `solve` keeps
    // two other things here first: the number of moves that are not known to lose, and once the node has a
    // value, the next node of its level.
    std::uint32_t distance : 27 = kFar;
    // For the player to move.
    Value value : 2 = Value::Unknown;
    Player toMove : 1 = Player::First;
    bool isEnd : 1 = false;
  };

  struct Keys;

  [[nodiscard]] size_t expanded() const { return edges_.lists(); }
  [[nodiscard]] std::optional<Id> find(const State& state) const;
  Id add(const State& state, Id parent);
  void findEnding(const State& state, Id id, Id parent);
  Stop expandNext(Budget& budget);
  void restartOnKeys();
  Id addKey(StateKey key);
  Stop expandNextKey(Budget& budget);
  void closeList();
  template <typename Seed, typename Rule>
  void spread(const ParentLists& parents, const Seed& isSeed, const Rule& valueThrough);
  void solve();
  void settleDraws(const ParentLists& parents);
  void settleCircles(const ParentLists& parents);
  void settleEndless(Node& node) const;
  [[nodiscard]] std::vector<Id> pathTo(Id id) const;

  const Rules* rules_;
  State root_;
  StateTable states_;
  // In the place of `states_`.
  std::unique_ptr<Keys> keys_;
  ChunkedVector<Node> nodes_;
  ChildLists edges_;
  // The positions that are fewer than `depth_` plies from the root have been expanded. The next level starts
  // at `levelEnd_`.
  int depth_ = 0;
  Id levelEnd_ = 1;
  // Whether some move leads to a position that is no further from the root, as one in each cycle does.
  bool goesBack_ = false;

  struct Failure {
    Message cause;
    Id parent;
    Id at;
  };
  std::optional<Failure> fault_;
  State current_;
};

// For a table of states that has filled the memory. It names the variable that keeps growing or falling, if
// one does.
Analysis outOfRoom(const Rules& rules, const StateTable& states);

// The moves that lead from `start` through these states of a table, which may hold mirror images of the real
// ones.
std::vector<Move> movesThrough(const Rules& rules, const StateTable& states, State start,
                               const std::vector<StateTable::Id>& path);

}  // namespace vidlicka

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "search/budget.hpp"
#include "search/solver.hpp"
#include "search/state_table.hpp"

namespace vidlicka {

// Finds values alone, depth first. It stops at a position's first winning move and stores no edges, so it
// reaches much larger games than GameGraph does. It gives up at the first cycle.
class DepthSearch final : public ValueSearch {
 public:
  explicit DepthSearch(const Rules& rules) : rules_(&rules), states_(rules) {}

  Stop solve(const State& root, Budget& budget) override;
  [[nodiscard]] Analysis solution(const State& root) const override {
    return {{valueOf(root)}, bestMove(root)};
  }
  Analysis giveUp(const State& root, Stop stop) override;

  [[nodiscard]] Value valueOf(const State& state) const;
  // For a solved position of an unfinished game.
  [[nodiscard]] std::optional<Move> bestMove(const State& state) const;

  [[nodiscard]] const StateTable& states() const { return states_; }
  [[nodiscard]] size_t bytes() const;

 private:
  using Id = StateTable::Id;

  struct Node {
    // A Value.
    std::uint32_t value : 2 = static_cast<std::uint32_t>(Value::Unknown);
    std::uint32_t isOnStack : 1 = false;
    std::uint32_t hasGlanced : 1 = false;
    std::uint32_t canDraw : 1 = false;
    // The rules cannot pause, so a position lists its moves again after each child, and skips so many. Once
    // it is won, this is the number of the winning move.
    std::uint32_t tried : 27 = 0;
  };

  // A move that a pass found open. Passes queue more of these the further they have come, so that a position
  // with many moves is not listed again for each.
  struct Queued {
    Id parent;
    Id child;
    std::uint32_t number : 31;
    std::uint32_t keepsTurn : 1;
  };

  // How a pass over the moves of the position on top of the stack ended.
  struct Scan {
    std::uint32_t seen = 0;
    bool wins = false;
    bool canDraw = false;
    bool paused = false;
    // The number of the first move whose value is not known.
    std::optional<std::uint32_t> open;
  };

  [[nodiscard]] Value valueOf(Id id) const { return static_cast<Value>(nodes_[id].value); }
  [[nodiscard]] RulesFault fault(const State& root) const;
  Id add(const State& state);
  void push(Id id);
  void settle(Value value);
  Stop descend(Id child);
  Stop advance(Budget& budget);
  Stop tryQueued();
  Result<Scan> scanMoves(const Node& node, Budget& budget);

  const Rules* rules_;
  StateTable states_;
  ChunkedVector<Node> nodes_;
  ChunkedVector<Id> stack_;
  // The next one to try is last.
  ChunkedVector<Queued> queued_;
  // Where the scan's first open move leads, and the open moves after it.
  State child_;
  std::vector<Queued> alsoOpen_;
  State current_;
  Message fault_;
};

}  // namespace vidlicka

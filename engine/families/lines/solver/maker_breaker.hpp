#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "families/lines/solver/hypergraph.hpp"
#include "families/lines/solver/search.hpp"

namespace vidlicka::lines {

// Solves the maker-breaker game by depth-first search. If the defender stops every line without ever making
// a threat, the attacker cannot win the real game either. The other answer says nothing about the real game.
class MakerBreakerSearch {
 public:
  using Cells = Hypergraph::Cells;

  MakerBreakerSearch(Budget& budget, size_t memoryBytes) : budget_(budget), memoryBytes_(memoryBytes) {}

  // An attacker who is to move tries only `firstMoves`, which may leave out symmetric twins.
  SearchResult run(const Grid<kNarrow>& grid, Side turn, Cells firstMoves);

 private:
  using Proof = Hypergraph::Proof;

  struct Entry {
    Hypergraph::Identity identity;
    Cells zone;
    Side winner = Defender;
    // The logarithm of the proof's work, from 1. A full table gives up its cheapest entries.
    std::uint8_t worth = 0;
  };

  // A defender's move, and the simplified position after it.
  struct Reply {
    Cell move = kNoCell;
    float difficulty = 0;
    Hypergraph graph;
  };

  static constexpr int kRepliesCompared = 8;
  static constexpr size_t kBucket = 4;

  // A level of the search. These are too large for the stack.
  struct Frame {
    Hypergraph afterAttack;
    std::array<Reply, kRepliesCompared> replies;
  };

  // Each is empty if the budget ran out.
  std::optional<Proof> attack(const Hypergraph& graph, int depth);
  std::optional<Proof> defendAfter(const Hypergraph& graph, Cells attackers, int depth, Cells spare);

  // Plays the reply, and settles the position if that takes no search.
  std::optional<Proof> evaluate(Reply& reply, const Hypergraph& before, Cells spare);

  Entry* bucketOf(const Hypergraph::Identity& identity);
  void store(const Entry& entry);
  void growTable();

  Budget& budget_;
  size_t memoryBytes_;
  std::vector<Entry> table_ = std::vector<Entry>(64);
  size_t stored_ = 0;
  std::deque<Frame> frames_;
  // The root is the last to set it.
  Cell defence_ = kNoCell;
};

}  // namespace vidlicka::lines

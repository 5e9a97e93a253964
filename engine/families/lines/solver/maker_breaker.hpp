#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "families/lines/solver/grid.hpp"
#include "families/lines/solver/search.hpp"

namespace vidlicka::lines {

// A position of the maker-breaker game, in which the defender's own lines do not count: just the free cells
// of each line that the attacker can still complete.
class Hypergraph {
 public:
  using Cells = Bits<kNarrow>;
  static constexpr int kMostLines = 2 * kWordBits;

  // Which lines are left, and which of their cells. That is the whole position.
  struct Identity {
    Bits<2> lines;
    Cells cells;

    bool operator==(const Identity&) const = default;
  };

  // The zone is the cells that the winner needs: it wins even if the loser is given all the others.
  struct Proof {
    Side winner;
    Cells zone;
  };

  Hypergraph() = default;
  explicit Hypergraph(const Grid<kNarrow>& grid);

  // Becomes `from` with these cells given to the attacker and to the defender.
  void assign(const Hypergraph& from, Cells attackers, Cells defenders);

  // With the attacker to move, takes out what does not change the winner. Returns the winner if that is
  // plain.
  std::optional<Side> simplify();
  // What a proof about the simplified position needs besides its own zone.
  [[nodiscard]] Cells setAside() const { return setAside_; }
  // After `simplify`: the other cells that lie on every line through this one.
  [[nodiscard]] Cells dominating(Cell cell) const { return dominating_[cell]; }

  [[nodiscard]] std::span<const Cells> lines() const { return {lines_.data(), static_cast<size_t>(size_)}; }
  [[nodiscard]] Cells cells() const;
  [[nodiscard]] Identity identity() const;

  // How much each cell matters to either side.
  [[nodiscard]] std::array<float, kWordBits> cellScores() const;
  // A guess at the logarithm of the size of the defender's proof.
  [[nodiscard]] float difficulty(int pairingShortfall) const;

 private:
  void dropSupersets();
  bool findFork();
  bool pairPrivateCells();
  bool pairTwins();

  int size_ = 0;
  std::array<Cells, kMostLines> lines_;
  std::array<std::uint8_t, kMostLines> numbers_;
  Cells setAside_;
  std::array<Cells, kWordBits> dominating_;
};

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

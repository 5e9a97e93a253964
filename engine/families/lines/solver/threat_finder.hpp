#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "families/lines/solver/grid.hpp"

namespace vidlicka::lines {

// A quick search skips threats that seldom matter. It still sees every win in two moves.
enum class Thoroughness : std::uint8_t { Quick, Exhaustive };

// The inner loop of `ThreatSearch`, where proofs spend most of their time. It counts the marks on each line,
// so that a move touches only the lines through its cell.
//
// A pair is the two free cells of a line that the mover lacks two marks of. A mark on one is a threat, and
// the other is its block. Two pairs that share one cell make a fork.
class ThreatFinder {
 public:
  ThreatFinder(const Geometry& geometry, Thoroughness thoroughness);

  // Closes the cell to the side, or opens it again. A blocked cell is closed to both.
  void close(Side side, Cell cell) { change(side, cell, 1); }
  void open(Side side, Cell cell) { change(side, cell, -1); }

  // Before each search, the caller names the mover's pairs.
  void clearPairs() { pairCount_ = 0; }
  void addPair(Cell first, Cell second) {
    pairs_[pairCount_++] = {static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(second)};
  }

  // `mustBlock` is the cell of the opponent's one threat, if there is one. Each threat takes one of `nodes`.
  bool find(Side mover, Cell mustBlock, int moves, int& nodes);
  // The mover's threats in the win last found, from the fork back.
  [[nodiscard]] const std::vector<Cell>& threatsBackwards() const { return backwards_; }

 private:
  using Pair = std::array<std::uint8_t, 2>;

  struct Stage {
    int moves;
    Cell mustBlock;
    // How often the search may still turn from the last threat's pairs to older ones.
    int jumps;
    // The pairs from here on came with the last threat.
    int firstNew;
    // No two pairs before this one make a fork.
    int firstUnchecked;
  };

  static constexpr int kBitsPerCount = 16;
  static std::uint32_t unitOf(Side side) { return 1U << side * kBitsPerCount; }

  void change(Side side, Cell cell, int sign);
  [[nodiscard]] bool isLive(Pair pair) const { return (closures_[pair[0]] | closures_[pair[1]]) == 0; }
  // The last free cell of the line other than `taken`, and the one before it.
  [[nodiscard]] Pair gapsOf(int line, Cell taken) const;

  bool search(const Stage& stage);
  bool blocksWithThreat(const Stage& stage);
  bool hasFork(int firstUnchecked);
  bool threatens(Cell cell, Cell block, Stage next);

  const Geometry& geometry_;
  bool quick_;
  // For each line, how many of its cells are closed to each side.
  std::vector<std::uint32_t> counts_;
  // For each cell, to how many sides it is closed.
  std::array<std::uint8_t, kMaxCells> closures_{};
  // A pair stays in the list when one of its cells is taken.
  std::vector<Pair> pairs_;
  int pairCount_ = 0;
  // The threats that have failed at the stages on the way here.
  std::vector<Cell> failed_;
  std::array<bool, kMaxCells> hasFailed_{};
  Side mover_ = Attacker;
  int nodesLeft_ = 0;
  bool wantedJump_ = false;
  std::vector<Cell> backwards_;
};

}  // namespace vidlicka::lines

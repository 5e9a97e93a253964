#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "families/lines/solver/grid.hpp"
#include "search/budget.hpp"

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

// Looks for a win in which every move but the last is a threat, so that each reply is forced.
// What it finds is a proof. It may miss a win, so finding nothing proves nothing.
template <int Width>
class ThreatSearch {
 public:
  using Cells = Bits<Width>;
  using Mode = Thoroughness;

  ThreatSearch(Grid<Width>& grid, Budget& budget, Mode mode = Mode::Quick)
      : grid_(grid), budget_(budget), mode_(mode) {}

  // Whether `Mover`, moving now, wins with at most `moves` moves. It gives up after `nodeLimit` threats.
  template <Side Mover>
  bool wins(int moves, int nodeLimit) {
    const Cells completing = grid_.completing(Mover);
    if (completing.any()) {
      backwards_ = {completing.first()};
      zone_ = Cells::of(move());
      outerZone_ = {};
      return true;
    }
    budget_.spend(1);
    if (moves < 2) return false;
    Cells threats;
    Cells doubles;
    grid_.forEachLine(Mover, 2, [&](const Cells& gaps) {
      doubles |= threats & gaps;
      threats |= gaps;
    });
    if (threats.none()) return false;
    const Cells mustBlock = grid_.completing(otherThan(Mover));
    if (mustBlock.several() || (mustBlock - threats).any()) return false;
    for (const Cell cell : mustBlock.any() ? doubles& mustBlock : doubles) {
      if (playsOut<Mover>({&cell, 1})) return true;
    }
    if (moves == 2) return false;
    // The finder would skip every threat. On a narrow grid that is common, and quick to see.
    const bool maySkip = Width == kNarrow && mode_ == Mode::Quick && mustBlock.none();
    if (maySkip && (threats & grid_.gaps(Mover, 3)).none()) return false;

    ThreatFinder& finder = currentFinder(Mover);
    int nodesLeft = nodeLimit;
    const bool found = finder.find(Mover, mustBlock.any() ? mustBlock.first() : kNoCell, moves, nodesLeft);
    budget_.spend(nodeLimit - nodesLeft);
    return found && playsOut<Mover>(finder.threatsBackwards());
  }

  // The first move of the win last found.
  [[nodiscard]] Cell move() const { return backwards_.back(); }
  // All of it: both sides' moves in turn, up to the completed line.
  [[nodiscard]] std::vector<Cell> sequence() const { return {backwards_.rbegin(), backwards_.rend()}; }
  // That win still works after one more mark of the opponent's outside these cells: such a mark takes no
  // cell of the sequence, and at no point leaves the opponent one short of a line.
  [[nodiscard]] const Cells& zone() const { return zone_; }
  // It works after two more marks outside the zone as well, if at most one of them is on these cells.
  // Only for a grid that keeps zones.
  [[nodiscard]] Cells outerZone() const
    requires(Width == kWide)
  {
    return zone_ | outerZone_;
  }

 private:
  static Cell secondOf(Cells cells) {
    cells.removeFirst();
    return cells.first();
  }

  // Made on first use, and brought up to date by the cells that differ.
  ThreatFinder& currentFinder(Side mover) {
    if (!finder_) {
      finder_.emplace(grid_.geometry(), mode_);
      for (Cell cell = 0; cell < grid_.geometry().board().cellCount(); ++cell) {
        openInFinder_[Attacker].add(cell);
      }
      openInFinder_[Defender] = openInFinder_[Attacker];
    }
    for (const Side side : {Attacker, Defender}) {
      const Cells open = side == Attacker ? grid_.key().attackers : grid_.key().defenders;
      for (const Cell cell : openInFinder_[side] - open) {
        finder_->close(side, cell);
      }
      for (const Cell cell : open - openInFinder_[side]) {
        finder_->open(side, cell);
      }
      openInFinder_[side] = open;
    }
    finder_->clearPairs();
    grid_.forEachLine(mover, 2, [&](const Cells& gaps) { finder_->addPair(gaps.first(), secondOf(gaps)); });
    return *finder_;
  }

  // Whether these threats, from the last, end in a fork. If they do, this gathers the zones on the way back.
  template <Side Mover>
  bool playsOut(std::span<const Cell> threats) {
    constexpr Side kOpponent = otherThan(Mover);
    const Cell cell = threats.back();
    budget_.spend(1);
    grid_.play(Mover, cell);
    const Cells completing = grid_.completing(Mover);
    assert(completing.any() && grid_.completing(kOpponent).none());
    bool won = completing.several();
    if (won) {
      zone_ = {};
      outerZone_ = {};
      backwards_ = {secondOf(completing)};
    } else if (threats.size() > 1) {
      const Cell block = completing.first();
      grid_.play(kOpponent, block);
      won = playsOut<Mover>(threats.first(threats.size() - 1));
      grid_.undo(kOpponent, block);
    }
    if (won) {
      zone_ |= completing | Cells::of(cell) | grid_.gaps(kOpponent, 2);
      if (grid_.keepsZones()) outerZone_ |= grid_.gaps(kOpponent, 3);
      backwards_.push_back(completing.first());
      backwards_.push_back(cell);
    }
    grid_.undo(Mover, cell);
    return won;
  }

  Grid<Width>& grid_;
  Budget& budget_;
  Mode mode_;
  std::optional<ThreatFinder> finder_;
  std::array<Cells, 2> openInFinder_;
  std::vector<Cell> backwards_;
  Cells zone_;
  Cells outerZone_;
};

}  // namespace vidlicka::lines

#pragma once

#include <algorithm>
#include <array>
#include <tuple>
#include <vector>

#include "families/lines/position.hpp"
#include "families/lines/solver/transposition_table.hpp"
#include "rules/bits.hpp"

namespace vidlicka::lines {

// A search asks whether one player, the attacker, can win. The defender is content with a draw.
enum Side : std::uint8_t { Attacker, Defender };

constexpr Side otherThan(Side side) {
  return side == Attacker ? Defender : Attacker;
}

constexpr Cell kNoCell = -1;
constexpr int kNarrow = 1;
constexpr int kWide = kMaxCells / kWordBits;

// The board of a search. For each side and each number of missing marks it holds the set of lines that the
// side can still complete, one bit a line, so a move updates every line in a few vector instructions.
template <int Width>
class Grid {
 public:
  using Cells = Bits<Width>;

  // A narrow grid has fixed sizes, so its loops unroll.
  static bool fits(const Geometry& geometry) {
    return Width == kWide || (geometry.board().cellCount() <= kWordBits && geometry.k() <= kNarrowLevels &&
                              geometry.lines().size() <= kNarrowLineWords * kWordBits);
  }

  // The geometry must outlive the grid.
  explicit Grid(const Geometry& geometry)
      : geometry_(&geometry),
        k_(geometry.k()),
        lineWords_(static_cast<int>(geometry.lines().size()) / kWordBits + 1) {
    const int cellCount = geometry.board().cellCount();
    through_.resize(cellCount * lineWords());
    for (const Line* line : linesByRow(geometry)) {
      const size_t index = lines_.size();
      Cells& cells = lines_.emplace_back();
      for (const Cell cell : *line) {
        cells.add(cell);
        through_[cell * lineWords() + index / kWordBits] |= BitWord{1} << index % kWordBits;
      }
    }
    history_.resize((cellCount + 1) * frameWords());
  }

  void load(const LinePosition& position, Stone attacker) {
    const auto key = PositionKey<Cells>::of(position, attacker);
    open_ = {key.attackers, key.defenders};
    frame_ = history_.data();
    std::fill_n(frame_, frameWords(), 0);
    for (const Side side : {Attacker, Defender}) {
      for (int line = 0; line < lineCount(); ++line) {
        const int missing = gapsOf(line).count();
        if (missing == 0 || (lines_[line] - open_[side]).any()) continue;
        frame_[offsetOf(side, missing) + line / kWordBits] |= BitWord{1} << line % kWordBits;
      }
    }
  }

  // The move must not complete a line: searches stop one move short of that.
  void play(Side side, Cell cell) {
    const BitWord* __restrict through = &through_[cell * lineWords()];
    const BitWord* __restrict before = frame_;
    BitWord* __restrict after = frame_ + frameWords();
    for (int missing = 1; missing <= levels(); ++missing) {
      const int own = offsetOf(side, missing);
      const int other = offsetOf(otherThan(side), missing);
      for (int word = 0; word < lineWords(); ++word) {
        const BitWord promoted = missing < levels() ? before[own + lineWords() + word] & through[word] : 0;
        after[own + word] = (before[own + word] & ~through[word]) | promoted;
        after[other + word] = before[other + word] & ~through[word];
      }
    }
    frame_ += frameWords();
    open_[otherThan(side)].remove(cell);
  }

  void undo(Side side, Cell cell) {
    frame_ -= frameWords();
    open_[otherThan(side)].add(cell);
  }

  [[nodiscard]] const Geometry& geometry() const { return *geometry_; }
  [[nodiscard]] int k() const { return k_; }
  // Whether proofs have zones. With shorter lines or fewer cells, a zone soon covers the board.
  [[nodiscard]] bool keepsZones() const { return Width == kWide && k_ >= 5; }
  [[nodiscard]] int lineCount() const { return static_cast<int>(lines_.size()); }
  [[nodiscard]] Cells free() const { return open_[Attacker] & open_[Defender]; }
  // With the blocked cells.
  [[nodiscard]] int markCount() const { return geometry_->board().cellCount() - free().count(); }
  [[nodiscard]] PositionKey<Cells> key() const { return {open_[Attacker], open_[Defender]}; }
  [[nodiscard]] const Cells& cellsOf(int line) const { return lines_[line]; }
  [[nodiscard]] Cells gapsOf(int line) const { return lines_[line] & free(); }

  // Calls `visit` with the free cells of each line in which the side lacks exactly `missing` marks.
  template <typename Visit>
  void forEachLine(Side side, int missing, Visit visit) const {
    if (missing > levels()) return;
    for (int word = 0; word < lineWords(); ++word) {
      visitLines(word, frame_[offsetOf(side, missing) + word], visit);
    }
  }

  // The same for those in which it lacks at most `mostMissing`, with the lines of each row together and in
  // order.
  template <typename Visit>
  void forEachLineUpTo(Side side, int mostMissing, Visit visit) const {
    for (int word = 0; word < lineWords(); ++word) {
      BitWord set = 0;
      for (int missing = 1; missing <= std::min(mostMissing, levels()); ++missing) {
        set |= frame_[offsetOf(side, missing) + word];
      }
      visitLines(word, set, visit);
    }
  }

  [[nodiscard]] int countLines(Side side, int missing) const {
    if (missing > levels()) return 0;
    int count = 0;
    for (int word = 0; word < lineWords(); ++word) {
      count += std::popcount(frame_[offsetOf(side, missing) + word]);
    }
    return count;
  }

  [[nodiscard]] int countLinesThrough(Cell cell, Side side, int missing) const {
    if (missing > levels()) return 0;
    int count = 0;
    for (int word = 0; word < lineWords(); ++word) {
      count += std::popcount(frame_[offsetOf(side, missing) + word] & through_[cell * lineWords() + word]);
    }
    return count;
  }

  // The free cells of the lines in which the side lacks exactly `missing` marks.
  [[nodiscard]] Cells gaps(Side side, int missing) const {
    Cells all;
    forEachLine(side, missing, [&](const Cells& lineGaps) { all |= lineGaps; });
    return all;
  }

  [[nodiscard]] Cells gapsUpTo(Side side, int mostMissing) const {
    Cells all;
    forEachLineUpTo(side, mostMissing, [&](const Cells& lineGaps) { all |= lineGaps; });
    return all;
  }

  void listLines(Side side, std::vector<Cells>& lines) const {
    lines.clear();
    forEachLineUpTo(side, k_, [&](const Cells& lineGaps) { lines.push_back(lineGaps); });
  }

  // The free cells of both sides' lines. Any other move is as good as a pass.
  [[nodiscard]] Cells liveCells(int mostMissing = kMaxCells) const {
    return gapsUpTo(Attacker, mostMissing) | gapsUpTo(Defender, mostMissing);
  }

  [[nodiscard]] Cells completing(Side side) const { return gaps(side, 1); }

 private:
  static constexpr int kNarrowLevels = 5;
  static constexpr int kNarrowLineWords = 2;

  static std::vector<const Line*> linesByRow(const Geometry& geometry) {
    std::vector<const Line*> lines;
    lines.reserve(geometry.lines().size());
    for (const Line& line : geometry.lines()) {
      lines.push_back(&line);
    }
    if (geometry.k() < 2 || geometry.k() >= std::ranges::max(geometry.board().sides())) return lines;
    std::ranges::sort(lines, {}, [](const Line* line) {
      const int stride = (*line)[1] - line->front();
      return std::tuple(stride, line->front() % stride, line->front());
    });
    return lines;
  }

  [[nodiscard]] int levels() const { return Width == kNarrow ? kNarrowLevels : k_; }
  [[nodiscard]] int lineWords() const { return Width == kNarrow ? kNarrowLineWords : lineWords_; }
  [[nodiscard]] int frameWords() const { return 2 * levels() * lineWords(); }
  [[nodiscard]] int offsetOf(Side side, int missing) const {
    return (side * levels() + missing - 1) * lineWords();
  }

  template <typename Visit>
  void visitLines(int word, BitWord set, Visit& visit) const {
    for (; set != 0; set &= set - 1) {
      visit(gapsOf(word * kWordBits + std::countr_zero(set)));
    }
  }

  const Geometry* geometry_;
  int k_;
  int lineWords_;
  std::vector<Cells> lines_;
  // For each cell, the set of lines through it.
  std::vector<BitWord> through_;
  // The sets of lines after each move so far; `frame_` points at the latest.
  std::vector<BitWord> history_;
  BitWord* frame_ = nullptr;
  // The cells that are free or hold the side's own mark.
  std::array<Cells, 2> open_;
};

}  // namespace vidlicka::lines

#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

#include "families/place/solver/nimber_search.hpp"

namespace vidlicka::place {

using LongWord = unsigned __int128;

// Where the squares of a region lie in a word. One bit is left empty after each row, so that a shift by one
// never joins two rows:
//
//     8  9 10  .
//     4  5  6  .
//     0  1  2  .
struct DominoLayout {
  int rows = 0;
  int columns = 0;
  std::vector<std::pair<Cell, int>> bits;
};

// Regions for dominoes, as bitboards.
template <typename Mask>
class DominoShapes {
 public:
  // A square with one neighbour is a dead end: all that it does is let that neighbour be taken alone. So dead
  // ends are dropped, and their neighbours marked, whichever way they pointed and however many there were.
  struct Part {
    Mask squares = 0;
    Mask takenAlone = 0;
  };

  static constexpr int kKeyWords = 2 * sizeof(Mask) / sizeof(std::uint64_t);
  static constexpr int kTablePercent = 60;
  static constexpr int kBatches = 4;

  struct Memo {
    Candidates candidates;
  };

  explicit DominoShapes(DominoLayout layout) : bits_(std::move(layout.bits)), stride_(layout.columns + 1) {
    for (int row = 0; row < layout.rows; ++row) {
      firstColumn_ |= Mask{1} << row * stride_;
      for (int column = 0; column < layout.columns; ++column) {
        const int offCentre =
            3 * std::abs(row - (layout.rows - 1) / 2) + std::abs(column - (layout.columns - 1) / 2);
        const int weight = std::max(0, kMostWeight - offCentre);
        batches_[std::min(kBatches - 1, std::max(0, offCentre - 2) / 3)] |= Mask{1}
                                                                            << (row * stride_ + column);
        for (size_t digit = 0; digit < weights_.size(); ++digit) {
          weights_[digit] |= static_cast<Mask>(weight >> digit & 1) << (row * stride_ + column);
        }
      }
    }
  }

  [[nodiscard]] Part partOf(const grid::CellSet& free) const {
    Part part;
    for (const auto& [cell, bit] : bits_) {
      if (free.has(cell)) part.squares |= Mask{1} << bit;
    }
    return part;
  }

  static int sizeOf(const Part& region) { return count(region.squares); }

  // Squares near the middle count most. Moves there cut the board in two, and since every search prefers the
  // same squares, they keep meeting positions that are already known.
  [[nodiscard]] int costOf(const Part& region) const {
    const Mask squares = region.squares;
    int cost = 10 * (count(squares & squares >> 1) + count(squares & squares >> stride_)) +
               5 * count(region.takenAlone) - 10 * count(squares);
    for (size_t digit = 0; digit < weights_.size(); ++digit) {
      cost += 3 * (count(squares & weights_[digit]) << digit);
    }
    return cost;
  }

  // The least of its four images, moved down to the first bit.
  [[nodiscard]] Bits<kKeyWords> keyOf(const Part& region) const {
    const Part mirrored = mirror(region);
    const Part least = lesser(lesser(lowered(region), lowered(turned(region))),
                              lesser(lowered(mirrored), lowered(turned(mirrored))));
    return std::bit_cast<Bits<kKeyWords>>(least);
  }

  template <typename Visit>
  void forEachMove(const Part& region, int batch, const Visit& visit) const {
    // A lone square is a domino whose halves are no distance apart.
    const Mask squares = region.squares;
    const std::array<std::pair<Mask, int>, 3> kinds{
        {{region.takenAlone, 0}, {squares & squares >> 1, 1}, {squares & squares >> stride_, stride_}}};
    for (const auto& [firstHalves, distance] : kinds) {
      for (Mask rest = firstHalves & batches_[batch]; rest != 0; rest &= rest - 1) {
        const Mask half = rest & -rest;
        const Mask kept = ~(half | half << distance);
        visit(Part{squares & kept, region.takenAlone & kept});
      }
    }
  }

  template <typename Visit>
  [[nodiscard]] int split(const Part& part, const Visit& visit) const {
    const Mask left = part.squares << 1;
    const Mask right = part.squares >> 1;
    const Mask below = part.squares << stride_;
    const Mask above = part.squares >> stride_;
    const Mask twoNeighbours = (left & right) | (below & above) | ((left | right) & (below | above));
    const Mask dropped = part.squares & ~twoNeighbours & ~part.takenAlone;
    const Mask besideDropped = neighboursOf(dropped);
    Mask squares = part.squares & ~dropped;
    const Mask takenAlone = (part.takenAlone | besideDropped) & squares;
    // Two dead ends that face each other are one move, and so is a marked square that is left alone.
    const Mask alone = squares & ~neighboursOf(squares);
    const int singles = count(dropped & besideDropped) / 2 + count(alone);
    squares &= ~alone;
    while (squares != 0) {
      const Mask region = flood(squares);
      squares &= ~region;
      visit(Part{region, takenAlone & region});
    }
    return singles & 1;
  }

  // A region that a half turn leaves as it is, with no move that meets its own image, is lost to the mirror.
  [[nodiscard]] Memo recall(const Part& region) const {
    const Part low = lowered(region);
    const Part image = lowered(turned(region));
    if (low.squares != image.squares || low.takenAlone != image.takenAlone) return {kAnyNumber};
    const int last = kBits - 1 - __builtin_clzg(low.squares);
    const auto meetsImage = [&](int distance) {
      return last >= distance && (last - distance) % 2 == 0 &&
             (low.squares >> (last - distance) / 2 & 1) != 0;
    };
    return {meetsImage(0) || meetsImage(1) || meetsImage(stride_) ? kAnyNumber : 1};
  }

  static void remember(const Memo& /*memo*/, Candidates /*candidates*/) {}

 private:
  static constexpr int kBits = 8 * sizeof(Mask);
  static constexpr int kMostWeight = 15;

  static int count(Mask squares) { return __builtin_popcountg(squares); }

  // Both words of a Part, for the processor to work on together.
  using Both [[gnu::vector_size(2 * sizeof(Mask))]] = Mask;

  static Part turned(const Part& part) {
    const Both reversed = __builtin_elementwise_bitreverse(Both{part.squares, part.takenAlone});
    return {reversed[0], reversed[1]};
  }

  static Part lowered(const Part& part) {
    const int shift = __builtin_ctzg(part.squares);
    return {part.squares >> shift, part.takenAlone >> shift};
  }

  // Any fixed order will do, and this one needs no branch.
  static Part lesser(const Part& one, const Part& other) {
    const Mask choice =
        -static_cast<Mask>(one.squares + 3 * one.takenAlone < other.squares + 3 * other.takenAlone);
    return {(one.squares & choice) | (other.squares & ~choice),
            (one.takenAlone & choice) | (other.takenAlone & ~choice)};
  }

  // Left and right change places.
  [[nodiscard]] Part mirror(const Part& part) const {
    Both both{part.squares, part.takenAlone};
    Mask column = firstColumn_;
    for (int distance = stride_ - 2; distance > 0; distance -= 2, column <<= 1) {
      const Both differences = (both ^ both >> distance) & column;
      both ^= differences | differences << distance;
    }
    return {both[0], both[1]};
  }

  [[nodiscard]] Mask neighboursOf(Mask squares) const {
    return squares << 1 | squares >> 1 | squares << stride_ | squares >> stride_;
  }

  // The squares that are joined to the first.
  [[nodiscard]] Mask flood(Mask squares) const {
    const auto spread = [&](Mask reached) { return (reached | neighboursOf(reached)) & squares; };
    Mask reached = spread(spread(squares & -squares));
    while (true) {
      const Mask before = spread(spread(spread(reached)));
      reached = spread(before);
      if (reached == before || reached == squares) return reached;
    }
  }

  std::vector<std::pair<Cell, int>> bits_;
  int stride_;
  Mask firstColumn_ = 0;
  // The binary digits of each square's weight.
  std::array<Mask, 4> weights_{};
  // The squares, from the middle outwards.
  std::array<Mask, kBatches> batches_{};
};

}  // namespace vidlicka::place

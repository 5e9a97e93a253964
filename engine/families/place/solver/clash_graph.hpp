#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "families/place/rules.hpp"
#include "search/proof_table.hpp"

namespace vidlicka::place {

// Any placing game, without its board: some moves, and which of them rule each other out. A position is the
// set of moves that are still legal.
template <int kWords>
class ClashGraph {
 public:
  using Set = Bits<kWords>;

  ClashGraph(const PlaceRules& rules, std::vector<Placement> moves)
      : rules_(rules), moves_(std::move(moves)) {
    const grid::CellSet open = rules.setup().terrain.openCells();
    const Set all = movesIn(open);
    clashes_.reserve(moves_.size());
    for (const Placement move : moves_) {
      clashes_.push_back(all - movesIn(rules.without(open, move)));
    }
  }

  [[nodiscard]] Placement move(int index) const { return moves_[index]; }
  // The move itself is among them.
  [[nodiscard]] const Set& clashesOf(int move) const { return clashes_[move]; }

  [[nodiscard]] Set movesIn(const grid::CellSet& free) const {
    Set legal;
    for (int index = 0; index < std::ssize(moves_); ++index) {
      const auto isFree = [&](int offset) { return free.has(moves_[index].corner + offset); };
      if (std::ranges::all_of(rules_.offsetsOf(moves_[index].shape), isFree)) legal.add(index);
    }
    return legal;
  }

  // The moves that are linked to the first of these by clashes.
  [[nodiscard]] Set firstRegionOf(const Set& moves) const {
    return reachableIn(moves, Set::of(moves.first()), clashes_);
  }

  // The graph written out in full, with the `marked` moves told apart. Equal forms are therefore the same
  // game. The converse nearly holds, since the moves are numbered by how they clash and not by where they
  // are.
  [[nodiscard]] std::string formOf(const Set& moves, const Set& marked) {
    numberByStructure(moves, marked);
    std::string form;
    for (int position = 0; position < std::ssize(order_); ++position) {
      // A row has a bit for the mark, and one for each earlier move, from the nearest back to the last that
      // clashes.
      std::array<std::uint8_t, Set::kCapacity / 8> row{};
      row[0] = marked.has(order_[position]) ? 1 : 0;
      int length = 1;
      (clashes_[order_[position]] & moves).forEach([&](int other) {
        const int back = position - positions_[other];
        if (back <= 0) return;
        row[back / 8] |= 1 << back % 8;
        length = std::max(length, back / 8 + 1);
      });
      form.push_back(static_cast<char>(length));
      form.append(row.begin(), row.begin() + length);
    }
    return form;
  }

 private:
  using Colours = std::array<std::uint64_t, Set::kCapacity>;

  // Each move gets a colour from its surroundings. Then the one with the highest colour is numbered, again
  // and again, and each time its neighbours are raised, which also settles ties between moves that look
  // alike.
  void numberByStructure(const Set& moves, const Set& marked) {
    constexpr int kNeighbourRank = 54;
    Colours& colours = colours_[0];
    moves.forEach([&](int move) {
      colours[move] = grid::mixBits(2 * (clashes_[move] & moves).count() + (marked.has(move) ? 1 : 0));
    });
    refine(moves, colours, colours_[1]);
    refine(moves, colours_[1], colours);
    order_.clear();
    moves.forEach([&](int move) {
      order_.push_back(move);
      colours[move] >>= 64 - kNeighbourRank / 2;
    });
    Set waiting = moves;
    for (auto next = order_.begin(); next != order_.end(); ++next) {
      std::iter_swap(
          next, std::ranges::max_element(next, order_.end(), {}, [&](int move) { return colours[move]; }));
      const int position = static_cast<int>(next - order_.begin());
      positions_[*next] = position;
      waiting.remove(*next);
      const std::uint64_t raise = (std::uint64_t{1} << kNeighbourRank) + (grid::mixBits(position + 1) >> 20);
      (clashes_[*next] & waiting).forEach([&](int move) { colours[move] += raise; });
    }
  }

  void refine(const Set& moves, const Colours& from, Colours& to) const {
    moves.forEach([&](int move) {
      std::uint64_t sum = 2 * from[move];
      (clashes_[move] & moves).forEach([&](int other) { sum += from[other]; });
      to[move] = grid::mixBits(sum);
    });
  }

  const PlaceRules& rules_;
  std::vector<Placement> moves_;
  std::vector<Set> clashes_;
  // Room for `formOf`.
  std::array<Colours, 2> colours_{};
  std::array<int, Set::kCapacity> positions_{};
  std::vector<int> order_;
};

}  // namespace vidlicka::place

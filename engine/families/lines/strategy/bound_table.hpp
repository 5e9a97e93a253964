#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "families/lines/strategy/search_board.hpp"

namespace vidlicka::lines::checking {

// A positive number for each of some positions. The key is both players' marks in full, so none collide.
class BoundTable {
 public:
  BoundTable(const Board& board, size_t memoryBytes);

  // 0 for a position that was never stored.
  [[nodiscard]] int find(const SearchBoard& board) const;
  // False if the memory is used up.
  [[nodiscard]] bool store(const SearchBoard& board, int bound);

 private:
  using Key = std::array<std::uint64_t, 2 * kMaxCells / kWordBits>;
  static constexpr size_t kFirstSlots = 256;

  [[nodiscard]] Key keyOf(const SearchBoard& board) const;
  // Where in `words_` the key's slot starts, or the empty one that it would take.
  [[nodiscard]] size_t slotOf(const std::uint64_t* key) const;
  bool grow();

  size_t keyWords_;
  size_t memoryBytes_;
  // A slot is a key's words and then its bound. There is a power of two of them.
  std::vector<std::uint64_t> words_;
  size_t slots_ = kFirstSlots;
  size_t used_ = 0;
};

}  // namespace vidlicka::lines::checking

#include "families/lines/strategy/bound_table.hpp"

#include <algorithm>

namespace vidlicka::lines::checking {

BoundTable::BoundTable(const Board& board, size_t memoryBytes)
    : keyWords_(2 * ((board.cellCount() + kWordBits - 1) / kWordBits)),
      memoryBytes_(memoryBytes),
      words_((keyWords_ + 1) * kFirstSlots) {}

int BoundTable::find(const SearchBoard& board) const {
  return static_cast<int>(words_[slotOf(keyOf(board).data()) + keyWords_]);
}

bool BoundTable::store(const SearchBoard& board, int bound) {
  if (used_ >= slots_ / 4 * 3 && !grow()) return false;
  const Key key = keyOf(board);
  std::uint64_t* slot = &words_[slotOf(key.data())];
  if (slot[keyWords_] == 0) ++used_;
  std::copy_n(key.data(), keyWords_, slot);
  slot[keyWords_] = bound;
  return true;
}

BoundTable::Key BoundTable::keyOf(const SearchBoard& board) const {
  Key key{};
  for (size_t index = 0; index < keyWords_; ++index) {
    key[index] = board.marks(index % 2 == 0 ? Stone::O : Stone::X).words[index / 2];
  }
  return key;
}

size_t BoundTable::slotOf(const std::uint64_t* key) const {
  constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  std::uint64_t hash = 0;
  for (size_t index = 0; index < keyWords_; ++index) {
    hash ^= key[index];
    hash = (hash ^ hash >> 32) * kGoldenRatio;
  }
  for (size_t index = hash >> 32;; ++index) {
    const size_t slot = (index & (slots_ - 1)) * (keyWords_ + 1);
    if (words_[slot + keyWords_] == 0 || std::equal(key, key + keyWords_, &words_[slot])) return slot;
  }
}

bool BoundTable::grow() {
  // The old table and the new one are both held while the entries move.
  if (words_.size() > memoryBytes_ / sizeof(std::uint64_t) / 3) return false;
  std::vector<std::uint64_t> old(2 * words_.size());
  old.swap(words_);
  slots_ *= 2;
  for (size_t slot = 0; slot < old.size(); slot += keyWords_ + 1) {
    if (old[slot + keyWords_] != 0) std::copy_n(&old[slot], keyWords_ + 1, &words_[slotOf(&old[slot])]);
  }
  return true;
}

}  // namespace vidlicka::lines::checking

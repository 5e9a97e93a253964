#include "search/key_table.hpp"

#include <algorithm>
#include <utility>

namespace vidlicka {
namespace {

constexpr size_t kFirstWords = 4096;
// A byte for every key is worth so many times the memory of the present slots, up to so many bits.
constexpr size_t kDirectBytesPerWord = 64;
constexpr int kMostDirectKeyBits = 26;

}  // namespace

KeyTable::KeyTable(int bits) : bits_(bits), isWide_(bits > StateKey::kBitsPerWord) {
  grow();
}

bool KeyTable::becomesDirect() const {
  return bits_ <= kMostDirectKeyBits &&
         size_t{1} << bits_ <= kDirectBytesPerWord * std::max(kFirstWords, slots_.size());
}

void KeyTable::store(StateKey key, Mark mark) {
  if (isDirect()) {
    size_ += std::exchange(direct_[key.low], mark) == 0;
    return;
  }
  const size_t slot = slotOf(key);
  size_ += slots_[slot] == 0;
  slots_[slot] = std::uint64_t{mark} << StateKey::kBitsPerWord | key.low;
  if (isWide_) slots_[slot + 1] = key.high;
}

void KeyTable::set(StateKey key, Mark mark) {
  store(key, mark);
  if (size_ > capacity_) grow();
}

void KeyTable::grow() {
  if (becomesDirect()) direct_.resize(size_t{1} << bits_);
  const size_t words = isDirect() ? 0 : std::max(kFirstWords, 2 * slots_.size());
  const std::vector<std::uint64_t> old = std::exchange(slots_, std::vector<std::uint64_t>(words));
  capacity_ = isDirect() ? SIZE_MAX : (words >> isWide_) / 3 * 2;
  size_ = 0;
  for (size_t slot = 0; slot < old.size(); slot += 1 + isWide_) {
    if (old[slot] == 0) continue;
    store({old[slot] & kKeyMask, isWide_ ? old[slot + 1] : 0}, old[slot] >> StateKey::kBitsPerWord);
  }
}

size_t KeyTable::bytes() const {
  const size_t held = direct_.size() + sizeof(std::uint64_t) * slots_.size();
  if (size_ < capacity_ - 1) return held;
  return held + (becomesDirect() ? size_t{1} << bits_ : 2 * held);
}

}  // namespace vidlicka

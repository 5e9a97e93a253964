#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace vidlicka::automata {

// Numbers distinct lists from 0, in the order in which they first come: the states of an automaton in the
// making. Unlike a standard map, it allocates nothing for a list.
class Numbering {
 public:
  using Item = std::uint32_t;
  using List = std::span<const Item>;

  std::uint32_t numberOf(List list) {
    if (2 * size() >= slots_.size()) grow();
    std::uint32_t& slot = slotOf(list);
    if (slot == kFree) {
      slot = static_cast<std::uint32_t>(size());
      items_.insert(items_.end(), list.begin(), list.end());
      ends_.push_back(items_.size());
    }
    return slot;
  }

  [[nodiscard]] size_t size() const { return ends_.size() - 1; }
  // It lasts until the next new list.
  [[nodiscard]] List operator[](size_t number) const {
    return List(items_).subspan(ends_[number], ends_[number + 1] - ends_[number]);
  }

 private:
  static constexpr std::uint32_t kFree = UINT32_MAX;

  std::uint32_t& slotOf(List list) {
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    std::uint64_t hash = 1;
    for (const Item item : list) {
      hash = (hash + item) * kGoldenRatio;
    }
    for (auto place = static_cast<size_t>(hash >> 40);; ++place) {
      std::uint32_t& slot = slots_[place & (slots_.size() - 1)];
      if (slot == kFree || std::ranges::equal((*this)[slot], list)) return slot;
    }
  }

  void grow() {
    slots_.assign(std::max<size_t>(32, 4 * slots_.size()), kFree);
    for (std::uint32_t number = 0; number < size(); ++number) {
      slotOf((*this)[number]) = number;
    }
  }

  std::vector<Item> items_;
  std::vector<size_t> ends_{0};
  std::vector<std::uint32_t> slots_;
};

}  // namespace vidlicka::automata

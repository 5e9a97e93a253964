#include "families/heaps/solver/heap_numbers.hpp"

#include <algorithm>
#include <utility>

#include "families/heaps/solver/number_table.hpp"
#include "game/shared_values.hpp"

namespace vidlicka::heaps {
namespace {

// "Take from a to b", which includes Nim. The numbers rise by one every a sizes, and start again after a + b.
class RangeNumbers final : public HeapNumbers {
 public:
  explicit RangeNumbers(Interval range) : range_(range) {}

  Number numberOf(Number size) const override { return size % length() / range_.first; }

  // The amounts that work form an interval, so one of these is among them if any is allowed.
  std::optional<HeapMove> moveTo(Number size, Number number) const override {
    const Number most = std::min(range_.last, size);
    for (const Number amount : {(size - number * range_.first) % length(), most, range_.first}) {
      const bool isAllowed = amount >= range_.first && amount <= most;
      if (isAllowed && numberOf(size - amount) == number) return HeapMove{HeapMove::Kind::Take, amount};
    }
    return std::nullopt;
  }

  std::optional<Period> period() const override {
    return range_.last < kLargestHeap ? std::optional(Period{0, length()}) : std::nullopt;
  }

 private:
  [[nodiscard]] Number length() const { return range_.first + range_.last; }

  Interval range_;
};

// Lasker's Nim: take any number, or split. The numbers are the sizes, with 4k + 3 and 4k + 4 swapped.
class LaskerNumbers final : public HeapNumbers {
 public:
  Number numberOf(Number size) const override {
    if (size % 4 == 3) return size + 1;
    return size % 4 == 0 && size > 0 ? size - 1 : size;
  }

  std::optional<HeapMove> moveTo(Number size, Number number) const override {
    // The swap is its own inverse.
    const Number left = numberOf(number);
    if (left < size) return HeapMove{HeapMove::Kind::Take, size - left};
    if (size >= 2 && (1 ^ numberOf(size - 1)) == number) return HeapMove{HeapMove::Kind::Split, 1};
    return std::nullopt;
  }
};

std::shared_ptr<HeapNumbers> make(const Amounts& take, Splitting split) {
  if (split == Splitting::None && take.ranges().size() == 1)
    return std::make_shared<RangeNumbers>(take.ranges().front());
  if (split == Splitting::Any && take.isAny()) return std::make_shared<LaskerNumbers>();
  return std::make_shared<NumberTable>(Terms{take, split});
}

}  // namespace

std::shared_ptr<HeapNumbers> HeapNumbers::of(const Terms& terms, Number largestHeap) {
  // An amount that no heap allows would only put the period out of reach.
  std::vector<Interval> usable = terms.take.ranges();
  std::erase_if(usable,
                [&](const Interval& range) { return range.first > std::max(largestHeap, kAlwaysCounted); });
  return sharedValue<HeapNumbers>(std::pair(Amounts(std::move(usable)), terms.split),
                                  [](const auto& key) { return make(key.first, key.second); });
}

}  // namespace vidlicka::heaps

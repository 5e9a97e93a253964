#include "families/heaps/terms.hpp"

#include <algorithm>

namespace vidlicka::heaps {

Amounts::Amounts(std::vector<Interval> ranges) {
  std::ranges::sort(ranges, {}, &Interval::first);
  for (const Interval& range : ranges) {
    if (empty() || range.first > largest() + 1) {
      ranges_.push_back(range);
    } else {
      ranges_.back().last = std::max(largest(), range.last);
    }
  }
}

std::optional<Number> Amounts::nextAfter(Number amount) const {
  const auto range = std::ranges::upper_bound(ranges_, amount, {}, &Interval::last);
  if (range == ranges_.end()) return std::nullopt;
  return std::max(range->first, amount + 1);
}

Amounts Amounts::upTo(Number size) const {
  Amounts allowed;
  for (const auto [first, last] : ranges_) {
    if (first <= size) allowed.ranges_.push_back({first, std::min(last, size)});
  }
  return allowed;
}

Number Amounts::count() const {
  Number all = 0;
  for (const auto [first, last] : ranges_) {
    all += last - first + 1;
  }
  return all;
}

Number Amounts::at(Number index) const {
  for (const auto [first, last] : ranges_) {
    if (index <= last - first) return first + index;
    index -= last - first + 1;
  }
  return 0;
}

Number Terms::mostSplitOff(Number size) const {
  if (split == Splitting::None) return 0;
  return split == Splitting::Any ? size / 2 : (size - 1) / 2;
}

bool Terms::canMove(Number size) const {
  return mostSplitOff(size) > 0 || (!take.empty() && take.ranges().front().first <= size);
}

bool Terms::allows(const HeapMove& move, Number size) const {
  if (move.amount < 1) return false;
  if (move.kind == HeapMove::Kind::Split) return move.amount <= mostSplitOff(size);
  return move.amount <= size && take.contains(move.amount);
}

}  // namespace vidlicka::heaps

#include "families/heaps/solver/heap_numbers.hpp"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "game/shared_values.hpp"
#include "search/budget.hpp"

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

// The least distance at which the last `window` numbers have come before. It is Knuth, Morris and Pratt's
// search, run from the end.
std::optional<size_t> lastRepeat(std::span<const std::uint32_t> numbers, size_t window) {
  const auto fromEnd = [&](size_t index) { return numbers[numbers.size() - 1 - index]; };
  std::vector<std::uint32_t> border(window);
  size_t matched = 0;
  for (size_t index = 1; index < numbers.size(); ++index) {
    while (matched > 0 && fromEnd(index) != fromEnd(matched)) {
      matched = border[matched - 1];
    }
    if (fromEnd(index) == fromEnd(matched)) ++matched;
    if (index < window) border[index] = matched;
    if (matched == window) return index + 1 - window;
  }
  return std::nullopt;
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

std::optional<Period> provenPeriod(std::span<const std::uint32_t> numbers, const Terms& terms) {
  const auto count = static_cast<Number>(numbers.size());
  const Number reach = std::max<Number>(terms.take.largest(), 1);
  if (terms.split == Splitting::Unequal || reach >= count / 2) return std::nullopt;
  // Without splits, a number depends only on the `reach` before it, so a window that repeats once repeats for
  // ever.
  const bool splits = terms.split == Splitting::Any;
  const std::optional<size_t> length = lastRepeat(numbers, splits ? count / 2 : reach);
  if (!length) return std::nullopt;
  Period period{count - static_cast<Number>(*length), static_cast<Number>(*length)};
  while (period.start > 0 && numbers[period.start - 1] == numbers[period.start - 1 + period.length]) {
    --period.start;
  }
  // Guy and Smith: past this size, the larger part of any split lies a whole period beyond the start.
  if (splits && count <= 2 * (period.start + 1 + period.length) + reach) return std::nullopt;
  return period;
}

NumberTable::NumberTable(Terms terms) : terms_(std::move(terms)) {
  constexpr Number kShortRange = 4;
  for (const Interval& range : terms_.take.ranges()) {
    if (range.last - range.first >= kShortRange) {
      windows_.push_back(range);
      continue;
    }
    for (Number amount = range.first; amount <= range.last; ++amount) {
      singles_.push_back(amount);
    }
  }
  makeRoomFor(1);
}

// The XOR of two numbers so far stays in the lower half, so the upper half always has one that is not
// reached.
void NumberTable::makeRoomFor(Entry number) {
  const size_t room = 2 * std::bit_ceil(size_t{number} + 1);
  if (room <= seenAt_.size()) return;
  seenAt_.resize(room);
  counts_.resize(room);
  inRanges_.resize(room);
}

std::int64_t NumberTable::slideRanges(size_t size) {
  for (const auto [first, last] : windows_) {
    if (first > static_cast<Number>(size)) break;
    const Entry entering = numbers_[size - first];
    ++counts_[entering];
    inRanges_[entering] = 1;
    if (last >= static_cast<Number>(size)) continue;
    const Entry leaving = numbers_[size - last - 1];
    if (--counts_[leaving] == 0) inRanges_[leaving] = 0;
  }
  return static_cast<std::int64_t>(windows_.size());
}

bool NumberTable::isRare(Entry number) const {
  return std::popcount(number & mask_) % 2 == 0;
}

// A split gives a common number only if one part's is rare, so the few rare sizes settle all the common
// numbers. The other splits are tried only until every rare number below the first free common one has been
// seen.
std::int64_t NumberTable::markSplits(size_t size) {
  const auto most = static_cast<size_t>(terms_.mostSplitOff(static_cast<Number>(size)));
  for (const Entry part : rareSizes_) {
    if (std::min<size_t>(part, size - part) <= most) seenAt_[numbers_[part] ^ numbers_[size - part]] = stamp_;
  }
  Entry bound = 0;
  int missing = 0;
  for (; bound < seenAt_.size() && (isRare(bound) || isReached(bound)); ++bound) {
    missing += isReached(bound) ? 0 : 1;
  }
  size_t part = 1;
  for (; part <= most && missing > 0; ++part) {
    const Entry number = numbers_[part] ^ numbers_[size - part];
    if (isReached(number)) continue;
    seenAt_[number] = stamp_;
    missing -= number < bound ? 1 : 0;
  }
  return static_cast<std::int64_t>(rareSizes_.size() + bound + part);
}

void NumberTable::chooseMask() {
  constexpr size_t kMostMasks = 1024;
  const size_t masks = seenAt_.size() / 2;
  if (masks > kMostMasks) return;
  std::vector<size_t> counts(masks);
  for (const Entry number : numbers_) {
    ++counts[number];
  }
  std::pair<size_t, Entry> fewest{numbers_.size() / 4, 0};
  for (mask_ = 1; mask_ < masks; ++mask_) {
    size_t rare = 0;
    for (Entry number = 0; number < masks; ++number) {
      rare += isRare(number) ? counts[number] : 0;
    }
    fewest = std::min(fewest, {rare, mask_});
  }
  mask_ = fewest.second;
  rareSizes_.clear();
  for (Entry size = 1; mask_ != 0 && size < numbers_.size(); ++size) {
    if (isRare(numbers_[size])) rareSizes_.push_back(size);
  }
}

// Kept apart, so that its loops have the registers to themselves.
[[gnu::noinline]] std::int64_t NumberTable::addNext() {
  const size_t size = numbers_.size();
  const Entry stamp = ++stamp_;
  std::int64_t work = slideRanges(size);
  const Entry* end = numbers_.data() + size;
  for (const Number amount : singles_) {
    if (amount > static_cast<Number>(size)) break;
    seenAt_[end[-amount]] = stamp;
  }
  if (terms_.split != Splitting::None) work += markSplits(size);

  auto number = static_cast<Entry>(std::ranges::find(inRanges_, 0) - inRanges_.begin());
  while (isReached(number)) {
    ++number;
  }
  makeRoomFor(number);
  numbers_.push_back(number);
  if (mask_ != 0 && isRare(number)) rareSizes_.push_back(size);
  return work + static_cast<std::int64_t>(singles_.size()) + number / 8 + 1;
}

std::expected<void, StopReason> NumberTable::reach(Number size, const SearchLimits& limits) {
  constexpr std::int64_t kWorkPerStep = 16;
  // The table doubles as it grows, and looking for the period may need as much again.
  constexpr size_t kBytesPerSize = 4 * sizeof(Entry);
  Budget budget = Budget::forQuickSteps(limits);
  while (!period_ && static_cast<Number>(numbers_.size()) <= size) {
    if (budget.expired()) return std::unexpected(budget.reason());
    if (numbers_.size() > limits.memoryBytes / kBytesPerSize) return std::unexpected(StopReason::Memory);
    budget.spend(1 + addNext() / kWorkPerStep);
    if (numbers_.size() == nextCheck_) {
      nextCheck_ *= 2;
      period_ = provenPeriod(numbers_, terms_);
      if (terms_.split != Splitting::None) chooseMask();
    }
  }
  return {};
}

Number NumberTable::numberOf(Number size) const {
  if (size < static_cast<Number>(numbers_.size())) return numbers_[size];
  return numbers_[period_->start + (size - period_->start) % period_->length];
}

// With a period, no amount is larger than the table, and larger parts only repeat smaller ones.
std::optional<HeapMove> NumberTable::moveTo(Number size, Number number) const {
  for (auto amount = terms_.take.nextAfter(0); amount && *amount <= size;
       amount = terms_.take.nextAfter(*amount)) {
    if (numberOf(size - *amount) == number) return HeapMove{HeapMove::Kind::Take, *amount};
  }
  const Number most = std::min(terms_.mostSplitOff(size), static_cast<Number>(numbers_.size()));
  for (Number part = 1; part <= most; ++part) {
    if ((numberOf(part) ^ numberOf(size - part)) == number) return HeapMove{HeapMove::Kind::Split, part};
  }
  return std::nullopt;
}

}  // namespace vidlicka::heaps

#pragma once

#include <cstdint>
#include <expected>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/search.hpp"
#include "families/heaps/rules.hpp"

namespace vidlicka::heaps {

// From `start` on, a heap has the same number as one that is `length` larger.
struct Period {
  Number start = 0;
  Number length = 0;
};

// The Grundy number of one heap by itself. docs/solvers.md has the proofs.
class HeapNumbers {
 public:
  // Amounts above both this and the largest heap are left out.
  static constexpr Number kAlwaysCounted = 10000;

  // All the games with these terms share one.
  static std::shared_ptr<HeapNumbers> of(const Terms& terms, Number largestHeap);

  virtual ~HeapNumbers() = default;

  // Works out the numbers up to this size. It says why if the limits do not allow that.
  virtual std::expected<void, StopReason> reach(Number /*size*/, const SearchLimits& /*limits*/) {
    return {};
  }
  // These two are for a size that has been reached.
  [[nodiscard]] virtual Number numberOf(Number size) const = 0;
  // A move after which the heap, or its two parts together, have this number.
  [[nodiscard]] virtual std::optional<HeapMove> moveTo(Number size, Number number) const = 0;
  // Empty until one is proved.
  [[nodiscard]] virtual std::optional<Period> period() const { return std::nullopt; }
};

// The period of a game's Grundy numbers, if these first ones are enough to prove it for all sizes.
std::optional<Period> provenPeriod(std::span<const std::uint32_t> numbers, const Terms& terms);

// Grundy numbers worked out size by size, until they are proved to repeat.
class NumberTable final : public HeapNumbers {
 public:
  explicit NumberTable(Terms terms);

  std::expected<void, StopReason> reach(Number size, const SearchLimits& limits) override;
  Number numberOf(Number size) const override;
  std::optional<HeapMove> moveTo(Number size, Number number) const override;
  std::optional<Period> period() const override { return period_; }

 private:
  using Entry = std::uint32_t;

  // Each returns the work that it did.
  std::int64_t addNext();
  std::int64_t slideRanges(size_t size);
  std::int64_t markSplits(size_t size);

  [[nodiscard]] bool isReached(Entry number) const {
    return seenAt_[number] == stamp_ || inRanges_[number] != 0;
  }
  [[nodiscard]] bool isRare(Entry number) const;
  void makeRoomFor(Entry number);
  void chooseMask();

  Terms terms_;
  std::vector<Entry> numbers_;
  std::optional<Period> period_;
  size_t nextCheck_ = 64;

  // Short ranges, amount by amount. The numbers that they and the splits reach get the current stamp.
  std::vector<Number> singles_;
  std::vector<Entry> seenAt_;
  Entry stamp_ = 0;
  // Long ranges are windows that slide along the table, with a count of each number in them.
  std::vector<Interval> windows_;
  std::vector<Entry> counts_;
  std::vector<std::uint8_t> inRanges_;

  // The sizes whose number is rare: it has an even count of the mask's bits. Without a mask, none is listed.
  Entry mask_ = 0;
  std::vector<Entry> rareSizes_;
};

}  // namespace vidlicka::heaps

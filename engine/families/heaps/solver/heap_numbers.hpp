#pragma once

#include <expected>
#include <memory>
#include <optional>

#include "core/search.hpp"
#include "families/heaps/terms.hpp"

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

}  // namespace vidlicka::heaps

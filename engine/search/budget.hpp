#pragma once

#include <cstdint>

#include "core/search.hpp"

namespace vidlicka {

// Why a search returned.
enum class Stop : std::uint8_t { Done, Paused, OutOfMemory, Cycle, Fault };

// Counts the steps of a search, one for each move that it tries, against a quota and the clock.
class Budget {
 public:
  explicit Budget(const SearchLimits& limits)
      : deadline_(limits.deadline),
        memoryBytes_(limits.memoryBytes),
        stride_(limits.deadline.secondsLeft() < kHurry ? 1 : kStride) {}

  // False once the quota or the time is used up.
  bool step() {
    if (--untilClock_ <= 0) {
      untilClock_ = stride_;
      expired_ = deadline_.passed();
    }
    return --quota_ >= 0 && !expired_;
  }

  // For steps that were too quick to need the clock.
  void charge(std::int64_t steps) { quota_ -= steps; }
  void setQuota(std::int64_t steps) { quota_ = steps; }
  void setMemory(size_t bytes) { memoryBytes_ = bytes; }
  [[nodiscard]] bool expired() const { return expired_; }
  [[nodiscard]] size_t memoryBytes() const { return memoryBytes_; }

 private:
  // Reading the clock is slow in a browser. But one step of an author's rules may be slow too, and a search
  // with so few seconds is on the page's thread.
  static constexpr int kStride = 64;
  static constexpr double kHurry = 0.02;

  Deadline deadline_;
  size_t memoryBytes_;
  int stride_;
  int untilClock_ = 0;
  bool expired_ = false;
  std::int64_t quota_ = INT64_MAX;
};

}  // namespace vidlicka

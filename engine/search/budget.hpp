#pragma once

#include <algorithm>
#include <cstdint>

#include "core/search.hpp"

namespace vidlicka {

// Why one turn of a search returned. After Paused it can go on.
enum class Stop : std::uint8_t { Done, Paused, OutOfMemory, Cycle, Fault };

// Counts the steps of one job. It is expired once the job's limits are reached, and stays so. Within them,
// searches take turns: it is also exhausted while the quota of the present turn is spent.
class Budget {
 public:
  explicit Budget(const SearchLimits& limits = {})
      : lastDeadline_(limits.deadline),
        lastStep_(std::min(limits.steps, kUnlimitedSteps)),
        deadline_(lastDeadline_),
        endStep_(lastStep_),
        memoryBytes_(limits.memoryBytes),
        stride_(limits.deadline.secondsLeft() < kHurry ? 1 : kStride) {}

  // For steps of a few nanoseconds. The first are free, so that even a late caller sees a win in one.
  static Budget forQuickSteps(const SearchLimits& limits) {
    Budget budget(limits);
    budget.stride_ = kQuickStride;
    budget.nextLook_ = kQuickStride / 2;
    return budget;
  }

  // Takes one step. False if that was one too many.
  bool step() {
    ++spent_;
    return !expired() && spent_ <= quotaEnd_;
  }
  void spend(Steps steps) { spent_ += steps; }

  // Begins a turn.
  void setQuota(Steps steps) { quotaEnd_ = spent_ + std::min(steps, kUnlimitedSteps); }
  void setMemory(size_t bytes) { memoryBytes_ = bytes; }
  // Until the next call, it expires after this share of the time and the steps that the job has left.
  void useShare(double share) {
    deadline_ = Deadline::after(lastDeadline_.secondsLeft() * share);
    endStep_ = spent_ + static_cast<Steps>(static_cast<double>(lastStep_ - spent_) * share);
    expiry_ = StopReason::None;
  }
  // For a search that cannot go on.
  void expire(StopReason reason) {
    if (expiry_ == StopReason::None) expiry_ = reason;
  }

  bool expired() {
    if (spent_ >= nextLook_) lookAtLimits();
    return expiry_ != StopReason::None;
  }
  bool exhausted() { return expired() || spent_ >= quotaEnd_; }
  // For a search that has returned with no answer. If it had budget left, the position was beyond it.
  [[nodiscard]] StopReason reason() const {
    if (expiry_ != StopReason::None) return expiry_;
    return spent_ >= quotaEnd_ ? StopReason::Steps : StopReason::TooLarge;
  }

  [[nodiscard]] Steps spent() const { return spent_; }
  [[nodiscard]] Steps quotaLeft() const { return quotaEnd_ - spent_; }
  [[nodiscard]] size_t memoryBytes() const { return memoryBytes_; }

 private:
  // Reading the clock is slow in a browser. But one step of an author's rules may be slow too, and a search
  // with so few seconds is on the page's thread.
  static constexpr Steps kStride = 64;
  static constexpr Steps kQuickStride = 4096;
  static constexpr double kHurry = 0.02;

  [[gnu::noinline]] void lookAtLimits() {
    nextLook_ = spent_ + stride_;
    if (spent_ > endStep_) return expire(StopReason::Steps);
    nextLook_ = std::min(nextLook_, endStep_ + 1);
    if (deadline_.passed()) expire(StopReason::Time);
  }

  // Those of the job, and those of the present share.
  Deadline lastDeadline_;
  Steps lastStep_;
  Deadline deadline_;
  Steps endStep_;

  size_t memoryBytes_;
  Steps stride_;
  Steps spent_ = 0;
  Steps quotaEnd_ = kUnlimitedSteps;
  Steps nextLook_ = 0;
  StopReason expiry_ = StopReason::None;
};

}  // namespace vidlicka

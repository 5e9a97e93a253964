#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>

namespace vidlicka {

// When a search has to give up. Reading the clock is slow in a browser, so inner loops ask rarely.
class Deadline {
 public:
  // One that never comes.
  Deadline() = default;

  static Deadline after(double seconds) {
    constexpr double kYear = 365.0 * 24 * 3600;
    const std::chrono::duration<double> wait(std::min(seconds, kYear));
    return Deadline(Clock::now() + std::chrono::duration_cast<Clock::duration>(wait));
  }

  [[nodiscard]] bool passed() const { return end_ != Clock::time_point::max() && Clock::now() >= end_; }
  [[nodiscard]] double secondsLeft() const {
    return std::chrono::duration<double>(end_ - Clock::now()).count();
  }

 private:
  using Clock = std::chrono::steady_clock;

  explicit Deadline(Clock::time_point end) : end_(end) {}

  Clock::time_point end_ = Clock::time_point::max();
};

// A page must run on a phone, so its searches get far less memory.
constexpr size_t kSearchMemory = sizeof(void*) == 4 ? size_t{160} << 20 : size_t{900} << 20;

// A step of a search is about one move tried.
using Steps = std::int64_t;
constexpr Steps kUnlimitedSteps = Steps{1} << 56;

struct SearchLimits {
  Deadline deadline;
  // A ceiling: tables start small, so that easy positions stay instant.
  size_t memoryBytes = kSearchMemory;
  bool useBook = true;
  // Stops a search at the same point on every machine, which a deadline does not.
  Steps steps = kUnlimitedSteps;

  // For one part of the work, which may take so long.
  [[nodiscard]] SearchLimits within(double seconds) const {
    SearchLimits part = *this;
    part.deadline = Deadline::after(std::min(seconds, deadline.secondsLeft()));
    return part;
  }
  // For one part of the work, which may take this share of the time that is left, and so many steps.
  [[nodiscard]] SearchLimits share(double ofTime, Steps mostSteps = kUnlimitedSteps) const {
    SearchLimits part = within(ofTime * deadline.secondsLeft());
    part.steps = std::min(steps, mostSteps);
    return part;
  }
};

// Why a search ended without an answer. The search itself says so.
enum class StopReason : std::uint8_t {
  // It has an answer.
  None,
  Time,
  Steps,
  Memory,
  // The memory filled with positions in which some number keeps growing or falling.
  Growth,
  // This search cannot hold such a position, whatever its limits are.
  TooLarge,
  // The rules failed.
  Fault,
};

// Whether the same search might get further if it were left to run.
constexpr bool wasInterrupted(StopReason reason) {
  return reason == StopReason::Time || reason == StopReason::Steps;
}

// One worker's part of a job that several share: the items whose number is `index` modulo `count`.
struct Shard {
  int index = 0;
  int count = 1;
};

}  // namespace vidlicka

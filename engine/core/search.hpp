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

  [[nodiscard]] bool passed() const { return Clock::now() >= end_; }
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

struct SearchLimits {
  Deadline deadline;
  // A ceiling: tables start small, so that easy positions stay instant.
  size_t memoryBytes = kSearchMemory;
  bool useBook = true;
  // Stops a line game's search at the same point on every machine, which a deadline does not. A step is about
  // one move tried.
  std::int64_t steps = INT64_MAX;
};

// One worker's part of a job that several share: the items whose number is `index` modulo `count`.
struct Shard {
  int index = 0;
  int count = 1;
};

}  // namespace vidlicka

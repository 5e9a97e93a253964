#pragma once

#include <algorithm>
#include <chrono>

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

}  // namespace vidlicka

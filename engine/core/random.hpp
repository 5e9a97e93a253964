#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace vidlicka {

// The standard distributions differ between libraries; this gives the same games natively and in wasm.
class Random {
 public:
  explicit Random(std::uint32_t seed) : engine_(seed) {}

  std::uint32_t next() { return engine_(); }
  int below(int bound) { return static_cast<int>(next() % static_cast<std::uint32_t>(bound)); }
  int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }
  bool chance(int percent) { return below(100) < percent; }

  template <typename T>
  T pick(const std::vector<T>& choices) {
    return choices[below(static_cast<int>(choices.size()))];
  }

 private:
  std::mt19937 engine_;
};

}  // namespace vidlicka

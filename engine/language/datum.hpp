#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace vidlicka::formula {

// A number or a list, for callers that are in no hurry.
struct Datum {
  std::int64_t number = 0;
  bool isList = false;
  std::vector<Datum> items;

  // Reads one from the front of `numbers`, where each list is its length and then its items.
  static Datum read(std::span<const std::int64_t>& numbers, int depth);

  // All the numbers in it, in order.
  [[nodiscard]] std::vector<std::int64_t> leaves() const;
  // "7", "1, 2, 3" or "(1, 2), (3, 4)".
  [[nodiscard]] std::string text() const;

  bool operator==(const Datum&) const = default;
};

}  // namespace vidlicka::formula

#pragma once

#include <compare>
#include <optional>

#include "core/message.hpp"

namespace vidlicka::language {

// Both count from 1, and a column counts characters, not bytes.
struct Location {
  int line = 1;
  int column = 1;

  auto operator<=>(const Location&) const = default;
};

// "line 3, column 7: cause"
Message located(Location at, Message cause);
// Where a fault points, also if other messages have been wrapped round it.
std::optional<Location> locationOf(const Message& fault);

// Keeps the first fault that a pass meets, so that the pass can unwind without testing each step.
class FirstFault {
 public:
  void report(Location at, Message cause);
  void adopt(Message locatedFault);
  explicit operator bool() const { return fault_.has_value(); }
  [[nodiscard]] std::unexpected<Message> failure() const { return std::unexpected(*fault_); }

 private:
  std::optional<Message> fault_;
};

}  // namespace vidlicka::language

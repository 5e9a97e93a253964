#pragma once

#include <optional>
#include <utility>

#include "core/message.hpp"

namespace vidlicka::language {

// Keeps the first fault that a pass meets, so that the pass can unwind without testing each step.
class FirstFault {
 public:
  void report(Location at, Message cause) { adopt(std::move(cause).at(at)); }
  void adopt(Message locatedFault) {
    if (!fault_) fault_ = std::move(locatedFault);
  }
  explicit operator bool() const { return fault_.has_value(); }
  [[nodiscard]] std::unexpected<Message> failure() const { return std::unexpected(*fault_); }

 private:
  std::optional<Message> fault_;
};

}  // namespace vidlicka::language

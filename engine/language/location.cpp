#include "language/location.hpp"

#include <utility>

#include "core/text.hpp"

namespace vidlicka::language {
namespace {

constexpr const char* kLocated = "formula.at";

}  // namespace

Message located(Location at, Message cause) {
  return Message(kLocated).with("line", at.line).with("column", at.column).with("cause", std::move(cause));
}

std::optional<Location> locationOf(const Message& fault) {
  const auto number = [&](int index) {
    return parseInteger(fault.arguments()[index].value.text()).value_or(1);
  };
  if (fault.key() == kLocated) return Location{number(0), number(1)};
  for (const Message::Argument& argument : fault.arguments()) {
    if (const std::optional<Location> at = locationOf(argument.value)) return at;
  }
  return std::nullopt;
}

void FirstFault::adopt(Message locatedFault) {
  if (!fault_) fault_ = std::move(locatedFault);
}

void FirstFault::report(Location at, Message cause) {
  if (!fault_) fault_ = located(at, std::move(cause));
}

}  // namespace vidlicka::language

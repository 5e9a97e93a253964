#pragma once

#include <string>
#include <string_view>

#include "core/message.hpp"

// A sheet's file as the value of `sheet=`. docs/sheets.md describes the format.
namespace vidlicka::teach {

// `text` is UTF-8.
std::string pack(std::string_view text);
// It refuses to unpack more than `mostBytes`.
Result<std::string> unpack(std::string_view packed, size_t mostBytes);

}  // namespace vidlicka::teach

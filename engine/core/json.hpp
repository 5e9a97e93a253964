#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace vidlicka {

using Json = nlohmann::ordered_json;

// Malformed text gives a value that `is_discarded()`.
Json parseJson(std::string_view text);
// Bytes that are not UTF-8, which a bad link may hold, become U+FFFD.
std::string writeJson(const Json& json);

}  // namespace vidlicka

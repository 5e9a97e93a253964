#include "core/json.hpp"

namespace vidlicka {

Json parseJson(std::string_view text) {
  return Json::parse(text, nullptr, false);
}

std::string writeJson(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace vidlicka

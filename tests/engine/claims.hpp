#pragma once

#include <string>
#include <string_view>

#include "families/custom/source.hpp"
#include "link/keys.hpp"
#include "positions.hpp"

namespace vidlicka {

inline std::string linkOfRules(std::string_view text, std::string_view set = "") {
  return Link().set(keys::kGame, "custom").set(custom::kText, text).set(custom::kSet, set).text();
}

}  // namespace vidlicka

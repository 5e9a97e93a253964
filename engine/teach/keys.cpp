#include "teach/keys.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace vidlicka::teach {

Result<void> refuseKeys(const Link& link, std::string_view keys, std::string_view except, const char* fault) {
  for (const std::string_view key : split(keys, ',')) {
    if (!link.has(key) || std::ranges::contains(split(except, ','), key)) continue;
    return faultIn(key, Message(fault).with("value", excerpt(link.get(key))));
  }
  return {};
}

}  // namespace vidlicka::teach

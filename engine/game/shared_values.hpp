#pragma once

#include <memory>
#include <utility>
#include <vector>

namespace vidlicka {

// A costly value that games share, such as a board's table. Those who use it own it, and it is made again
// only after the last of them is gone. `Make` may capture nothing, so that the key holds all that the value
// depends on.
template <typename T, typename Key, typename Make>
std::shared_ptr<T> sharedValue(const Key& key, Make /*make*/) {
  static std::vector<std::pair<Key, std::weak_ptr<T>>> inUse;
  std::erase_if(inUse, [](const auto& entry) { return entry.second.expired(); });
  for (const auto& [known, value] : inUse) {
    if (known == key) return value.lock();
  }
  std::shared_ptr<T> made = Make()(key);
  inUse.emplace_back(key, made);
  return made;
}

}  // namespace vidlicka

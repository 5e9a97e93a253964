#pragma once

#include <algorithm>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <utility>

namespace vidlicka {

// The library's object that keeps its keys in order. That one copies every value, with all that is in it,
// whenever it grows. This one moves them.
template <typename Name, typename Item, typename... Rest>
class OrderedObject : public nlohmann::ordered_map<Name, Item, Rest...> {
  using Base = nlohmann::ordered_map<Name, Item, Rest...>;

 public:
  using Base::Base;

  template <typename Given>
  auto emplace(Given&& name, Item&& item) {
    if (this->size() == this->capacity() && this->find(name) == this->end()) grow();
    return Base::emplace(std::forward<Given>(name), std::move(item));
  }

  template <typename Given>
  Item& operator[](Given&& name) {
    return emplace(std::forward<Given>(name), Item()).first->second;
  }

 private:
  void grow() {
    constexpr size_t kFewest = 4;
    typename Base::Container larger;
    larger.reserve(std::max(kFewest, 2 * this->size()));
    for (auto& [name, item] : *this) {
      larger.emplace_back(name, std::move(item));
    }
    this->swap(larger);
  }
};

using Json = nlohmann::basic_json<OrderedObject>;

// Malformed text gives a value that `is_discarded()`.
Json parseJson(std::string_view text);
// Bytes that are not UTF-8, which a bad link may hold, become U+FFFD.
std::string writeJson(const Json& json);

}  // namespace vidlicka

#include "core/resource.hpp"

#include <list>
#include <map>
#include <utility>

namespace vidlicka {
namespace {

struct Store {
  Store() {
    for (const embedded::File& file : embedded::resources()) {
      present.emplace(file.name, file.bytes);
    }
  }

  std::map<std::string, std::string_view, std::less<>> present;
  // A list, so that the views above stay valid.
  std::list<std::string> downloaded;
  ResourceNames wanted;
  ResourceNames failed;
  void (*watcher)(const std::string& name) = nullptr;
};

Store& store() {
  static Store theStore;
  return theStore;
}

}  // namespace

std::optional<std::string_view> findResource(std::string_view name) {
  const auto found = store().present.find(name);
  if (found == store().present.end()) return std::nullopt;
  return found->second;
}

Result<std::string_view> askResource(std::string_view name) {
  if (const std::optional<std::string_view> bytes = findResource(name)) return *bytes;
  if (!store().failed.contains(name)) {
    const auto [wish, isNew] = store().wanted.emplace(name);
    if (isNew && store().watcher != nullptr) store().watcher(*wish);
  }
  return failure(Message("resource.loading").withOrigin({.kind = ErrorKind::Loading}));
}

bool isStillLoading(const Message& fault) {
  return fault.origin().kind == ErrorKind::Loading;
}

const ResourceNames& wantedResources() {
  return store().wanted;
}

void watchResourceWishes(void (*watcher)(const std::string& name)) {
  store().watcher = watcher;
}

void supplyResource(std::string_view name, std::string bytes) {
  if (findResource(name)) return;
  store().present.emplace(name, store().downloaded.emplace_back(std::move(bytes)));
  store().wanted.erase(std::string(name));
  store().failed.erase(std::string(name));
}

void failResource(std::string_view name) {
  store().wanted.erase(std::string(name));
  store().failed.emplace(name);
}

bool anyResourceFailed() {
  return !store().failed.empty();
}

void retryFailedResources() {
  for (const std::string& name : std::exchange(store().failed, {})) {
    store().wanted.insert(name);
  }
}

void forgetFailedResources() {
  store().failed.clear();
}

}  // namespace vidlicka

#include "exercises/work_log.hpp"

#include <algorithm>

#include "core/json.hpp"

namespace vidlicka {
namespace {

// The 1 is the format's version: {"versions": ["table=0", "table=01"], "at": 1}.
constexpr const char* kLogPrefix = "undo.1.";
// The work itself needs the storage more.
constexpr size_t kMostLogBytes = 4000;

}  // namespace

WorkLog WorkLog::stored(const Context& context, const std::string& name) {
  Json json = parseJson(context.storedAt(kLogPrefix + name));
  if (!json.is_object() || !json["versions"].is_array() || !json["at"].is_number_unsigned()) return {};
  const Json& versions = json["versions"];
  if (json["at"] >= versions.size() || !std::ranges::all_of(versions, &Json::is_string)) return {};
  WorkLog log;
  log.versions_ = versions.get<std::vector<std::string>>();
  log.current_ = json["at"];
  return log;
}

void WorkLog::store(Context& context, const std::string& name) const {
  context.store(kLogPrefix + name, writeJson({{"versions", versions_}, {"at", current_}}));
}

bool WorkLog::has(const std::string& version) const {
  return std::ranges::contains(versions_, version);
}

bool WorkLog::isAt(const std::string& version) const {
  return canStep(0) && versions_[current_] == version;
}

bool WorkLog::canStep(int direction) const {
  return current_ + direction >= 0 && current_ + direction < std::ssize(versions_);
}

const std::string& WorkLog::step(int direction) {
  current_ += direction;
  return versions_[current_];
}

void WorkLog::add(std::string version) {
  for (const int direction : {0, -1, 1}) {
    if (!canStep(direction) || versions_[current_ + direction] != version) continue;
    current_ += direction;
    return;
  }
  versions_.resize(current_ + 1);
  versions_.push_back(std::move(version));
  while (versions_.size() > 2 && writeJson(versions_).size() > kMostLogBytes) {
    versions_.erase(versions_.begin());
  }
  current_ = static_cast<int>(versions_.size()) - 1;
}

void WorkLog::amend(std::string version) {
  versions_[current_] = std::move(version);
}

}  // namespace vidlicka

#pragma once

#include <string>
#include <utility>
#include <vector>

#include "play/context.hpp"

namespace vidlicka {

// The versions that a student's work on one task has gone through. It is stored, so that Undo goes on after a
// reload, and so that Back can tell the student's own older work from a friend's.
class WorkLog {
 public:
  WorkLog() = default;
  // A log that has only this version, and is stored nowhere.
  explicit WorkLog(std::string version) : versions_{std::move(version)} {}
  // Empty if nothing is stored under the name, or it is damaged.
  static WorkLog stored(const Context& context, const std::string& name);
  void store(Context& context, const std::string& name) const;

  [[nodiscard]] bool has(const std::string& version) const;
  [[nodiscard]] bool isAt(const std::string& version) const;
  // `direction` is -1 for undo and 1 for redo.
  [[nodiscard]] bool canStep(int direction) const;
  const std::string& step(int direction);

  // A version next to the current one is taken for an undo or a redo. Any other forgets what was undone.
  void add(std::string version);
  void amend(std::string version);

 private:
  std::vector<std::string> versions_;
  int current_ = static_cast<int>(versions_.size()) - 1;
};

}  // namespace vidlicka

#pragma once

#include <cstddef>
#include <deque>
#include <string_view>
#include <utility>

#include "play/widget.hpp"

namespace vidlicka {

// A value that the student edits, with its earlier versions.
template <typename T>
class UndoStack {
 public:
  explicit UndoStack(T first) { versions_.push_back(std::move(first)); }

  [[nodiscard]] const T& now() const { return versions_[current_]; }
  [[nodiscard]] bool canUndo() const { return current_ > 0; }
  [[nodiscard]] bool canRedo() const { return current_ + 1 < versions_.size(); }

  // One step for `undo`. It forgets what was undone, unless it changes nothing.
  void change(T next) {
    if (next == now()) return;
    versions_.erase(versions_.begin() + static_cast<std::ptrdiff_t>(current_) + 1, versions_.end());
    versions_.push_back(std::move(next));
    if (versions_.size() > kMostVersions) versions_.pop_front();
    current_ = versions_.size() - 1;
  }

  // Goes on with the last change, so that a whole stroke of the brush is undone at once.
  void amend(T next) {
    if (!canUndo() || canRedo()) return change(std::move(next));
    versions_.back() = std::move(next);
  }

  void undo() {
    if (canUndo()) --current_;
  }

  void redo() {
    if (canRedo()) ++current_;
  }

 private:
  static constexpr size_t kMostVersions = 200;

  std::deque<T> versions_;
  size_t current_ = 0;
};

// Ctrl+Z and Ctrl+Y. True if the key changed the version.
template <typename T>
bool pressUndoKey(UndoStack<T>& versions, std::string_view key) {
  const bool undoes = key == "Undo" && versions.canUndo();
  const bool redoes = key == "Redo" && versions.canRedo();
  if (undoes) versions.undo();
  if (redoes) versions.redo();
  return undoes || redoes;
}

// Undo and redo for something that the student edits. `changed` runs after either.
template <typename T>
Widgets undoButtons(UndoStack<T>& versions, const ui::Action& changed) {
  const auto undo = [&versions, changed] {
    versions.undo();
    changed();
  };
  const auto redo = [&versions, changed] {
    versions.redo();
    changed();
  };
  return {ui::button("undo", "task.undo", undo).shownAs(Icon::Undo).enabledIf(versions.canUndo()),
          ui::button("redo", "task.redo", redo).shownAs(Icon::Redo).enabledIf(versions.canRedo())};
}

}  // namespace vidlicka

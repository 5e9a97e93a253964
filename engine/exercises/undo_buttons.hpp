#pragma once

#include <string_view>

#include "play/undo_stack.hpp"
#include "play/widget.hpp"

namespace vidlicka {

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

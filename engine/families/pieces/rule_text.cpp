// The game of one piece in the words of an author's rule text.
#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "link/keys.hpp"
#include "link/numbers.hpp"
#include "families/pieces/editor.hpp"
#include "families/pieces/notation.hpp"

namespace vidlicka::pieces {
namespace {

std::string pairText(Number row, Number column) {
  return "(" + writeNumbers({row, column}, ", ") + ")";
}

std::string leapLine(const std::vector<Step>& steps) {
  std::vector<std::string> pairs;
  pairs.reserve(steps.size());
  for (const Step step : steps) {
    pairs.push_back(pairText(step.rows, step.columns));
  }
  return "move jump for r, c in [" + join(pairs, ", ") + "]: row += r; column += c";
}

// A sliding piece goes down, left, or both at once.
std::string slideLine(Step step, bool hasBlocked) {
  const bool down = step.rows != 0;
  const bool left = step.columns != 0;
  std::string line = down ? "move down for k in 1..row - 1" : "move left for k in 1..column - 1";
  if (down && left) line = "move diagonal for k in 1..min(row, column) - 1";
  if (hasBlocked) {
    line += down ? " if all((row - i, " : " if all((row, ";
    line += left ? "column - i)" : "column)";
    line += " not in blocked for i in 1..k)";
  }
  std::vector<std::string> actions;
  if (down) actions.emplace_back("row -= k");
  if (left) actions.emplace_back("column -= k");
  return line + ": " + join(actions, "; ");
}

}  // namespace

std::optional<std::string> PieceEditor::writeAsRules(const State& state) const {
  if (state.numbers.size() != 1) return std::nullopt;
  const Movement& movement = rules_->start().movement();
  std::vector<std::string> lines;
  for (const Variable& variable : rules_->variables(state)) {
    lines.push_back(variable.name + " = " + writeNumbers(variable.numbers));
  }
  std::vector<std::string> blocked;
  blocked.reserve(movement.blocked.size());
  for (const Cell cell : movement.blocked) {
    blocked.push_back(pairText(movement.board.rowOf(cell) + 1, movement.board.columnOf(cell) + 1));
  }
  if (!blocked.empty()) lines.push_back("blocked = [" + join(blocked, ", ") + "]");
  if (movement.kind->slides) {
    for (const Step step : movement.steps) {
      lines.push_back(slideLine(step, !blocked.empty()));
    }
  } else {
    lines.push_back(leapLine(movement.steps));
  }
  lines.emplace_back("require 1 <= row <= rows and 1 <= column <= columns");
  if (!blocked.empty()) lines.emplace_back("require (row, column) not in blocked");
  if (movement.misere) lines.emplace_back("lose if stuck");
  return join(lines, "\n") + "\n";
}

// Row, column, rows and columns. Blocked squares that are off the new board go.
std::optional<Link> PieceEditor::withNumbers(const Numbers& numbers) const {
  if (std::ranges::max(numbers) > kMaxSide) return std::nullopt;
  const Movement& movement = rules_->start().movement();
  const Board board({static_cast<int>(numbers[2]), static_cast<int>(numbers[3])});
  std::vector<Cell> blocked;
  for (const Cell cell : movement.blocked) {
    const Coordinates place = movement.board.coordinatesOf(cell);
    if (board.contains(place)) blocked.push_back(board.cellAt(place));
  }
  return writePosition(rules_->start())
      .set(keys::kBoard, board.name())
      .set(kAt, writeNumbers({numbers[0], numbers[1]}, "."))
      .set(keys::kBlocked, board.namesOf(blocked));
}

}  // namespace vidlicka::pieces

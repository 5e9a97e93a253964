#include <algorithm>
#include <memory>
#include <utility>

#include "core/text.hpp"
#include "families/pieces/family.hpp"
#include "game/terrain.hpp"
#include "link/keys.hpp"
#include "link/numbers.hpp"

namespace vidlicka::pieces {
namespace {

constexpr Key kWhichPiece{keys::kGame.name, KeyType::Choice, KeyRole::Position, kGames};

// On a smaller board the pieces move in to the edge, and the blocked squares outside it go.
void fitToBoard(Link& link, const PiecePosition& position, std::string_view boardText) {
  const Result<Board> resized = grid::readBoard(boardText, {.side = kMaxSide});
  if (!resized) return;
  const Board& old = position.board();
  const Board& board = *resized;
  std::vector<Cell> pieces;
  pieces.reserve(position.pieces.size());
  for (const Cell cell : position.pieces) {
    pieces.push_back(board.cellAt(std::min(old.rowOf(cell), board.rows() - 1),
                                  std::min(old.columnOf(cell), board.columns() - 1)));
  }
  std::vector<Cell> blocked = grid::Terrain{old, position.movement().blocked}.blockedOn(board);
  std::erase_if(blocked, [&](Cell cell) { return std::ranges::contains(pieces, cell); });
  link.set(kAt, board.namesOf(pieces)).set(keys::kBlocked, board.namesOf(blocked));
}

std::string pairText(Number row, Number column) {
  return "(" + writeNumbers({row, column}, ", ") + ")";
}

std::string leapLine(const std::vector<grid::Step>& steps) {
  std::vector<std::string> pairs;
  pairs.reserve(steps.size());
  for (const grid::Step step : steps) {
    pairs.push_back(pairText(step.rows, step.columns));
  }
  return "move jump for r, c in [" + join(pairs, ", ") + "]: row += r; column += c";
}

// A sliding piece goes down, left, or both at once.
std::string slideLine(grid::Step step, bool hasBlocked) {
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

class PieceEditor final : public Editor {
 public:
  explicit PieceEditor(std::shared_ptr<const PieceRules> rules) : rules_(std::move(rules)) {}

  std::optional<Link> write(const State& state) const override {
    return writePosition(rules_->positionOf(state));
  }

  std::vector<Setting> settings(const Game& game) const override {
    const PiecePosition& position = *positionOf(game);
    const Movement& movement = position.movement();
    std::vector<Setting> all{{kWhichPiece, std::string(movement.kind->name)},
                             {keys::kBoard, movement.board.name()}};
    if (movement.kind->steps.empty()) all.push_back({kSteps, grid::writeSteps(movement.steps)});
    all.push_back({kAt, movement.board.namesOf(position.pieces)});
    if (position.pieces.size() > 1) {
      all.push_back({kMove, position.movesOne ? "one" : "any"});
    } else {
      all.push_back({keys::kMisere, movement.misere ? "1" : "0"});
    }
    return all;
  }

  Result<Link> withSetting(const Game& game, std::string_view key, std::string_view value) const override {
    const PiecePosition& position = *positionOf(game);
    Link changed = game.link().set(key, value);
    if (key == keys::kBoard.name) fitToBoard(changed, position, value);
    if (key == kWhichPiece.name)
      changed.set(kSteps, value == "leaper" ? grid::writeSteps(position.movement().steps) : "");
    return changed;
  }

  std::vector<std::string> brushes(const Game& /*game*/) const override {
    return {"place", "add", "block", "erase"};
  }

  Link painted(const Game& game, std::string_view brush, const Touch& touch) const override {
    const PiecePosition& position = *positionOf(game);
    std::vector<Cell> pieces = position.pieces;
    std::vector<Cell> blocked = position.movement().blocked;
    const Cell cell = touch.cell;
    const bool wasBlocked = std::erase(blocked, cell) > 0;
    const auto held = std::ranges::find(pieces, touch.draggedFrom.value_or(cell));
    if (touch.draggedFrom && held != pieces.end()) {
      *held = cell;
    } else if (brush == "place") {
      pieces.back() = cell;
    } else if (brush == "add") {
      pieces.push_back(cell);
    } else if (brush == "block") {
      if (!wasBlocked) blocked.push_back(cell);
    } else if (held != pieces.end() && pieces.size() > 1) {
      // The last piece stays: a link without one would put it in the corner.
      pieces.erase(held);
    }
    const Board& board = position.board();
    return game.link().set(kAt, board.namesOf(pieces)).set(keys::kBlocked, board.namesOf(blocked));
  }

  Link similar(const Game& game, int /*attempt*/, Random& random) const override {
    PiecePosition position = *positionOf(game);
    for (Cell& piece : position.pieces) {
      piece = random.below(position.board().cellCount());
    }
    return writePosition(position);
  }

  std::optional<std::string> writeAsRules(const State& state) const override {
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
      for (const grid::Step step : movement.steps) {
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
  std::optional<Link> withNumbers(const Numbers& numbers) const override {
    if (std::ranges::max(numbers) > kMaxSide) return std::nullopt;
    const Movement& movement = rules_->start().movement();
    const Board board({static_cast<int>(numbers[2]), static_cast<int>(numbers[3])});
    const std::vector<Cell> blocked = grid::Terrain{movement.board, movement.blocked}.blockedOn(board);
    return writePosition(rules_->start())
        .set(keys::kBoard, board.name())
        .set(kAt, writeNumbers({numbers[0], numbers[1]}, "."))
        .set(keys::kBlocked, board.namesOf(blocked));
  }

 private:
  std::shared_ptr<const PieceRules> rules_;
};

}  // namespace

std::shared_ptr<const Editor> editorOf(std::shared_ptr<const PieceRules> rules) {
  return std::make_shared<PieceEditor>(std::move(rules));
}

}  // namespace vidlicka::pieces

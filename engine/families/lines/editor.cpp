#include <algorithm>
#include <cstdlib>
#include <memory>
#include <utility>

#include "families/lines/family.hpp"
#include "link/keys.hpp"

namespace vidlicka::lines {
namespace {

// Keeps the marks that still fit, and a k that was chosen on purpose.
LinePosition movedTo(const Board& board, const LinePosition& position) {
  const int oldK = position.geometry->k();
  // A thin board's own k would make a game of one or two in a row.
  const bool wantsK = oldK != defaultK(position.board()) || defaultK(board) < std::min(oldK, 3);
  const bool keepsK = wantsK && oldK <= std::ranges::max(board.sides());
  LinePosition moved = LinePosition::empty(board, keepsK ? oldK : defaultK(board), position.misere);
  for (Cell cell = 0; cell < position.board().cellCount(); ++cell) {
    const Coordinates place = position.board().coordinatesOf(cell);
    if (board.contains(place)) moved.cells[board.cellAt(place)] = position.cells[cell];
  }
  return moved;
}

bool isMark(Stone stone) {
  return stone == Stone::O || stone == Stone::X;
}

Link withFewerMarksToMove(LinePosition position) {
  const bool noughtsLead = position.cellsWith(Stone::O).size() > position.cellsWith(Stone::X).size();
  position.turn = noughtsLead ? Stone::X : Stone::O;
  return writePosition(position);
}

class LineEditor final : public Editor {
 public:
  explicit LineEditor(std::shared_ptr<const LineRules> rules) : rules_(std::move(rules)) {}

  std::optional<Link> write(const State& state) const override {
    return writePosition(rules_->positionOf(state));
  }

  std::vector<Setting> settings(const Game& game) const override {
    const LinePosition& position = *positionOf(game);
    return {
        {keys::kBoard, position.board().name()},
        {kInARow, std::to_string(position.geometry->k())},
        {kTurn, position.turn == Stone::O ? "o" : "x"},
        {keys::kMisere, position.misere ? "1" : "0"},
    };
  }

  Result<Link> withSetting(const Game& game, std::string_view key, std::string_view value) const override {
    if (key == keys::kBoard.name) {
      if (const Result<Board> resized = grid::readBoard(value, kBoardLimits))
        return withFewerMarksToMove(movedTo(*resized, *positionOf(game)));
    }
    return game.link().set(key, value);
  }

  std::vector<std::string> brushes(const Game& /*game*/) const override {
    return {"o", "x", "block", "erase"};
  }

  Link painted(const Game& game, std::string_view brush, const Touch& touch) const override {
    Stone stone = Stone::None;
    if (brush == "o") stone = Stone::O;
    if (brush == "x") stone = Stone::X;
    if (brush == "block") stone = Stone::Blocked;
    LinePosition position = *positionOf(game);
    const Stone old = position.cells[touch.cell];
    position.cells[touch.cell] = old == stone ? Stone::None : stone;
    // Only a change of the marks says anything about whose turn it is.
    return isMark(old) || isMark(stone) ? withFewerMarksToMove(position) : writePosition(position);
  }

  Link cleared(const Game& game) const override {
    const LinePosition& position = *positionOf(game);
    return writePosition(LinePosition::empty(position.board(), position.geometry->k(), position.misere));
  }

  // As many marks, put down anew. On a large board they stay about as close together.
  Link similar(const Game& game, int attempt, Random& random) const override {
    constexpr int kReach = 3;
    // An empty board has no variation with as many marks.
    constexpr int kAttemptsPerExtraMark = 40;
    LinePosition position = *positionOf(game);
    const Board& board = position.board();
    std::vector<Stone> marks;
    std::vector<Cell> marked;
    for (Cell cell = 0; cell < board.cellCount(); ++cell) {
      if (!isMark(position.cells[cell])) continue;
      marks.push_back(std::exchange(position.cells[cell], Stone::None));
      marked.push_back(cell);
    }
    for (int extra = attempt / kAttemptsPerExtraMark % 3; extra > 0; --extra) {
      marks.push_back(position.turn);
      position.turn = opponentOf(position.turn);
    }
    const Cell middle = marked.empty() ? board.cellCount() / 2 : random.pick(marked);
    std::vector<Cell> free = position.freeCells();
    std::erase_if(free, [&](Cell cell) {
      return std::abs(board.rowOf(cell) - board.rowOf(middle)) > kReach ||
             std::abs(board.columnOf(cell) - board.columnOf(middle)) > kReach;
    });
    for (const Stone stone : marks) {
      if (free.empty()) break;
      const Cell cell = random.pick(free);
      position.cells[cell] = stone;
      std::erase(free, cell);
    }
    return writePosition(position);
  }

 private:
  std::shared_ptr<const LineRules> rules_;
};

}  // namespace

std::shared_ptr<const Editor> editorOf(std::shared_ptr<const LineRules> rules) {
  return std::make_shared<LineEditor>(std::move(rules));
}

}  // namespace vidlicka::lines

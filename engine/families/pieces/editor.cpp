#include "families/pieces/editor.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "families/pieces/family.hpp"
#include "link/keys.hpp"
#include "link/numbers.hpp"

namespace vidlicka::pieces {
namespace {

constexpr Key kWhichPiece{keys::kGame.name, KeyType::Choice, KeyRole::Position, kGames};
// A field of the editor only: the link says `at`.
constexpr Key kHeapSizes{"sizes", KeyType::Numbers};

// On a smaller board the pieces move in to the edge, and the blocked squares outside it go.
void fitToBoard(Link& link, const PiecePosition& position, std::string_view boardText) {
  const Result<std::vector<int>> sides = parseSides(boardText);
  if (!sides || sides->size() != 2 || std::ranges::max(*sides) > kMaxSide) return;
  const Board& old = position.board();
  const Board board(*sides);
  std::vector<Cell> pieces;
  pieces.reserve(position.pieces.size());
  for (const Cell cell : position.pieces) {
    pieces.push_back(board.cellAt(std::min(old.rowOf(cell), board.rows() - 1),
                                  std::min(old.columnOf(cell), board.columns() - 1)));
  }
  std::vector<Cell> blocked;
  for (const Cell cell : position.movement().blocked) {
    const Coordinates place = old.coordinatesOf(cell);
    if (board.contains(place) && !std::ranges::contains(pieces, board.cellAt(place))) {
      blocked.push_back(board.cellAt(place));
    }
  }
  link.set(kAt, board.namesOf(pieces)).set(keys::kBlocked, board.namesOf(blocked));
}

}  // namespace

std::optional<Link> PieceEditor::write(const State& state) const {
  return writePosition(rules_->positionOf(state));
}

std::vector<Setting> PieceEditor::settings(const Game& game) const {
  const PiecePosition& position = *positionOf(game);
  const Movement& movement = position.movement();
  std::vector<Setting> all{{kWhichPiece, std::string(movement.kind->name)},
                           {keys::kBoard, movement.board.name()}};
  if (movement.kind->steps.empty()) all.push_back({kSteps, writeSteps(movement.steps)});
  all.push_back({kAt, movement.board.namesOf(position.pieces)});
  if (position.pieces.size() > 1) {
    all.push_back({kMove, position.movesOne ? "one" : "any"});
  } else {
    all.push_back({keys::kMisere, movement.misere ? "1" : "0"});
  }
  return all;
}

Result<Link> PieceEditor::withSetting(const Game& game, std::string_view key, std::string_view value) const {
  const PiecePosition& position = *positionOf(game);
  Link changed = game.link().set(key, value);
  if (key == keys::kBoard.name) fitToBoard(changed, position, value);
  if (key == kWhichPiece.name)
    changed.set(kSteps, value == "leaper" ? writeSteps(position.movement().steps) : "");
  return changed;
}

std::vector<std::string> PieceEditor::brushes(const Game& /*game*/) const {
  return {"place", "add", "block", "erase"};
}

Link PieceEditor::painted(const Game& game, std::string_view brush, const Touch& touch) const {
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

Link PieceEditor::similar(const Game& game, int /*attempt*/, Random& random) const {
  PiecePosition position = *positionOf(game);
  for (Cell& piece : position.pieces) {
    piece = random.below(position.board().cellCount());
  }
  return writePosition(position);
}

std::vector<Setting> RowEditor::settings(const Game& game) const {
  std::vector<Setting> all = PieceEditor::settings(game);
  for (Setting& setting : all) {
    if (setting.key.name == kAt.name) setting = {kHeapSizes, writeNumbers(game.state().numbers, ", ")};
  }
  return all;
}

// The row grows to hold the largest heap.
Result<Link> RowEditor::withSetting(const Game& game, std::string_view key, std::string_view value) const {
  if (key != kHeapSizes.name) return PieceEditor::withSetting(game, key, value);
  const Result<Numbers> sizes = parseNumbers(value, kMaxSide - 1, kMaxPieces);
  if (!sizes) return faultIn(kHeapSizes, sizes.error());
  const Board board({1, std::max<int>(positionOf(game)->board().columns(), std::ranges::max(*sizes) + 1)});
  return game.link().set(keys::kBoard, board.name()).set(kAt, board.namesOf({sizes->begin(), sizes->end()}));
}

// A tap on a match takes it from its heap, whatever the brush is.
Link RowEditor::painted(const Game& game, std::string_view brush, const Touch& touch) const {
  const std::optional<HeapsLayout::Spot> spot = HeapsLayout::spotOf(touch.cell);
  if (!spot) return PieceEditor::painted(game, brush, touch);
  PiecePosition position = *positionOf(game);
  const Cell left = position.pieces[spot->heap] - static_cast<Cell>(spot->amount);
  if (brush == "add" || brush == "block") return PieceEditor::painted(game, brush, {left});
  if (brush == "place") {
    position.pieces[spot->heap] = left;
  } else if (position.pieces.size() > 1) {
    position.pieces.erase(position.pieces.begin() + spot->heap);
  }
  return writePosition(position);
}

}  // namespace vidlicka::pieces

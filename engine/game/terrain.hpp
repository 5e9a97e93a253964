#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "game/editor.hpp"
#include "rules/chess.hpp"
#include "scene/scene.hpp"

namespace vidlicka::grid {

constexpr int kLongestSide = 100;

// A flat board with its blocked squares.
struct Terrain {
  Board board;
  // Sorted.
  std::vector<Cell> blocked;

  // From the keys `board` and `blocked`.
  static Result<Terrain> read(const Link& link);

  [[nodiscard]] bool isBlocked(Cell cell) const;
  [[nodiscard]] CellSet openCells() const { return CellSet::allBut(board.cellCount(), blocked); }
  [[nodiscard]] Scene scene(Surface surface) const;

  // These two change a link that has this terrain.
  [[nodiscard]] Link withBlockToggled(Link link, Cell cell) const;
  // The blocked squares outside the new board go.
  [[nodiscard]] Link withBoard(Link link, std::string_view sides) const;
};

// The piece that the key `piece` names, or null if the link has none.
Result<const ChessPiece*> readPiece(const Link& link);
// If the link has `key`, it may have none of the others.
Result<void> refuseBeside(const Link& link, const Key& key, std::initializer_list<Key> others);
// A game's keys without its moves, which an editor's change could make illegal.
Link startOf(const Game& game);

constexpr Key kPiece{"piece", KeyType::Choice, KeyRole::Position, kPieceNames};

}  // namespace vidlicka::grid

#pragma once

#include <initializer_list>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "game/editor.hpp"
#include "rules/chess.hpp"
#include "scene/scene.hpp"

namespace vidlicka::grid {

constexpr int kLongestSide = 100;
constexpr int kMostSteps = 64;

struct BoardLimits {
  int dimensions = 2;
  int side = std::numeric_limits<int>::max();
  int cells = std::numeric_limits<int>::max();
};

// A value of the key `board`.
Result<Board> readBoard(std::string_view text, const BoardLimits& limits);

// "0.-1,1.-2": changes of row and column, each once.
Result<std::vector<Step>> parseSteps(std::string_view text, int longest);
std::string writeSteps(const std::vector<Step>& steps);

// A flat board with its blocked squares.
struct Terrain {
  Board board;
  // Sorted.
  std::vector<Cell> blocked;

  // From the keys `board` and `blocked`.
  static Result<Terrain> read(const Link& link, int longestSide = kLongestSide);

  [[nodiscard]] bool isBlocked(Cell cell) const;
  [[nodiscard]] CellSet openCells() const { return CellSet::allBut(board.cellCount(), blocked); }
  [[nodiscard]] Scene scene(Surface surface) const;
  // Those of the blocked squares that a board of another size has too, as its cells.
  [[nodiscard]] std::vector<Cell> blockedOn(const Board& other) const;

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

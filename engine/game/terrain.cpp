#include "game/terrain.hpp"

#include <algorithm>
#include <string>

#include "core/text.hpp"
#include "game/game.hpp"
#include "link/keys.hpp"

namespace vidlicka::grid {
namespace {

Result<Board> parseBoard(std::string_view text) {
  const Result<std::vector<int>> sides = parseSides(text);
  if (!sides) return failure(sides.error());
  if (sides->size() != 2) return failure(Message("error.twoSides").with("value", excerpt(text)));
  if (std::ranges::max(*sides) > kLongestSide) {
    return failure(Message("error.sideLimit").with("value", excerpt(text)).with("limit", kLongestSide));
  }
  return Board(*sides);
}

}  // namespace

Result<Terrain> Terrain::read(const Link& link) {
  const Result<Board> board = parseBoard(link.get(keys::kBoard, "8x8"));
  if (!board) return faultIn(keys::kBoard, board.error());
  const Result<std::vector<Cell>> blocked = link.cells(keys::kBlocked, *board);
  if (!blocked) return failure(blocked.error());
  return Terrain{*board, CellSet::of(board->cellCount(), *blocked).cells()};
}

bool Terrain::isBlocked(Cell cell) const {
  return std::ranges::binary_search(blocked, cell);
}

Scene Terrain::scene(Surface surface) const {
  return {.board = board, .surface = surface, .blocked = blocked};
}

Link Terrain::withBlockToggled(Link link, Cell cell) const {
  std::vector<Cell> cells = blocked;
  if (std::erase(cells, cell) == 0) cells.insert(std::ranges::upper_bound(cells, cell), cell);
  return link.set(keys::kBlocked, board.namesOf(cells));
}

Link Terrain::withBoard(Link link, std::string_view sides) const {
  link.set(keys::kBoard, sides);
  const Result<Board> resized = parseBoard(sides);
  if (!resized) return link;
  std::vector<Cell> cells = blocked;
  std::erase_if(cells, [&](Cell cell) { return !resized->contains(board.coordinatesOf(cell)); });
  return link.set(keys::kBlocked, board.namesOf(cells));
}

Result<const ChessPiece*> readPiece(const Link& link) {
  if (!link.has(kPiece)) return nullptr;
  const Result<std::string> name = choiceOf(link.get(kPiece), kPieceNames);
  if (!name) return faultIn(kPiece, name.error());
  return &chessPiece(*name);
}

Result<void> refuseBeside(const Link& link, const Key& key, std::initializer_list<Key> others) {
  for (const Key& other : others) {
    if (!link.has(key) || !link.has(other)) continue;
    return faultIn(
        other, Message("grid.error.beside").with("value", excerpt(link.get(other))).with("key", key.name));
  }
  return {};
}

Link startOf(const Game& game) {
  return game.start()->link();
}

}  // namespace vidlicka::grid

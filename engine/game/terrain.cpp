#include "game/terrain.hpp"

#include <algorithm>
#include <string>

#include "core/text.hpp"
#include "game/game.hpp"
#include "link/keys.hpp"

namespace vidlicka::grid {

Result<Board> readBoard(std::string_view text, const BoardLimits& limits) {
  const Result<std::vector<int>> sides = parseSides(text);
  if (!sides) return faultIn(keys::kBoard, sides.error());
  const auto pastLimit = [&](const char* key, int limit) {
    return faultIn(keys::kBoard, Message(key).with("value", excerpt(text)).with("limit", limit));
  };
  if (std::ssize(*sides) > limits.dimensions)
    return pastLimit(limits.dimensions == 2 ? "error.twoSides" : "error.dimensionLimit", limits.dimensions);
  if (std::ranges::max(*sides) > limits.side) return pastLimit("error.sideLimit", limits.side);
  std::int64_t cells = 1;
  for (const int side : *sides) {
    cells *= side;
    if (cells > limits.cells) return pastLimit("error.cellLimit", limits.cells);
  }
  return Board(*sides);
}

Result<std::vector<Step>> parseSteps(std::string_view text, int longest) {
  const std::vector<std::string_view> items = split(text, ',');
  if (items.size() > kMostSteps)
    return failure(Message("error.stepLimit").with("n", items.size()).with("limit", kMostSteps));
  std::vector<Step> steps;
  for (const std::string_view item : items) {
    const auto fault = [&](const char* key) {
      return failure(Message(key).with("value", excerpt(item)).with("limit", longest));
    };
    const std::vector<std::string_view> parts = split(item, '.');
    if (parts.size() != 2) return fault("error.notAStep");
    const std::optional<int> rows = parseInteger(parts[0]);
    const std::optional<int> columns = parseInteger(parts[1]);
    if (!rows || !columns) return fault("error.notAStep");
    if (std::min(*rows, *columns) < -longest || std::max(*rows, *columns) > longest)
      return fault("error.stepTooLong");
    if (const Step step{*rows, *columns}; !std::ranges::contains(steps, step)) steps.push_back(step);
  }
  return steps;
}

std::string writeSteps(const std::vector<Step>& steps) {
  std::vector<std::string> parts;
  parts.reserve(steps.size());
  for (const Step step : steps) {
    parts.push_back(std::to_string(step.rows) + "." + std::to_string(step.columns));
  }
  return join(parts, ",");
}

Result<Terrain> Terrain::read(const Link& link, int longestSide) {
  const Result<Board> board = readBoard(link.get(keys::kBoard, "8x8"), {.side = longestSide});
  if (!board) return failure(board.error());
  Result<std::vector<Cell>> blocked = link.cells(keys::kBlocked, *board);
  if (!blocked) return failure(blocked.error());
  std::ranges::sort(*blocked);
  blocked->erase(std::ranges::unique(*blocked).begin(), blocked->end());
  return Terrain{*board, *blocked};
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
  const Result<Board> resized = readBoard(sides, {.side = kLongestSide});
  return resized ? link.set(keys::kBlocked, resized->namesOf(blockedOn(*resized))) : link;
}

std::vector<Cell> Terrain::blockedOn(const Board& other) const {
  std::vector<Cell> cells;
  for (const Cell cell : blocked) {
    const Coordinates place = board.coordinatesOf(cell);
    if (other.contains(place)) cells.push_back(other.cellAt(place));
  }
  return cells;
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

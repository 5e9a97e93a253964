#include "families/lines/notation.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "link/keys.hpp"

namespace vidlicka::lines {
namespace {

const Key& keyOf(Stone player) {
  return player == Stone::O ? kNoughts : kCrosses;
}

Result<int> readK(const Link& link, const Board& board) {
  if (!link.has(kInARow)) return defaultK(board);
  return link.number(kInARow, 1, std::ranges::max(board.sides()));
}

Result<void> placeStones(LinePosition& position, const Link& link, const Key& key, Stone stone) {
  const Result<std::vector<Cell>> cells = link.cells(key, position.board());
  if (!cells) return failure(cells.error());
  for (const Cell cell : *cells) {
    // Blocking a cell twice is harmless; a mark written twice would change whose turn it is.
    if (position.cells[cell] != Stone::None && stone != Stone::Blocked) {
      return faultIn(key, Message("error.cellTaken").with("value", position.board().nameOf(cell)));
    }
    position.cells[cell] = stone;
  }
  return {};
}

std::optional<Stone> turnByCounts(const LinePosition& position) {
  const auto lead =
      std::ranges::count(position.cells, Stone::O) - std::ranges::count(position.cells, Stone::X);
  if (lead != 0 && lead != 1) return std::nullopt;
  return lead == 0 ? Stone::O : Stone::X;
}

Result<Stone> readTurn(const Link& link, const LinePosition& position) {
  if (link.has(kTurn)) {
    return link.choice(kTurn, kTurn.choices).transform([](const std::string& turn) {
      return turn == "o" ? Stone::O : Stone::X;
    });
  }
  if (const std::optional<Stone> turn = turnByCounts(position)) return *turn;
  const size_t noughts = position.cellsWith(Stone::O).size();
  const size_t crosses = position.cellsWith(Stone::X).size();
  const Key& key = keyOf(noughts > crosses ? Stone::O : Stone::X);
  return faultIn(key, Message("error.markCounts")
                          .with("value", excerpt(link.get(key)))
                          .with("o", noughts)
                          .with("x", crosses));
}

// The game ends with the first line, so only the last mark can have made any.
Result<void> checkLines(const LinePosition& position) {
  const auto fault = [&](Stone player, const char* key, const Line& line) {
    return faultIn(keyOf(player), Message(key).with("value", position.board().namesOf(line)));
  };
  const std::vector<Line> tooEarly = position.completedLines(position.turn);
  if (!tooEarly.empty()) return fault(position.turn, "error.moverHasLine", tooEarly.front());

  const Stone last = opponentOf(position.turn);
  const std::vector<Line> lines = position.completedLines(last);
  const auto isOnAll = [&](Cell cell) {
    return std::ranges::all_of(lines, [cell](const Line& line) { return std::ranges::contains(line, cell); });
  };
  if (lines.empty() || std::ranges::any_of(lines.front(), isOnAll)) return {};
  return fault(last, "error.separateLines", lines.back());
}

}  // namespace

int defaultK(const Board& board) {
  return std::min(5, std::ranges::min(board.sides()));
}

Result<Board> readBoard(std::string_view text) {
  const Result<std::vector<int>> sides = parseSides(text);
  if (!sides) return faultIn(keys::kBoard, sides.error());
  const auto pastLimit = [&](const char* key, int limit) {
    return faultIn(keys::kBoard, Message(key).with("value", excerpt(text)).with("limit", limit));
  };
  if (sides->size() > kMaxDimensions) return pastLimit("error.dimensionLimit", kMaxDimensions);
  std::int64_t cells = 1;
  for (const int side : *sides) {
    cells *= side;
    if (cells > kMaxCells) return pastLimit("error.cellLimit", kMaxCells);
  }
  return Board(*sides);
}

Result<LinePosition> readPosition(const Link& link) {
  const Result<Board> board = readBoard(link.get(keys::kBoard, "3x3"));
  if (!board) return failure(board.error());
  const Result<int> k = readK(link, *board);
  if (!k) return failure(k.error());
  const Result<bool> misere = link.flag(keys::kMisere);
  if (!misere) return failure(misere.error());

  LinePosition position = LinePosition::empty(*board, *k, *misere);
  for (const auto& [key, stone] :
       {std::pair{keys::kBlocked, Stone::Blocked}, {kNoughts, Stone::O}, {kCrosses, Stone::X}}) {
    if (const Result<void> placed = placeStones(position, link, key, stone); !placed) {
      return failure(placed.error());
    }
  }
  const Result<Stone> turn = readTurn(link, position);
  if (!turn) return failure(turn.error());
  position.turn = *turn;
  if (const Result<void> possible = checkLines(position); !possible) return failure(possible.error());
  return position;
}

Link writePosition(const LinePosition& position) {
  const Board& board = position.board();
  Link link;
  link.set(keys::kGame, "lines").set(keys::kBoard, board.name());
  if (position.geometry->k() != defaultK(board)) link.set(kInARow, std::to_string(position.geometry->k()));
  link.set(keys::kBlocked, board.namesOf(position.cellsWith(Stone::Blocked)));
  link.setFlag(keys::kMisere, position.misere);
  for (const Stone player : {Stone::O, Stone::X}) {
    link.set(keyOf(player), board.namesOf(position.cellsWith(player)));
  }
  if (turnByCounts(position) != position.turn) link.set(kTurn, keyOf(position.turn).name);
  return link;
}

}  // namespace vidlicka::lines

#include "families/lines/family.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "families/lines/look.hpp"
#include "families/lines/solver/solver.hpp"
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

constexpr std::array kKeys{keys::kBoard, kInARow, keys::kBlocked, keys::kMisere, kNoughts, kCrosses, kTurn};

Result<Variant> open(const Link& link) {
  const Result<LinePosition> position = readPosition(link);
  if (!position) return failure(position.error());
  const auto rules = std::make_shared<const LineRules>(*position);
  return Variant{rules, std::make_shared<LineLook>(rules), LineRules::stateOf(*position),
                 std::make_shared<LineSolver>(rules), editorOf(rules)};
}

}  // namespace

int defaultK(const Board& board) {
  return std::min(5, std::ranges::min(board.sides()));
}

Result<LinePosition> readPosition(const Link& link) {
  const Result<Board> board = grid::readBoard(link.get(keys::kBoard, "3x3"), kBoardLimits);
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

Effort LineSolver::effort(const State& state) const {
  constexpr int kInstantCells = 9;
  const LinePosition position = lineRules_.positionOf(state);
  if (std::ranges::count(position.cells, Stone::None) <= kInstantCells) return Effort::Instant;
  return isAlwaysSolved(position) ? Effort::Quick : Effort::Hard;
}

Analysis LineSolver::solve(const State& state, const SearchLimits& limits) const {
  const LineSolution solution = lines::solve(lineRules_.positionOf(state), limits);
  return {solution.verdict, solution.best.transform([](Cell cell) { return Move{{cell}}; }),
          solution.stopped};
}

void LineSolver::rateMoves(const State& state, const SearchLimits& limits, Shard shard,
                           const Report& report) const {
  solveMoves(lineRules_.positionOf(state), limits, shard,
             [&](Cell cell, Verdict verdict) { report({{cell}}, verdict); });
}

Result<Move> LineSolver::chooseMove(const State& state, Level level, Random& random,
                                    const SearchLimits& limits) const {
  return Move{{lines::chooseMove(lineRules_.positionOf(state), level, random, limits)}};
}

const Family kFamily{"lines", kKeys, open, "game=lines"};

const LinePosition* positionOf(const Game& game) {
  if (&game.family() != &kFamily) return nullptr;
  const auto& rules = static_cast<const LineRules&>(*game.variant().rules);
  return &game.cached<LinePosition>([&] { return rules.positionOf(game.state()); });
}

Message nameOf(Stone player) {
  return player == Stone::O ? "player.o" : "player.x";
}

}  // namespace vidlicka::lines

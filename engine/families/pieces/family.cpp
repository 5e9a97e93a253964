#include "families/pieces/family.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "families/pieces/editor.hpp"
#include "families/pieces/row_look.hpp"
#include "families/pieces/solver/solver.hpp"
#include "link/keys.hpp"

namespace vidlicka::pieces {
namespace {

Result<Board> readBoard(const Link& link) {
  const std::string text = link.get(keys::kBoard, "8x8");
  const Result<std::vector<int>> sides = parseSides(text);
  if (!sides) return faultIn(keys::kBoard, sides.error());
  if (sides->size() != 2)
    return faultIn(keys::kBoard, Message("error.twoSides").with("value", excerpt(text)));
  if (std::ranges::max(*sides) > kMaxSide) {
    return faultIn(keys::kBoard,
                   Message("error.sideLimit").with("value", excerpt(text)).with("limit", kMaxSide));
  }
  return Board(*sides);
}

Result<Jump> readStep(std::string_view text) {
  const auto fault = [&](const char* key) {
    return faultIn(kSteps, Message(key).with("value", excerpt(text)).with("limit", kMaxSide));
  };
  const std::vector<std::string_view> parts = split(text, '.');
  if (parts.size() != 2) return fault("error.notAStep");
  const std::optional<int> rows = parseInteger(parts[0]);
  const std::optional<int> columns = parseInteger(parts[1]);
  if (!rows || !columns) return fault("error.notAStep");
  if (std::min(*rows, *columns) < -kMaxSide || std::max(*rows, *columns) > kMaxSide) {
    return fault("error.stepTooLong");
  }
  if (*rows + *columns >= 0) return fault("error.stepGoesBack");
  return Jump{*rows, *columns};
}

Result<std::vector<Jump>> readSteps(const Link& link, const PieceKind& kind) {
  const std::string text = link.get(kSteps);
  if (!kind.steps.empty()) {
    if (!link.has(kSteps)) return kind.steps;
    return faultIn(kSteps,
                   Message("error.otherGamesKey").with("value", excerpt(text)).with("game", kind.name));
  }
  const std::vector<std::string_view> parts = split(text, ',');
  if (parts.empty()) return faultIn(kSteps, "error.stepsMissing");
  if (parts.size() > kMaxSteps) {
    return faultIn(kSteps, Message("error.stepLimit").with("n", parts.size()).with("limit", kMaxSteps));
  }
  std::vector<Jump> steps;
  for (const std::string_view part : parts) {
    const Result<Jump> step = readStep(part);
    if (!step) return failure(step.error());
    if (!std::ranges::contains(steps, *step)) steps.push_back(*step);
  }
  return steps;
}

Result<Movement> readMovement(const Link& link) {
  const PieceKind& kind = kindNamed(link.get(keys::kGame));
  const Result<Board> board = readBoard(link);
  if (!board) return failure(board.error());
  const Result<std::vector<Jump>> steps = readSteps(link, kind);
  if (!steps) return failure(steps.error());
  Result<std::vector<Cell>> blocked = link.cells(keys::kBlocked, *board);
  if (!blocked) return failure(blocked.error());
  const Result<bool> misere = link.flag(keys::kMisere);
  if (!misere) return failure(misere.error());

  std::ranges::sort(*blocked);
  blocked->erase(std::ranges::unique(*blocked).begin(), blocked->end());
  return Movement{&kind, *board, *steps, *blocked, *misere};
}

Result<std::vector<Cell>> readPieces(const Link& link, const Movement& movement) {
  Result<std::vector<Cell>> pieces = link.cells(kAt, movement.board);
  if (!pieces) return pieces;
  if (pieces->empty()) {
    if (link.has(kAt)) return faultIn(kAt, "error.noPieces");
    pieces->push_back(movement.board.cellCount() - 1);
  }
  if (pieces->size() > kMaxPieces) {
    return faultIn(kAt, Message("error.pieceLimit").with("n", pieces->size()).with("limit", kMaxPieces));
  }
  if (movement.misere && pieces->size() > 1) return faultIn(keys::kMisere, "error.misereNeedsOne");
  for (const Cell cell : *pieces) {
    if (!movement.isBlocked(cell)) continue;
    return faultIn(link.has(kAt) ? kAt : keys::kBlocked,
                   Message("error.pieceOnBlocked").with("value", movement.board.nameOf(cell)));
  }
  return pieces;
}

constexpr std::array kKeys{keys::kBoard, kSteps, kAt, keys::kBlocked, kMove, keys::kMisere};

template <typename ItsLook, typename ItsEditor, typename ItsTabulation>
Variant variantOf(const PiecePosition& position) {
  const auto rules = std::make_shared<const PieceRules>(position);
  auto table = std::make_shared<const ItsTabulation>(position.table);
  return {rules,
          std::make_shared<ItsLook>(rules, table),
          State{{position.pieces.begin(), position.pieces.end()}},
          std::make_shared<PieceSolver>(rules),
          std::make_shared<ItsEditor>(rules),
          [table] { return table; }};
}

Result<Variant> open(const Link& link) {
  const Result<PiecePosition> position = readPosition(link);
  if (!position) return failure(position.error());
  // One row is shown as heaps of matches.
  if (position->board().rows() == 1) return variantOf<RowLook, RowEditor, RowTabulation>(*position);
  return variantOf<PieceLook, PieceEditor, BoardTabulation>(*position);
}

}  // namespace

Result<PiecePosition> readPosition(const Link& link) {
  const Result<Movement> movement = readMovement(link);
  if (!movement) return failure(movement.error());
  const Result<std::vector<Cell>> pieces = readPieces(link, *movement);
  if (!pieces) return failure(pieces.error());
  const Result<std::string> move = link.choice(kMove, kMove.choices);
  if (!move) return failure(move.error());
  return PiecePosition{Table::of(*movement), *pieces, *move == "one"};
}

std::string writeSteps(const std::vector<Jump>& steps) {
  std::vector<std::string> parts;
  parts.reserve(steps.size());
  for (const Jump step : steps) {
    parts.push_back(std::to_string(step.rows) + "." + std::to_string(step.columns));
  }
  return join(parts, ",");
}

Link writePosition(const PiecePosition& position) {
  const Movement& movement = position.movement();
  Link link;
  link.set(keys::kGame, movement.kind->name).set(keys::kBoard, movement.board.name());
  if (movement.kind->steps.empty()) link.set(kSteps, writeSteps(movement.steps));
  link.set(kAt, movement.board.namesOf(position.pieces))
      .set(keys::kBlocked, movement.board.namesOf(movement.blocked));
  link.set(kMove, position.movesOne ? "one" : "").setFlag(keys::kMisere, movement.misere);
  return link;
}

const Family kFamily{kGames, kKeys, open, "game=knight"};

const PiecePosition* positionOf(const Game& game) {
  if (&game.family() != &kFamily) return nullptr;
  const auto& rules = static_cast<const PieceRules&>(*game.variant().rules);
  return &game.cached<PiecePosition>([&] { return rules.positionOf(game.state()); });
}

}  // namespace vidlicka::pieces

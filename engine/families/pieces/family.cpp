#include "families/pieces/family.hpp"

#include <array>

#include "link/keys.hpp"
#include "families/pieces/editor.hpp"
#include "families/pieces/notation.hpp"
#include "families/pieces/piece_solver.hpp"
#include "families/pieces/row_look.hpp"

namespace vidlicka::pieces {
namespace {

constexpr std::array kKeys{keys::kBoard, kSteps, kAt, keys::kBlocked, kMove, keys::kMisere};

template <typename ItsLook, typename ItsEditor, typename ItsTabulation>
Variant variantOf(const Position& position) {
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
  const Result<Position> position = readPosition(link);
  if (!position) return failure(position.error());
  // One row is shown as heaps of matches.
  if (position->board().rows() == 1) return variantOf<RowLook, RowEditor, RowTabulation>(*position);
  return variantOf<PieceLook, PieceEditor, BoardTabulation>(*position);
}

}  // namespace

const Family kFamily{kGames, kKeys, open, "game=knight"};

const Position* positionOf(const Game& game) {
  if (&game.family() != &kFamily) return nullptr;
  const auto& rules = static_cast<const PieceRules&>(*game.variant().rules);
  return &game.cached<Position>([&] { return rules.positionOf(game.state()); });
}

}  // namespace vidlicka::pieces

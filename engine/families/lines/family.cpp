#include "families/lines/family.hpp"

#include <array>

#include "families/lines/editor.hpp"
#include "families/lines/line_solver.hpp"
#include "families/lines/look.hpp"
#include "families/lines/notation.hpp"
#include "link/keys.hpp"

namespace vidlicka::lines {
namespace {

constexpr std::array kKeys{keys::kBoard, kInARow, keys::kBlocked, keys::kMisere, kNoughts, kCrosses, kTurn};

Result<Variant> open(const Link& link) {
  const Result<Position> position = readPosition(link);
  if (!position) return failure(position.error());
  const auto rules = std::make_shared<const LineRules>(*position);
  return Variant{rules, std::make_shared<LineLook>(rules), LineRules::stateOf(*position),
                 std::make_shared<LineSolver>(rules), std::make_shared<LineEditor>(rules)};
}

}  // namespace

const Family kFamily{"lines", kKeys, open, "game=lines"};

const Position* positionOf(const Game& game) {
  if (&game.family() != &kFamily) return nullptr;
  const auto& rules = static_cast<const LineRules&>(*game.variant().rules);
  return &game.cached<Position>([&] { return rules.positionOf(game.state()); });
}

Message nameOf(Stone player) {
  return player == Stone::O ? "player.o" : "player.x";
}

}  // namespace vidlicka::lines

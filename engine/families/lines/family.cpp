#include "families/lines/family.hpp"

#include <algorithm>
#include <array>

#include "families/lines/editor.hpp"
#include "families/lines/look.hpp"
#include "families/lines/notation.hpp"
#include "families/lines/solver/solver.hpp"
#include "link/keys.hpp"

namespace vidlicka::lines {
namespace {

constexpr std::array kKeys{keys::kBoard, kInARow, keys::kBlocked, keys::kMisere, kNoughts, kCrosses, kTurn};

Result<Variant> open(const Link& link) {
  const Result<LinePosition> position = readPosition(link);
  if (!position) return failure(position.error());
  const auto rules = std::make_shared<const LineRules>(*position);
  return Variant{rules, std::make_shared<LineLook>(rules), LineRules::stateOf(*position),
                 std::make_shared<LineSolver>(rules), std::make_shared<LineEditor>(rules)};
}

}  // namespace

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

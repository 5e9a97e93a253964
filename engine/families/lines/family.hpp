#pragma once

#include <memory>

#include "families/lines/position.hpp"
#include "game/game.hpp"
#include "game/terrain.hpp"
#include "link/link.hpp"
#include "search/solver.hpp"

namespace vidlicka::lines {

constexpr Key kInARow{"k", KeyType::Number};
constexpr Key kNoughts{"o", KeyType::Cells};
constexpr Key kCrosses{"x", KeyType::Cells};
constexpr Key kTurn{"turn", KeyType::Choice, KeyRole::Position, "o,x"};

constexpr grid::BoardLimits kBoardLimits{.dimensions = kMaxDimensions, .cells = kMaxCells};

Result<LinePosition> readPosition(const Link& link);
// Writes `k` and `turn` only where the defaults would be wrong.
Link writePosition(const LinePosition& position);
int defaultK(const Board& board);

// The searches of solver/, as the family's Solver.
class LineSolver final : public Solver {
 public:
  explicit LineSolver(const std::shared_ptr<const LineRules>& rules) : Solver(rules), lineRules_(*rules) {}

  Effort effort(const State& state) const override;
  Analysis solve(const State& state, const SearchLimits& limits) const override;
  bool ratesMoves(const State& /*state*/) const override { return true; }
  void rateMoves(const State& state, const SearchLimits& limits, Shard shard,
                 const Report& report) const override;
  Result<Move> chooseMove(const State& state, Level level, Random& random,
                          const SearchLimits& limits) const override;

 private:
  const LineRules& lineRules_;
};

extern const Family kFamily;
std::shared_ptr<const Editor> editorOf(std::shared_ptr<const LineRules> rules);

// Null in a game of another family. It lasts as long as the game does.
const LinePosition* positionOf(const Game& game);
Message nameOf(Stone player);

}  // namespace vidlicka::lines

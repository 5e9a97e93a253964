#pragma once

#include "families/lines/position.hpp"
#include "link/link.hpp"

namespace vidlicka::lines {

constexpr Key kInARow{"k", KeyType::Number};
constexpr Key kNoughts{"o", KeyType::Cells};
constexpr Key kCrosses{"x", KeyType::Cells};
constexpr Key kTurn{"turn", KeyType::Choice, KeyRole::Position, "o,x"};

Result<Board> readBoard(std::string_view text);
Result<LinePosition> readPosition(const Link& link);
// Writes `k` and `turn` only where the defaults would be wrong.
Link writePosition(const LinePosition& position);
int defaultK(const Board& board);

}  // namespace vidlicka::lines

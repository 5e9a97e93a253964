#include <algorithm>
#include <array>
#include <cstdlib>
#include <numbers>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "course/claims.hpp"
#include "families/exercises.hpp"
#include "families/pieces/family.hpp"

namespace vidlicka::pieces::exercises {
namespace {

using pieces::PiecePosition;

Result<std::string> countPieces(const ClaimSubject& subject) {
  return std::to_string(pieces::positionOf(subject.game())->pieces.size());
}

// The 0 or 1 under each piece.
Result<std::string> marks(const ClaimSubject& subject) {
  const PiecePosition& position = *pieces::positionOf(subject.game());
  std::vector<std::string> signs;
  signs.reserve(position.pieces.size());
  for (const Cell cell : position.pieces) {
    signs.emplace_back(position.table->isWinning(cell) ? "1" : "0");
  }
  return join(signs, ",");
}

bool saysLost(std::string_view rule, const PiecePosition& position) {
  const auto ones =
      std::ranges::count_if(position.pieces, [&](Cell cell) { return position.table->isWinning(cell); });
  if (rule == "even-ones") return ones % 2 == 0;
  if (rule == "all-zeros") return ones == 0;
  if (rule == "some-zero") return ones < position.pieces.size();
  int sum = 0;
  for (const Cell cell : position.pieces) {
    sum ^= position.table->grundy(cell);
  }
  return sum == 0;
}

// On every square, since a sample would meet few of the 0s.
bool zerosFollowGoldenRatio(const PiecePosition& position) {
  const Board& board = position.board();
  for (Cell cell = 0; cell < board.cellCount(); ++cell) {
    const int row = board.rowOf(cell);
    const int column = board.columnOf(cell);
    const bool isOnRay =
        std::min(row, column) == static_cast<int>(std::abs(row - column) * std::numbers::phi);
    if (isOnRay == position.table->isWinning(cell)) return false;
  }
  return true;
}

Result<std::string> lostWhen(const ClaimSubject& subject) {
  const Result<std::string> rule =
      choiceOf(subject.argument, "even-ones,all-zeros,some-zero,zero-xor,golden-ratio");
  if (!rule) return rule;
  if (rule == "golden-ratio") return yesOrNo(zerosFollowGoldenRatio(*pieces::positionOf(subject.game())));
  return decidesWhoLoses(subject,
                         [&](const Game& game) { return saysLost(*rule, *pieces::positionOf(game)); });
}

constexpr auto kMeasures =
    std::to_array<Measure>({{"pieces", countPieces}, {"marks", marks}, {"lost-when", lostWhen}});

}  // namespace

void addMeasures() {
  addMeasures(kMeasures, [](const Game& game) { return pieces::positionOf(game) != nullptr; });
}

}  // namespace vidlicka::pieces::exercises

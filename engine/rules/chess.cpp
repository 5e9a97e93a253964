#include "rules/chess.hpp"

#include <algorithm>
#include <string>

namespace vidlicka::grid {

std::vector<Step> ChessPiece::steps() const {
  std::vector<Step> all = directions;
  for (const Step direction : directions) {
    all.push_back({-direction.rows, -direction.columns});
  }
  return all;
}

Message wordsOf(const ChessPiece& piece) {
  return Message("grid.piece." + std::string(piece.name));
}

const ChessPiece& chessPiece(std::string_view name) {
  static const std::vector<ChessPiece> kPieces{
      {"knight", "♞", {{1, 2}, {1, -2}, {2, 1}, {2, -1}}},
      {"king", "♚", {{0, 1}, {1, 0}, {1, 1}, {1, -1}}},
      {"bishop", "♝", {{1, 1}, {1, -1}}, true},
      {"rook", "♜", {{0, 1}, {1, 0}}, true},
      {"queen", "♛", {{0, 1}, {1, 0}, {1, 1}, {1, -1}}, true},
  };
  return *std::ranges::find(kPieces, name, &ChessPiece::name);
}

}  // namespace vidlicka::grid

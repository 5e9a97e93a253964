#pragma once

#include <string_view>
#include <vector>

#include "rules/symmetry.hpp"

namespace vidlicka::grid {

constexpr std::string_view kPieceNames = "knight,king,bishop,rook,queen";

struct ChessPiece {
  std::string_view name;
  std::string_view character;
  // One of each two opposite directions.
  std::vector<Step> directions;
  // It repeats a step until it meets the edge or a blocked square.
  bool slides = false;

  [[nodiscard]] std::vector<Step> steps() const;
};

// "knight"
Message wordsOf(const ChessPiece& piece);
// For one of `kPieceNames`.
const ChessPiece& chessPiece(std::string_view name);

}  // namespace vidlicka::grid

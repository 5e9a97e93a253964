#pragma once

#include <memory>
#include <optional>

#include "families/lines/position.hpp"
#include "search/budget.hpp"

namespace vidlicka::lines {

struct SearchResult {
  // Empty if the budget ran out first.
  std::optional<bool> wins;
  // Where the answer favours the player to move, a move that makes it so.
  std::optional<Cell> move;
};

// Answers yes-or-no questions about unfinished positions of one game, and remembers its work between them.
class Search {
 public:
  static std::unique_ptr<Search> create(const LinePosition& root, Budget& budget, size_t memoryBytes);

  virtual ~Search() = default;

  virtual SearchResult wins(const LinePosition& position, Stone player) = 0;
  virtual SearchResult winsWithin(const LinePosition& position, Stone player, int plies) = 0;
};

// The search for games in which a completed line loses.
std::unique_ptr<Search> createMisereSearch(const LinePosition& root, Budget& budget, size_t memoryBytes);

}  // namespace vidlicka::lines

#pragma once

#include <optional>
#include <vector>

#include "families/lines/strategy/rule.hpp"
#include "families/lines/strategy/search_board.hpp"

namespace vidlicka::lines::checking {

// A strategy's rules, applied on one board. The page and the checker both play by it.
class Playbook {
 public:
  struct Choice {
    CellBits cells;
    std::optional<int> step;
  };

  Playbook(const std::vector<Rule>& rules, const Geometry& geometry);

  // For the player to move, after `moves`. It tries moves on the board, and leaves it as it was.
  [[nodiscard]] Choice choose(SearchBoard& board, const std::vector<Cell>& moves) const;
  // Whether `rule` is in the list, and no earlier one can apply any more. `win` may come before `block`.
  [[nodiscard]] bool leadsWith(Rule rule, const SearchBoard& board) const;
  // The board's cells, from those on the fewest lines to those on the most.
  [[nodiscard]] const std::vector<Cell>& weakestFirst() const { return weakestFirst_; }

 private:
  [[nodiscard]] CellBits cellsBy(Rule rule, SearchBoard& board, const std::vector<Cell>& moves) const;
  [[nodiscard]] CellBits strongestCells(const SearchBoard& board) const;
  // The cells of a rule that names places on the board; null for the other rules.
  [[nodiscard]] const CellBits* placesOf(Rule rule) const;

  std::vector<Rule> rules_;
  CellBits centres_;
  CellBits corners_;
  CellBits edges_;
  std::vector<Cell> weakestFirst_;
};

}  // namespace vidlicka::lines::checking

#include "families/lines/strategy/playbook.hpp"

#include <algorithm>

#include "families/lines/strategy/recipe.hpp"

namespace vidlicka::lines::checking {
namespace {

CellBits safeCells(const SearchBoard& board) {
  return board.free() - board.completingCells(board.turn());
}

bool opponentCanFork(const SearchBoard& board, Stone me) {
  const CellBits forks = board.forkingCells(opponentOf(me));
  if (forks.none()) return false;
  const CellBits blocks = board.completingCells(me);
  return blocks.none() || (blocks & forks).any();
}

CellBits guardingCells(SearchBoard& board) {
  const Stone me = board.turn();
  CellBits cells;
  if (board.forkingCells(opponentOf(me)).none()) return cells;
  for (const Cell move : board.free()) {
    const bool endsGame = board.play(move);
    if (endsGame || !opponentCanFork(board, me)) cells.add(move);
    board.undo(move);
  }
  return cells;
}

CellBits mirrorCells(const SearchBoard& board, const std::vector<Cell>& moves) {
  CellBits cells;
  if (!moves.empty()) cells.add(board.geometry().oppositeOf(moves.back()));
  return cells & board.free();
}

}  // namespace

Playbook::Playbook(const std::vector<Rule>& rules, const Geometry& geometry) : rules_(rules) {
  const Board& board = geometry.board();
  for (Cell cell = 0; cell < board.cellCount(); ++cell) {
    const int ends = geometry.endCoordinates(cell);
    if (geometry.isCentre(cell)) centres_.add(cell);
    if (ends == board.dimensions()) corners_.add(cell);
    if (ends == board.dimensions() - 1) edges_.add(cell);
    const auto strengthOf = [&](Cell other) { return geometry.strength(other); };
    weakestFirst_.insert(std::ranges::upper_bound(weakestFirst_, strengthOf(cell), {}, strengthOf), cell);
  }
}

Playbook::Choice Playbook::choose(SearchBoard& board, const std::vector<Cell>& moves) const {
  for (int step = 0; step < std::ssize(rules_); ++step) {
    const CellBits cells = cellsBy(rules_[step], board, moves);
    if (cells.any()) return {cells, step};
  }
  return {board.free(), std::nullopt};
}

bool Playbook::leadsWith(Rule rule, const SearchBoard& board) const {
  for (const Rule earlier : rules_) {
    if (earlier == rule) return true;
    const CellBits* places = placesOf(earlier);
    const bool usedUp = places != nullptr && (*places & board.free()).none();
    const bool winsInstead = earlier == Rule::Win && rule == Rule::Block;
    if (!usedUp && !winsInstead) return false;
  }
  return false;
}

CellBits Playbook::cellsBy(Rule rule, SearchBoard& board, const std::vector<Cell>& moves) const {
  if (const CellBits* places = placesOf(rule)) return *places & board.free();
  switch (rule) {
    case Rule::Win: return board.completingCells(board.turn());
    case Rule::Safe: return safeCells(board);
    case Rule::Block: return board.completingCells(opponentOf(board.turn()));
    case Rule::Threat: return board.threateningCells(board.turn(), 1);
    case Rule::Fork: return board.forkingCells(board.turn());
    case Rule::Guard: return guardingCells(board);
    case Rule::Strongest: return strongestCells(board);
    case Rule::Mirror: return mirrorCells(board, moves);
    default: return cellsByRecipeStep(rule, board);
  }
}

CellBits Playbook::strongestCells(const SearchBoard& board) const {
  CellBits cells;
  int strength = 0;
  for (auto cell = weakestFirst_.rbegin(); cell != weakestFirst_.rend(); ++cell) {
    if (board.geometry().strength(*cell) < strength) break;
    if (!board.free().has(*cell)) continue;
    strength = board.geometry().strength(*cell);
    cells.add(*cell);
  }
  return cells;
}

const CellBits* Playbook::placesOf(Rule rule) const {
  switch (rule) {
    case Rule::Centre: return &centres_;
    case Rule::Corner: return &corners_;
    case Rule::Edge: return &edges_;
    default: return nullptr;
  }
}

}  // namespace vidlicka::lines::checking

#pragma once

#include <memory>
#include <utility>

#include "families/pieces/solver/table.hpp"
#include "game/solved_table.hpp"

namespace vidlicka::pieces {

// One piece by itself, on each square of its board.
class BoardTabulation : public Tabulation {
 public:
  explicit BoardTabulation(std::shared_ptr<const Table> table) : table_(std::move(table)) {}

  const Board& board() const override { return movement().board; }
  Scene scene() const override { return {board(), Surface::Chequered, movement().blocked}; }
  std::string key() const override { return "piece " + std::to_string(table_->serial()); }
  std::optional<Cell> cellOf(const State& state) const override;
  bool has(Cell cell) const override { return !movement().isBlocked(cell); }
  State stateOf(Cell cell) const override { return {{cell}}; }
  std::string labelOf(Cell cell) const override { return board().labelOf(cell); }
  std::vector<Cell> targets(Cell cell) const override { return movement().targets(cell); }
  Verdict verdict(Cell cell) const override { return table_->verdict(cell); }
  bool isWinning(Cell cell) const override { return table_->isWinning(cell); }
  bool hasGrundyNumbers() const override { return !movement().misere; }
  Number grundy(Cell cell) const override { return table_->grundy(cell); }
  bool hasFewMoves() const override;
  int stageOf(Cell cell) const override { return movement().diagonalOf(cell); }
  int stageCount() const override { return movement().diagonalCount(); }
  std::vector<Cell> cellsOfStage(int stage) const override;
  int firstStageNumber() const override { return 2; }
  Message stageWords(int stage) const override { return Message("note.fill").with("sum", stage + 2); }

 protected:
  [[nodiscard]] const Movement& movement() const { return table_->movement(); }

 private:
  std::shared_ptr<const Table> table_;
};

// A board of one row, whose squares stand for heaps of 0, 1, 2… matches.
class RowTabulation final : public BoardTabulation {
 public:
  using BoardTabulation::BoardTabulation;

  Scene scene() const override;
  std::string labelOf(Cell cell) const override { return std::to_string(cell); }
  Message stageWords(int stage) const override { return Message("note.fill.heap").with("n", stage); }
};

}  // namespace vidlicka::pieces

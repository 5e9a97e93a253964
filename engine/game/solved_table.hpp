#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rules/rules.hpp"
#include "scene/scene.hpp"

namespace vidlicka {

// The positions of a game of one or two numbers, each a square of a strip or a grid: its 0/1 table.
// Both players have the same moves in such a game, every game ends, and none is drawn.
class Tabulation {
 public:
  virtual ~Tabulation() = default;

  // A strip has one row.
  [[nodiscard]] virtual const Board& board() const = 0;
  // The table with nothing on it. Its places are the cells of `board`.
  [[nodiscard]] virtual Scene scene() const = 0;
  // Differs between tables, for whoever keeps a picture of one.
  [[nodiscard]] virtual std::string key() const = 0;
  // Empty for a state that has no square, or several.
  [[nodiscard]] virtual std::optional<Cell> cellOf(const State& state) const = 0;
  // False for a square that is no position, such as a blocked one. The rest is asked only about the others.
  [[nodiscard]] virtual bool has(Cell cell) const = 0;

  // With the first player to move.
  [[nodiscard]] virtual State stateOf(Cell cell) const = 0;
  // "(5, 5)" or "17", as in a sentence.
  [[nodiscard]] virtual std::string labelOf(Cell cell) const = 0;
  // Where the moves lead. The game is over where there is none.
  [[nodiscard]] virtual std::vector<Cell> targets(Cell cell) const = 0;
  [[nodiscard]] virtual Verdict verdict(Cell cell) const = 0;
  [[nodiscard]] virtual bool isWinning(Cell cell) const { return verdict(cell).value == Value::Win; }
  [[nodiscard]] virtual bool hasGrundyNumbers() const = 0;
  [[nodiscard]] virtual Number grundy(Cell cell) const = 0;
  // Whether every square has few enough moves to give all their reasons in one frame.
  [[nodiscard]] virtual bool hasFewMoves() const { return true; }

  // The table is filled stage by stage, from 0. Every move leads to an earlier stage.
  [[nodiscard]] virtual int stageOf(Cell cell) const = 0;
  [[nodiscard]] virtual int stageCount() const = 0;
  [[nodiscard]] virtual std::vector<Cell> cellsOfStage(int stage) const;
  // What `given` and `upto` call stage 0: a piece's stages go by row + column, which starts at 2.
  [[nodiscard]] virtual int firstStageNumber() const { return 0; }
  [[nodiscard]] virtual Message stageWords(int stage) const;

  // The target of a best move, from a square that has one.
  [[nodiscard]] Cell bestTarget(Cell cell) const;
};

using TabulationPtr = std::shared_ptr<const Tabulation>;

// A Tabulation that follows from the rules alone. A state's numbers are its square: one number on a strip, or
// a row and a column.
class SolvedTable : public Tabulation {
 public:
  // Of these states and all that can follow them. Empty if the game does not suit a table, or is too large.
  // Rules that can take long over one position also say when they have done too much.
  static std::optional<SolvedTable> of(const Rules& rules, const std::vector<State>& seeds,
                                       const std::function<bool()>& hasWorkedEnough = nullptr);

  const Board& board() const override { return board_; }
  Scene scene() const override;
  std::string key() const override { return "solved " + std::to_string(serial_); }
  std::optional<Cell> cellOf(const State& state) const override;
  bool has(Cell cell) const override { return squares_[cell].isPosition; }
  State stateOf(Cell cell) const override;
  std::string labelOf(Cell cell) const override;
  std::vector<Cell> targets(Cell cell) const override { return squares_[cell].targets; }
  Verdict verdict(Cell cell) const override { return squares_[cell].verdict; }
  bool hasGrundyNumbers() const override { return hasGrundyNumbers_; }
  Number grundy(Cell cell) const override { return squares_[cell].grundy; }
  int stageOf(Cell cell) const override { return squares_[cell].stage; }
  int stageCount() const override { return stageCount_; }

  // A strip then wraps so that the period shows as columns.
  void setPeriod(int period) { period_ = period; }

 private:
  struct Square {
    bool isPosition = false;
    std::vector<Cell> targets;
    Verdict verdict;
    Number grundy = 0;
    int stage = 0;
  };

  [[nodiscard]] Cell cellAt(const Numbers& numbers) const;
  bool setStages();
  bool setStagesByLength();
  void fill();

  Board board_;
  // The numbers of square 0.
  Numbers origin_;
  std::vector<Square> squares_;
  int stageCount_ = 0;
  int period_ = 0;
  int serial_ = 0;
  bool hasGrundyNumbers_ = false;
};

}  // namespace vidlicka

#pragma once

#include <optional>
#include <vector>

#include "game/solved_table.hpp"
#include "link/link.hpp"
#include "play/screen.hpp"

namespace vidlicka {

// As the key `table` writes it.
enum class TableMark : char { Blank = '-', Zero = '0', One = '1' };

// A mark that does not follow from the table's other marks.
struct Contradiction {
  Cell cell = 0;
  // The squares that show it.
  std::vector<Cell> witnesses;
  Message words;
};

// The student's own 0s and 1s.
class StudentTable {
 public:
  // Reads `table`, `given` and `upto`.
  static Result<StudentTable> read(const Link& link, TabulationPtr truth);
  [[nodiscard]] Link link() const;

  [[nodiscard]] const Tabulation& truth() const { return *truth_; }
  [[nodiscard]] TableMark at(Cell cell) const { return marks_[cell]; }
  // Whether the student is to mark this square.
  [[nodiscard]] bool asks(Cell cell) const;
  // In the order of filling.
  [[nodiscard]] const std::vector<Cell>& asked() const { return asked_; }
  [[nodiscard]] int blanks() const;
  [[nodiscard]] StudentTable with(Cell cell, TableMark mark) const;

  // In the earliest stage that has one. It uses the true table only where the game is over: by induction over
  // the stages, a full table with no contradiction is the true one.
  [[nodiscard]] std::optional<Contradiction> firstContradiction() const;
  // The squares of a game between a full table and a perfect player. It starts on the last square that the
  // table has wrong, or else on its last square, and the table takes the side that it calls winning.
  [[nodiscard]] std::vector<Cell> trialGame() const;

  bool operator==(const StudentTable& other) const { return marks_ == other.marks_; }

 private:
  [[nodiscard]] int stageNumberOf(Cell cell) const {
    return truth_->stageOf(cell) + truth_->firstStageNumber();
  }
  [[nodiscard]] int lastStageNumber() const { return truth_->firstStageNumber() + truth_->stageCount() - 1; }
  [[nodiscard]] TableMark trueMark(Cell cell) const;
  [[nodiscard]] Result<void> readMarks(const Link& link);
  [[nodiscard]] std::optional<Contradiction> contradictionAt(Cell cell) const;
  [[nodiscard]] std::optional<Cell> zeroAmong(const std::vector<Cell>& cells) const;

  TabulationPtr truth_;
  std::vector<TableMark> marks_;
  std::vector<Cell> asked_;
  // The stages up to `given_` come filled in, and those past `upTo_` are left out.
  int given_ = 0;
  int upTo_ = 0;
};

// Shows a full table's trial game, one arrow after another.
class TableTrial {
 public:
  TableTrial(Context& context, const StudentTable& table);

  void update();
  // On a view whose stage has the table.
  void show(View& view) const;

 private:
  Context* context_;
  std::vector<Cell> squares_;
  bool tableStarts_;
  bool tableWins_;
  Message opening_;
  double begunAt_;
  int movesShown_ = 0;
};

}  // namespace vidlicka

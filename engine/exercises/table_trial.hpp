#pragma once

#include <vector>

#include "exercises/student_table.hpp"
#include "play/screen.hpp"

namespace vidlicka::teach {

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

}  // namespace vidlicka::teach

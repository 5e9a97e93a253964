#pragma once

#include "lines/solver/search.hpp"
#include "lines/solver/solver.hpp"

namespace vidlicka::lines {

// What is known so far about one position. It turns a search's yes-or-no answers into a verdict, a step at a
// time, so that many positions can take turns and the easy ones finish first.
class Inquiry {
 public:
  Inquiry(Position position, Search& search, Budget& budget);

  // Works on the value, if it is still unknown.
  void prove(Work work);
  // Looks for ever longer wins, up to `mostPlies`. This is what makes a length exact.
  void deepen(Work work, int mostPlies = kMaxCells);

  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const Solution& solution() const { return solution_; }
  [[nodiscard]] bool hasValue() const { return solution_.verdict.value != Value::Unknown; }
  [[nodiscard]] bool isComplete() const {
    return solution_.verdict.value == Value::Draw || solution_.verdict.plies;
  }
  // Nobody can win in this many plies.
  [[nodiscard]] int quietPlies() const { return quietPlies_; }

 private:
  void askWhetherWins(Stone player, Work work);
  [[nodiscard]] bool mayWin(Stone player) const;
  void recordWin(Stone player, const Answer& answer);

  Position position_;
  Search* search_;
  Budget* budget_;
  Solution solution_;
  int quietPlies_ = 0;
  bool moverMayWin_ = true;
  bool opponentMayWin_ = true;
};

}  // namespace vidlicka::lines

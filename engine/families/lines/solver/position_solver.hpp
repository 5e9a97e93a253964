#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/random.hpp"
#include "families/lines/position.hpp"
#include "families/lines/solver/search.hpp"
#include "families/lines/solver/solver.hpp"

namespace vidlicka::lines {

// What all the solvers of one job share.
struct SearchContext {
  SearchContext(const LinePosition& root, const SearchLimits& limits)
      : budget(Budget::forQuickSteps(limits)),
        search(Search::create(root, budget, limits.memoryBytes)),
        useBook(limits.useBook) {}

  Budget budget;
  std::unique_ptr<Search> search;
  bool useBook;
};

// Each round of a job gives its open solvers a little more work than the last.
constexpr Steps kFirstRound = 4000;
constexpr Steps nextRound(Steps work) {
  return work + work / 4;
}

// What is known so far about one position. It turns a search's yes-or-no answers into a verdict, a step at a
// time, so that many positions can take turns and the easy ones finish first.
class PositionSolver {
 public:
  PositionSolver(LinePosition position, SearchContext& context);

  // Works on the value, if it is still unknown.
  void prove(Steps work);
  // Works only on whether this player wins.
  void askWhetherWins(Stone player, Steps work);
  // Looks for a win by threats more patiently than the prover can afford to at every node.
  void tryThreats();
  // Looks for ever longer wins, up to `mostPlies`. This is what makes a length exact.
  void deepen(Steps work, int mostPlies = kMaxCells);
  // Looks for the length of a game whose value is known, for as long as that is not noticed.
  void findLength();
  // Once the length is known: the first of these moves that is soon seen to keep it, or else any that does.
  Cell firstKeepingLength(const std::vector<Cell>& moves);

  [[nodiscard]] const LineSolution& solution() const { return solution_; }
  [[nodiscard]] const Verdict& verdict() const { return solution_.verdict; }
  [[nodiscard]] bool hasValue() const { return verdict().value != Value::Unknown; }
  [[nodiscard]] bool isComplete() const { return verdict().value == Value::Draw || verdict().plies; }
  [[nodiscard]] bool mayWin(Stone player) const {
    return player == position_.turn ? moverMayWin_ : opponentMayWin_;
  }
  // The work that has gone into the value.
  [[nodiscard]] Steps effort() const { return effort_; }

 private:
  void consultBook();
  void recordWin(Stone player, std::optional<Cell> move);
  void recordDraw();

  LinePosition position_;
  SearchContext* context_;
  LineSolution solution_;
  // Nobody can win in this many plies.
  int quietPlies_ = 0;
  Steps effort_ = 0;
  bool moverMayWin_ = true;
  bool opponentMayWin_ = true;
};

// The legal moves, from the one that looks best. Each move's looks are scaled by a random factor of up to
// 1 + `noisePercent` / 100, and ties fall at random.
std::vector<Cell> orderedMoves(const LinePosition& position, Random& random, int noisePercent);

// The same moves, but first those that block a threat, or else those that take the cell of a fork.
std::vector<Cell> defencesFirst(const LinePosition& position, std::vector<Cell> moves);

// The move of a player who sees `horizon` plies ahead: the quickest win in sight, or else the first of
// `moves` that is not seen to lose. It takes a few milliseconds.
Cell chooseWithinHorizon(const LinePosition& position, const std::vector<Cell>& moves, int horizon);

}  // namespace vidlicka::lines

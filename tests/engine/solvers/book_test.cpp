#include "families/lines/solver/book.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <bit>
#include <set>

#include "families/lines/solver/solver.hpp"
#include "families/lines/solver/symmetries.hpp"
#include "families/lines/solver/threats.hpp"

namespace vidlicka::lines {

namespace {

using Marks = std::uint64_t;
using Threats = ThreatSearch<kNarrow>;
using Sequence = std::vector<Cell>;

Marks markAt(Cell cell) {
  return Marks{1} << cell;
}

// Follows the book against every reply. Where the book is silent, threats alone must win: the solver
// suggests a sequence, and the checker plays it out by rules of its own. It prunes no reply.
class QubicBookChecker {
 public:
  QubicBookChecker() {
    for (const Line& line : position_.geometry->lines()) {
      Marks marks = 0;
      for (const Cell cell : line) {
        marks |= markAt(cell);
      }
      for (const Cell cell : line) {
        linesThrough_[cell].push_back(marks);
      }
    }
  }

  bool holds() { return moveWins({}, book::winningMoves(position_).at(0)); }
  [[nodiscard]] size_t positionsChecked() const { return checked_.size(); }

 private:
  // The winner is to move. `threats` are the cells that complete a line of the loser's.
  struct State {
    Marks winner = 0;
    Marks loser = 0;
    Marks threats = 0;

    auto operator<=>(const State&) const = default;
  };

  bool moveWins(const State& state, Cell move) {
    if (!checked_.insert(leastImage(state)).second) return true;
    const Marks winner = state.winner | markAt(move);
    if (((state.winner | state.loser) & markAt(move)) != 0) return false;
    if ((state.threats & ~winner) != 0) return false;
    const Marks completing = completingThrough(move, winner, state.loser);
    std::vector<Sequence> sequences;
    for (Cell reply = 0; reply < kCells; ++reply) {
      const bool isTaken = ((winner | state.loser) & markAt(reply)) != 0;
      const bool losesAtOnce = (completing & ~markAt(reply)) != 0;
      if (isTaken || losesAtOnce) continue;
      const State next = afterReply(winner, state.loser, reply);
      if (anyWins(sequences, next)) continue;
      const std::vector<Cell> answers = book::winningMoves(positionOf(next));
      if (answers.empty()) sequences.push_back(suggestSequence(next));
      if (answers.empty() ? !wins(sequences.back(), next) : !moveWins(next, answers.front())) return false;
    }
    return (winner | state.loser) != ~Marks{0};
  }

  // Most replies fall to the same threats as some reply before them.
  [[nodiscard]] bool anyWins(const std::vector<Sequence>& sequences, const State& state) const {
    return std::ranges::any_of(sequences, [&](const Sequence& sequence) { return wins(sequence, state); });
  }

  [[nodiscard]] bool wins(const Sequence& sequence, State state) const {
    for (size_t ply = 0; ply < sequence.size(); ply += 2) {
      const Marks completing = threaten(state, sequence[ply]);
      if (!std::has_single_bit(completing)) return completing != 0;
    }
    return false;
  }

  Sequence suggestSequence(const State& state) {
    grid_.load(positionOf(state), position_.turn);
    for (Threats* threats : {&quick_, &exhaustive_}) {
      if (threats->wins<Attacker>(kCells, 100'000'000)) return threats->sequence();
    }
    return {};
  }

  // Makes the move and the forced reply, and returns the winner's completing cells between the two.
  // None if the move is illegal or leaves a threat standing.
  Marks threaten(State& state, Cell move) const {
    if (((state.winner | state.loser) & markAt(move)) != 0 || (state.threats & ~markAt(move)) != 0) return 0;
    const Marks winner = state.winner | markAt(move);
    const Marks completing = completingThrough(move, winner, state.loser);
    if (completing != 0) state = afterReply(winner, state.loser, std::countr_zero(completing));
    return completing;
  }

  [[nodiscard]] State afterReply(Marks winner, Marks loser, Cell reply) const {
    loser |= markAt(reply);
    return {winner, loser, completingThrough(reply, loser, winner)};
  }

  [[nodiscard]] Marks completingThrough(Cell cell, Marks own, Marks other) const {
    Marks gaps = 0;
    for (const Marks line : linesThrough_[cell]) {
      if ((line & other) == 0 && std::has_single_bit(line & ~own)) gaps |= line & ~own;
    }
    return gaps;
  }

  [[nodiscard]] State leastImage(const State& state) const {
    State least{state.winner, state.loser};
    for (const CellPermutation& symmetry : position_.geometry->symmetries()) {
      const auto imageOf = [&](Marks marks) {
        Marks image = 0;
        for (; marks != 0; marks &= marks - 1) {
          image |= markAt(symmetry[std::countr_zero(marks)]);
        }
        return image;
      };
      least = std::min(least, {imageOf(state.winner), imageOf(state.loser)});
    }
    return least;
  }

  const LinePosition& positionOf(const State& state) {
    for (Cell cell = 0; cell < kCells; ++cell) {
      position_.cells[cell] = Stone::None;
      if ((state.winner & markAt(cell)) != 0) position_.cells[cell] = position_.turn;
      if ((state.loser & markAt(cell)) != 0) position_.cells[cell] = opponentOf(position_.turn);
    }
    return position_;
  }

  static constexpr int kCells = 64;

  LinePosition position_ = book::emptyQubic();
  std::array<std::vector<Marks>, kCells> linesThrough_;
  std::set<State> checked_;
  Grid<kNarrow> grid_{*position_.geometry};
  Budget budget_;
  Threats quick_{grid_, budget_};
  Threats exhaustive_{grid_, budget_, Threats::Mode::Exhaustive};
};

}  // namespace

TEST_CASE("the Qubic book wins against every defence") {
  QubicBookChecker checker;
  CHECK(checker.holds());
  CHECK(checker.positionsChecked() > 1000);
}

TEST_CASE("the book answers without search, and only when it is allowed to") {
  const LinePosition empty = book::emptyQubic();
  const lines::LineSolution solution = solve(empty, {.deadline = Deadline::after(0)});
  CHECK(solution.verdict == Verdict{Value::Win});
  CHECK(solve(empty.after(*solution.best), {.deadline = Deadline::after(0)}).verdict == Verdict{Value::Loss});
  CHECK(solve(empty, {.deadline = Deadline::after(0), .useBook = false}).verdict == Verdict{});
}

TEST_CASE("the book says nothing about other rules") {
  LinePosition blocked = book::emptyQubic();
  blocked.cells[1] = Stone::Blocked;
  CHECK(book::winningMoves(blocked).empty());
  CHECK(book::winningMoves(LinePosition::empty(Board({4, 4, 4}), 4, true)).empty());
  CHECK(book::winningMoves(LinePosition::empty(Board({4, 4, 4}), 3)).empty());
  CHECK(book::winningMoves(LinePosition::empty(Board({8, 8}), 4)).empty());
}

TEST_CASE("moving first in Qubic, the computer wins") {
  Random random(7);
  for (int game = 0; game < 6; ++game) {
    LinePosition position = book::emptyQubic();
    while (!position.outcome()) {
      const Level level = position.turn == Stone::O ? Level::Perfect : Level::Medium;
      position = position.after(chooseMove(position, level, random, {}));
    }
    CHECK_FALSE(position.completedLines(Stone::O).empty());
  }
}

}  // namespace vidlicka::lines

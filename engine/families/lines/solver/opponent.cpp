#include <algorithm>
#include <utility>
#include <vector>

#include "families/lines/solver/book.hpp"
#include "families/lines/solver/five/player.hpp"
#include "families/lines/solver/move_list.hpp"
#include "families/lines/solver/position_solver.hpp"
#include "families/lines/solver/solver.hpp"

namespace vidlicka::lines {
namespace {

// Plays perfectly as far as it can prove by the deadline, and by the looks of the moves beyond that.
class StrongestPlayer {
 public:
  StrongestPlayer(const LinePosition& position, Random& random, const SearchLimits& limits)
      : position_(position),
        random_(random),
        memoryBytes_(limits.memoryBytes),
        context_(position, limits),
        here_(position, context_) {}

  Cell choose() {
    here_.prove(kFirstRound);
    here_.tryThreats();
    const bool isFive = five::FivePlayer::canPlay(position_) && !isAlwaysSolved(position_);
    if (!isFive && here_.verdict().value != Value::Win) listCandidates();
    proveValue(isFive ? shareForProofInFive() : 0.5);
    if (here_.hasValue()) here_.findLength();
    if (here_.verdict().plies) return anyMoveKeepingLength();
    if (here_.verdict().value == Value::Win) return *here_.solution().best;
    if (isFive && here_.mayWin(opponent())) return firstUnrefutedByAlphaBeta();
    if (isFive) listCandidates();
    if (here_.verdict().value == Value::Draw) sortByRoomForMistakes();
    const Candidate& candidate = firstUnrefuted();
    // A move proved to hold is better than one that only was not refuted in time.
    const bool unsafe = candidate.solver.mayWin(opponent()) && !here_.mayWin(opponent());
    return unsafe ? *here_.solution().best : candidate.move;
  }

 private:
  struct Candidate {
    Cell move;
    PositionSolver solver;

    [[nodiscard]] bool loses() const { return solver.verdict().value == Value::Win; }
  };

  static constexpr int kNoisePercent = 10;
  static constexpr Steps kGlance = 300;
  // Choosing among equally good moves is not worth a wait.
  static constexpr Steps kForVariety = 1'000'000;

  [[nodiscard]] Stone opponent() const { return opponentOf(position_.turn); }

  // Where the book has ended there is a win to find, and even a slow device should find it.
  [[nodiscard]] double shareForProofInFive() const {
    return context_.useBook && book::beganAsFiveBook(position_, position_.turn) ? 0.7 : 0.2;
  }

  // Every move gets a glance first, so that no deadline leaves one that plainly loses unexamined.
  void listCandidates() {
    for (const Cell move : orderedMoves(position_, random_, kNoisePercent)) {
      PositionSolver solver(position_.after(move), context_);
      solver.deepen(kGlance, 3);
      solver.askWhetherWins(opponent(), kGlance);
      candidates_.push_back({move, std::move(solver)});
    }
  }

  // The rest of the time is for finding a move that does not lose.
  void proveValue(double shareOfTime) {
    context_.budget.useShare(shareOfTime);
    for (Steps work = kFirstRound; !here_.hasValue() && !context_.budget.expired(); work = nextRound(work)) {
      here_.prove(work);
    }
    context_.budget.useShare(1);
  }

  Cell anyMoveKeepingLength() {
    if (here_.verdict().value == Value::Loss)
      return here_.firstKeepingLength(
          defencesFirst(position_, orderedMoves(position_, random_, kNoisePercent)));
    std::vector<Cell> moves = position_.freeCells();
    for (int count = static_cast<int>(moves.size()); count > 1; --count) {
      std::swap(moves[count - 1], moves[random_.below(count)]);
    }
    return here_.firstKeepingLength(moves);
  }

  // The prover sees long wins by threes that alpha-beta misses, so it has the last word on each move.
  Cell firstUnrefutedByAlphaBeta() {
    constexpr Steps kMostWork = 20'000'000;
    five::FivePlayer player(position_, context_.budget, memoryBytes_ / 8);
    for (double share = 0.8;; share = 0.3) {
      context_.budget.useShare(share);
      const Cell move = player.choose(kMostWork);
      if (here_.verdict().value == Value::Loss) return move;
      context_.budget.useShare(0.7);
      PositionSolver next(position_.after(move), context_);
      next.askWhetherWins(opponent(), kMostWork / 4);
      if (next.verdict().value != Value::Win || !player.reject(move)) return move;
    }
  }

  // How many replies to the move lose. Those that lose at once do not count, as anyone sees them.
  int roomForMistakes(Cell move, Steps workPerReply) {
    const LinePosition next = position_.after(move);
    int mistakes = 0;
    for (const Cell reply : next.freeCells()) {
      PositionSolver solver(next.after(reply), context_);
      solver.deepen(workPerReply, 1);
      if (solver.hasValue()) continue;
      solver.askWhetherWins(position_.turn, workPerReply);
      if (solver.verdict().value == Value::Win) ++mistakes;
    }
    return mistakes;
  }

  void sortByRoomForMistakes() {
    constexpr int kMostCompared = 25;
    const int count = static_cast<int>(candidates_.size());
    const int compared = std::min(count, kMostCompared);
    MoveList order;
    for (int index = 0; index < count; ++index) {
      const bool skipped = index >= compared || candidates_[index].loses() || context_.budget.expired();
      const int room =
          skipped ? 0 : roomForMistakes(candidates_[index].move, kForVariety / (compared * count));
      order.add(index, room * kMaxCells - index);
    }
    std::vector<Candidate> sorted;
    while (!order.empty()) {
      sorted.push_back(std::move(candidates_[order.takeBest()]));
    }
    candidates_ = std::move(sorted);
  }

  // Attacks the most promising move until it is refuted, then the next one, and so on.
  const Candidate& firstUnrefuted() {
    for (Candidate& candidate : candidates_) {
      PositionSolver& solver = candidate.solver;
      solver.askWhetherWins(opponent(), kUnlimitedSteps);
      if (!candidate.loses()) return candidate;
    }
    return stubbornest();
  }

  // Every move loses: this is the one whose loss is known to be furthest off, or was hardest to prove.
  const Candidate& stubbornest() {
    for (Candidate& candidate : candidates_) {
      candidate.solver.deepen(kForVariety / static_cast<Steps>(candidates_.size()));
    }
    return *std::ranges::max_element(candidates_, {}, [](const Candidate& candidate) {
      return std::pair(candidate.solver.verdict().plies.value_or(kMaxCells), candidate.solver.effort());
    });
  }

  const LinePosition& position_;
  Random& random_;
  size_t memoryBytes_;
  SearchContext context_;
  PositionSolver here_;
  std::vector<Candidate> candidates_;
};

}  // namespace

Cell chooseMove(const LinePosition& position, Level level, Random& random, const SearchLimits& limits) {
  if (level != Level::Perfect) {
    const int horizon = pickHorizon(level, random);
    const int noisePercent = level == Level::Easy ? 400 : 60;
    return chooseWithinHorizon(position, orderedMoves(position, random, noisePercent), horizon);
  }
  if (limits.useBook) {
    const std::vector<Cell> moves = book::winningMoves(position);
    if (!moves.empty()) return random.pick(moves);
  }
  const bool cannotFinish = !position.misere && position.completingCells(position.turn).empty();
  if (cannotFinish) {
    const std::vector<Cell> blocks = position.completingCells(opponentOf(position.turn));
    if (!blocks.empty()) return random.pick(blocks);
  }
  // Here the opponent is called perfect, so a slow device has to wait rather than get a worse move.
  if (isAlwaysSolved(position))
    return StrongestPlayer(position, random, {.useBook = limits.useBook}).choose();
  return StrongestPlayer(position, random, limits).choose();
}

}  // namespace vidlicka::lines

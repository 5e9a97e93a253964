// A strategy fails exactly when some game that obeys it misses the goal, so the check is a search for a
// shortest path: iterative deepening, with lower bounds on the length. docs/checkers.md argues each
// shortcut.
#include "families/lines/strategy/strategy.hpp"

#include <algorithm>
#include <limits>
#include <variant>

#include "families/lines/solver/transposition_table.hpp"
#include "families/lines/strategy/playbook.hpp"
#include "search/budget.hpp"

namespace vidlicka::lines {
namespace checking {
namespace {

using proof::Finding;
using proof::ProgressListener;
using proof::Report;

constexpr int kPositionsBetweenClockReads = 64;
constexpr double kSecondsBetweenReports = 0.1;
constexpr std::int64_t kSmallestProbe = 1000;
constexpr std::int64_t kNoBudget = std::numeric_limits<std::int64_t>::max();

// Symmetries other than the identity.
using Symmetries = std::vector<const CellPermutation*>;

bool preserves(const CellPermutation& symmetry, const std::vector<Stone>& cells) {
  return std::ranges::equal(cells, symmetry, {}, {}, [&](Cell image) { return cells[image]; });
}

// For some positions, a length that no game from there that misses the goal is shorter than.
template <int Width>
class LengthBounds {
 public:
  // 0 for a position that was never stored.
  int find(const SearchBoard& board) {
    const Entry* entry = table_.find(keyOf(board));
    return entry == nullptr ? 0 : entry->plies;
  }

  // Gives the memory that is now in use.
  size_t store(const SearchBoard& board, int plies) {
    table_.findOrAdd(keyOf(board)).plies = plies;
    return table_.bytes();
  }

 private:
  struct Entry {
    PositionKey<Bits<Width>> key;
    int plies = 0;
  };

  static PositionKey<Bits<Width>> keyOf(const SearchBoard& board) {
    PositionKey<Bits<Width>> key;
    for (int word = 0; word < Width; ++word) {
      key.attackers.words[word] = board.marks(Stone::O).words[word] | board.free().words[word];
      key.defenders.words[word] = board.marks(Stone::X).words[word] | board.free().words[word];
    }
    return key;
  }

  TranspositionTable<Entry> table_;
};

class RuleListChecker {
 public:
  RuleListChecker(const RuleListClaim& claim, const SearchLimits& limits, const ProgressListener& onProgress)
      : claim_(claim),
        budget_(limits),
        onProgress_(onProgress),
        board_(claim.position),
        playbook_(claim.strategy.rules(), board_.geometry()),
        memoryBytes_(limits.memoryBytes),
        rigid_(rigidSymmetries(claim.position.board())),
        moves_(claim.moves) {
    if (claim.position.board().cellCount() > kWordBits) bounds_.emplace<1>();
    for (size_t index = 1; index < rigid_.size(); ++index) {
      if (preserves(rigid_[index], claim.position.cells)) symmetries_.push_back(&rigid_[index]);
    }
  }

  Report run() {
    // No shorter game misses the goal.
    int shortest = search(0, kNoBudget);
    while (shortest < kNever && report_.stop == StopReason::None) {
      report_.clearedPlies = shortest - 1;
      reportProgress();
      if (std::ssize(failingGame_) == shortest) return conclude(true);
      // A probe of any depth proves in one pass what holds, and finds some game where the shortest is too
      // hard.
      const std::int64_t budget = std::max(kSmallestProbe, report_.positions);
      if (failingGame_.empty() && search(kMaxCells, budget) >= kNever) break;
      if (std::ssize(failingGame_) != shortest) shortest = search(shortest, kNoBudget);
    }
    return conclude(false);
  }

 private:
  Report conclude(bool isShortest) {
    if (report_.stop == StopReason::None) report_.finding = Finding::Holds;
    if (!failingGame_.empty()) report_.finding = Finding::Fails;
    report_.isSmallest = isShortest;
    for (const Cell cell : failingGame_) {
      report_.counterexample.push_back(claim_.position.board().nameOf(cell));
    }
    return std::move(report_);
  }

  int search(int horizon, std::int64_t budget) {
    horizon_ = horizon;
    lastPosition_ = budget == kNoBudget ? budget : report_.positions + budget;
    return explore(symmetries_);
  }

  // About the games that miss the goal from this unfinished position, in plies from the claim's position:
  //   up to the horizon   the length of one, which is now the counterexample; or 0 if the search has to stop
  //   past the horizon    none is shorter than this
  //   `kNever` or more    there is none
  // `symmetries` leave the position as it is.
  int explore(const Symmetries& symmetries) {
    if (mustStop()) return 0;
    const int estimate = depth() + pliesToMiss();
    if (estimate > horizon_) return estimate;
    // Only these positions are stored, since what follows them does not depend on the last move.
    const bool opponentMoves = board_.turn() != claim_.side;
    if (opponentMoves) {
      const int known = std::visit([&](auto& bounds) { return bounds.find(board_); }, bounds_);
      if (known > horizon_) return known;
    }

    CellBits untried = opponentMoves ? replies() : playbook_.choose(board_, moves_).cells;
    const std::vector<Cell>& order = playbook_.weakestFirst();
    // A miss is likeliest where the one whose line would bring it takes the strong cells.
    const bool strongestFirst = board_.turn() == lineMaker();
    int shortest = kNever;
    for (size_t index = 0; untried.any(); ++index) {
      const Cell move = order[strongestFirst ? order.size() - 1 - index : index];
      if (!untried.has(move)) continue;
      untried.remove(move);
      Symmetries kept;
      for (const CellPermutation* symmetry : symmetries) {
        untried.remove((*symmetry)[move]);
        if ((*symmetry)[move] == move) kept.push_back(symmetry);
      }
      shortest = std::min(shortest, exploreMove(move, kept));
      if (shortest <= horizon_) return shortest;
    }
    const auto store = [&](auto& bounds) { return bounds.store(board_, shortest); };
    if (opponentMoves && std::visit(store, bounds_) > memoryBytes_) {
      report_.stop = StopReason::Memory;
      return 0;
    }
    return shortest;
  }

  int exploreMove(Cell move, const Symmetries& symmetries) {
    const Stone mover = board_.turn();
    const bool completes = board_.play(move);
    moves_.push_back(move);
    int length = kNever;
    if (!completes && board_.free().any()) {
      length = explore(symmetries);
    } else if (completes ? mover == lineMaker() : claim_.goal == Goal::Win) {
      length = depth();
      failingGame_.assign(moves_.end() - length, moves_.end());
    }
    moves_.pop_back();
    board_.undo(move);
    return length;
  }

  // The opponent's moves, but for those after which the strategy is sure to win at once.
  [[nodiscard]] CellBits replies() const {
    if (claim_.position.misere || !leadsWith(Rule::Win)) return board_.free();
    const CellBits threats = board_.completingCells(claim_.side);
    if (threats.none()) return board_.free();
    CellBits replies = board_.completingCells(board_.turn());
    if (threats.count() == 1) replies |= threats;
    return replies;
  }

  // A lower bound, from this unfinished position.
  [[nodiscard]] int pliesToMiss() const {
    const int pliesToLoss = 2 * marksToLoss() - (board_.turn() == lineMaker() ? 1 : 0);
    const int pliesToDraw = board_.free().count();
    if (pliesToLoss <= pliesToDraw) return pliesToLoss;
    return claim_.goal == Goal::Win ? pliesToDraw : kNever;
  }

  // A lower bound on the moves that `lineMaker()` needs.
  [[nodiscard]] int marksToLoss() const {
    const Stone maker = lineMaker();
    const int marks = board_.marksToLine(maker);
    if (claim_.position.misere) {
      return leadsWith(Rule::Safe) ? std::max(marks, board_.marksToForcedLine(maker)) : marks;
    }
    const bool tooLateToBlock = marks == 1 && board_.turn() == maker;
    return !tooLateToBlock && leadsWith(Rule::Block) ? board_.marksToLinePastBlocks(maker) : marks;
  }

  [[nodiscard]] bool leadsWith(Rule rule) const { return playbook_.leadsWith(rule, board_); }

  // The strategy loses when this player completes a line.
  [[nodiscard]] Stone lineMaker() const {
    return claim_.position.misere ? claim_.side : opponentOf(claim_.side);
  }
  [[nodiscard]] int depth() const { return static_cast<int>(moves_.size() - claim_.moves.size()); }

  bool mustStop() {
    if (!budget_.step()) report_.stop = budget_.reason();
    if (report_.positions++ % kPositionsBetweenClockReads == 0 && nextReport_.passed()) reportProgress();
    return report_.stop != StopReason::None || report_.positions > lastPosition_;
  }

  void reportProgress() {
    if (onProgress_) onProgress_(report_);
    nextReport_ = Deadline::after(kSecondsBetweenReports);
  }

  const RuleListClaim& claim_;
  Budget budget_;
  const ProgressListener& onProgress_;
  SearchBoard board_;
  Playbook playbook_;
  size_t memoryBytes_;
  std::variant<LengthBounds<1>, LengthBounds<kMaxCells / kWordBits>> bounds_;
  std::vector<CellPermutation> rigid_;
  Symmetries symmetries_;
  // The claim's moves, then the search's.
  std::vector<Cell> moves_;
  int horizon_ = 0;
  std::int64_t lastPosition_ = 0;
  Deadline nextReport_;
  std::vector<Cell> failingGame_;
  Report report_;
};

Report judgeFinished(const RuleListClaim& claim, Value forMover) {
  const Value value = claim.position.turn == claim.side ? forMover : opposite(forMover);
  return {.finding = meets(claim.goal, value) ? Finding::Holds : Finding::Fails, .positions = 1};
}

}  // namespace
}  // namespace checking

Result<proof::Report> checkStrategy(const RuleListClaim& claim, const SearchLimits& limits,
                                    const proof::ProgressListener& onProgress) {
  const Result<void> suited = claim.strategy.suits(claim.position, claim.side, claim.goal);
  if (!suited) return failure(suited.error());
  if (const auto outcome = claim.position.outcome()) return checking::judgeFinished(claim, *outcome);
  return checking::RuleListChecker(claim, limits, onProgress).run();
}

}  // namespace vidlicka::lines

#include "families/lines/solver/five/player.hpp"

#include <algorithm>
#include <bit>

#include "families/lines/solver/move_list.hpp"

namespace vidlicka::lines::five {
namespace {

constexpr int kWin = 30'000;
constexpr int kPly = 16;
constexpr int kMostPlies = 48;
constexpr int kMostFours = 10;

// A move that the policy likes e times less than its favourite is searched this much less deep.
constexpr int kReductionPerOdds = 12;
// A position that looks better than needed by this much for each ply left is not searched.
constexpr int kMarginPerPly = 110;

// The table counts a win from its own position, and the search from the root.
int shifted(int score, int plies) {
  if (score > AlphaBeta::kDecided) return score + plies;
  return score < -AlphaBeta::kDecided ? score - plies : score;
}

CellBits movesWorthSearching(const LinePosition& position, const PatternBoard& board) {
  for (const Side side : {Attacker, Defender}) {
    if (board.cellsThat(MakesFive, side).any()) return board.cellsThat(MakesFive, side);
  }
  // No search looks far enough to feel the edges from the middle of an empty board.
  if (board.free().count() == position.board().cellCount()) {
    for (const Cell cell : board.free()) {
      if (position.geometry->isCentre(cell)) return CellBits::of(cell);
    }
  }
  const CellBits moves = board.sensibleMoves(Attacker);
  // Against two open threes nothing helps, but blocking one is what a person would do.
  return moves.any() ? moves : board.cellsThat(MakesOpenFour, Defender);
}

}  // namespace

AlphaBeta::AlphaBeta(PatternBoard& board, Budget& budget, size_t memoryBytes)
    : board_(board),
      budget_(budget),
      table_(std::bit_floor(std::clamp<size_t>(memoryBytes / sizeof(Entry), 1, size_t{1} << 18))) {}

AlphaBeta::Choice AlphaBeta::choose(Side mover, const CellBits& moves) {
  stopped_ = false;
  Choice best{.move = moves.first()};
  for (const Cell move : moves) {
    if (board_.policy(mover, move) > board_.policy(mover, best.move)) best.move = move;
  }
  // A win may have escaped a defence that was skipped, so it has to stand a few times.
  constexpr int kConfirmations = 4;
  int decided = 0;
  for (int plies = 1; plies <= kMostPlies && !stopped_ && decided < kConfirmations; ++plies) {
    const Choice choice = searchMoves(mover, moves, best.move, plies * kPly, -kWin, kWin);
    // When all moves lose, the last one that seemed to hold is the hardest to refute.
    if (choice.move != kNoCell) best = {choice.score > -kDecided ? choice.move : best.move, choice.score};
    decided = std::abs(best.score) > kDecided ? decided + 1 : 0;
  }
  return best;
}

int AlphaBeta::search(Side mover, Depth depth, int alpha, int beta) {
  const Side waiter = otherThan(mover);
  if (board_.cellsThat(MakesFive, mover).any()) return kWin - ply_;
  const CellBits& fives = board_.cellsThat(MakesFive, waiter);
  if (fives.any())
    return fives.several() ? ply_ + 1 - kWin : scoreAfter(mover, fives.first(), depth, alpha, beta);
  if (board_.cellsThat(MakesOpenFour, mover).any()) return kWin - ply_ - 2;
  if (board_.cellsThat(MakesTwoThrees, mover).any() && board_.cellsThat(MakesFour, waiter).none())
    return kWin - ply_ - 4;
  if (board_.free().none()) return 0;

  const std::uint64_t hash = mover == Attacker ? board_.hash() : ~board_.hash();
  Entry& entry = table_[hash & (table_.size() - 1)];
  const auto check = static_cast<std::uint32_t>(hash >> 32);
  const bool isKnown = entry.check == check;
  if (isKnown) {
    const int lower = shifted(entry.lower, -ply_);
    const int upper = shifted(entry.upper, -ply_);
    if (lower >= beta && entry.depth >= depth) return lower;
    if (upper <= alpha && entry.depth >= depth) return upper;
  }

  const bool isThreatened = board_.cellsThat(MakesOpenFour, waiter).any();
  const int value = std::clamp(board_.value(mover), -kDecided / 2, kDecided / 2);
  const int margin = kMarginPerPly * std::max(depth, 0) / kPly;
  if (!isThreatened && value - margin >= beta && beta > -kDecided) return value - margin;
  if (!isKnown && winsByFours(mover)) return kWin - ply_ - kMostFours;
  if (depth <= (isThreatened ? -kPly : 0)) return value;
  if (!isThreatened && value + 2 * (margin + kMarginPerPly) <= alpha && alpha < kDecided) return value;

  const Cell first = isKnown ? entry.move : kNoCell;
  const Choice best = searchMoves(mover, board_.sensibleMoves(mover), first, depth, alpha, beta);
  if (stopped_) return 0;
  if (best.move == kNoCell) return ply_ + 3 - kWin;
  const int score = shifted(best.score, ply_);
  entry = {.check = check,
           .lower = static_cast<std::int16_t>(best.score > alpha ? score : -kWin),
           .upper = static_cast<std::int16_t>(best.score < beta ? score : kWin),
           .depth = static_cast<std::int16_t>(depth),
           .move = static_cast<std::int16_t>(best.score > alpha ? best.move : first)};
  return best.score;
}

AlphaBeta::Choice AlphaBeta::searchMoves(Side mover, const CellBits& moves, Cell first, Depth depth,
                                         int alpha, int beta) {
  constexpr int kAlwaysTried = 2;
  constexpr int kMostTriedWhenLost = 24;
  const bool isThreatened = board_.cellsThat(MakesOpenFour, otherThan(mover)).any();
  const Depth next = depth - (isThreatened ? kPly / 2 : kPly);
  Choice best{.score = -kWin};
  if (first != kNoCell && moves.has(first)) {
    best = {first, scoreAfter(mover, first, next, alpha, beta)};
    if (stopped_) return {};
    if (best.score >= beta) return best;
  }
  MoveList list;
  int favourite = -kWin;
  for (const Cell move : moves) {
    const int policy = board_.policy(mover, move);
    favourite = std::max(favourite, policy);
    if (move != first) list.add(move, policy);
  }
  budget_.spend(1);
  for (int tried = 0; !list.empty() && best.score < beta; ++tried) {
    const Cell move = list.takeBest();
    const Depth reduction = (favourite - board_.policy(mover, move)) * kReductionPerOdds / kScale + tried;
    const bool isLost = best.score < -kDecided;
    const bool isUnlikely = tried >= kAlwaysTried && next - reduction < -kPly - kPly / 2;
    if (isUnlikely && ply_ > 0 && (!isLost || tried >= kMostTriedWhenLost)) break;

    alpha = std::max(alpha, best.score);
    int score = alpha + 1;
    if (best.move != kNoCell) {
      score = scoreAfter(mover, move, std::max(next - reduction, std::min(next, 0)), alpha, alpha + 1);
      if (score > alpha && reduction > 0 && next > 0) score = scoreAfter(mover, move, next, alpha, alpha + 1);
    }
    if (best.move == kNoCell || (score > alpha && score < beta))
      score = scoreAfter(mover, move, next, alpha, beta);
    if (stopped_) break;
    if (score > best.score) best = {move, score};
  }
  return best;
}

int AlphaBeta::scoreAfter(Side mover, Cell move, Depth depth, int alpha, int beta) {
  if (board_.cellsThat(MakesFive, mover).has(move)) return kWin - ply_;
  budget_.spend(2);
  stopped_ = stopped_ || budget_.exhausted();
  if (stopped_) return 0;
  board_.play(mover, move);
  ++ply_;
  const int score = -search(otherThan(mover), depth, -beta, -alpha);
  --ply_;
  board_.undo(mover, move);
  return score;
}

bool AlphaBeta::winsByFours(Side mover) {
  return winsByFours(mover, board_.cellsThat(MakesFourAndMore, mover), kMostFours);
}

// Each four must be in line with the one before it.
bool AlphaBeta::winsByFours(Side mover, CellBits fours, int moves) {
  const Side waiter = otherThan(mover);
  const CellBits& fives = board_.cellsThat(MakesFive, waiter);
  if (fives.any()) {
    if (fives.several()) return false;
    if (board_.cellsThat(MakesOpenFour, mover).has(fives.first())) return true;
    fours = fives & board_.cellsThat(MakesFour, mover);
  } else if (board_.cellsThat(MakesOpenFour, mover).any()) {
    return true;
  }
  if (moves == 0) return false;
  for (const Cell move : fours) {
    budget_.spend(4);
    board_.play(mover, move);
    const Cell block = board_.cellsThat(MakesFive, mover).first();
    board_.play(waiter, block);
    const CellBits next = board_.cellsThat(MakesFourAndMore, mover) & board_.inLineWith(move);
    const bool wins = winsByFours(mover, next - fours, moves - 1);
    board_.undo(waiter, block);
    board_.undo(mover, move);
    if (wins) return true;
  }
  return false;
}

FivePlayer::FivePlayer(const LinePosition& position, Budget& budget, size_t memoryBytes)
    : budget_(budget), board_(position.board()), search_(board_, budget, memoryBytes) {
  board_.load(PositionKey<CellBits>::of(position, position.turn));
  moves_ = movesWorthSearching(position, board_);
}

Cell FivePlayer::choose(Steps work) {
  if (!moves_.several()) return moves_.first();
  budget_.setQuota(work);
  return search_.choose(Attacker, moves_).move;
}

bool FivePlayer::reject(Cell move) {
  if (!moves_.several()) return false;
  moves_.remove(move);
  return true;
}

}  // namespace vidlicka::lines::five

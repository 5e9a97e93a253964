#include "families/lines/solver/position_solver.hpp"

#include <algorithm>

#include "families/lines/solver/book.hpp"

namespace vidlicka::lines {
namespace {

int countOf(const Position& position, Stone stone) {
  return static_cast<int>(std::ranges::count(position.cells, stone));
}

// The square, the cube and the whole tesseract always get exact lengths.
bool needsLength(const Position& position) {
  const Board& board = position.board();
  const int mostDimensions = countOf(position, Stone::Blocked) == 0 ? 4 : 3;
  return !position.misere && position.geometry->k() == 3 && board.dimensions() <= mostDimensions &&
         std::ranges::count(board.sides(), 3) == board.dimensions();
}

// The player who began is the likelier winner.
Stone favouriteIn(const Position& position) {
  const Stone opponent = opponentOf(position.turn);
  return countOf(position, opponent) > countOf(position, position.turn) ? opponent : position.turn;
}

}  // namespace

PositionSolver::PositionSolver(Position position, SearchContext& context)
    : position_(std::move(position)), context_(&context) {
  const std::optional<Value> outcome = position_.outcome();
  if (outcome == Value::Draw) {
    recordDraw();
  } else if (outcome) {
    recordWin(outcome == Value::Win ? position_.turn : opponentOf(position_.turn), std::nullopt);
    solution_.verdict.plies = 0;
  } else if (context.useBook) {
    consultBook();
  }
}

void PositionSolver::prove(Work work) {
  if (hasValue()) return;
  deepen(effort_ == 0 ? work : work / 64);
  const Stone favourite = favouriteIn(position_);
  askWhetherWins(favourite, work);
  askWhetherWins(opponentOf(favourite), mayWin(favourite) ? work / 8 : work);
}

void PositionSolver::askWhetherWins(Stone player, Work work) {
  if (hasValue() || !mayWin(player)) return;
  Budget& budget = context_->budget;
  budget.allow(work);
  const Work spentBefore = budget.spent();
  const SearchResult result = context_->search->wins(position_, player);
  effort_ += budget.spent() - spentBefore;
  if (!result.wins) return;
  if (*result.wins) {
    recordWin(player, result.move);
  } else if (player == position_.turn) {
    moverMayWin_ = false;
  } else {
    opponentMayWin_ = false;
    solution_.best = result.move;
  }
  if (!moverMayWin_ && !opponentMayWin_) recordDraw();
}

void PositionSolver::tryThreats() {
  if (hasValue()) return;
  const std::vector<Cell> sequence = forcingSequence(position_);
  if (!sequence.empty()) recordWin(position_.turn, sequence.front());
}

void PositionSolver::deepen(Work work, int mostPlies) {
  context_->budget.allow(work);
  while (!isComplete() && quietPlies_ < mostPlies) {
    const int plies = quietPlies_ + 1;
    const bool moverIsLast = plies % 2 == 1;
    const Stone player = moverIsLast != position_.misere ? position_.turn : opponentOf(position_.turn);
    if (mayWin(player)) {
      const SearchResult result = context_->search->winsWithin(position_, player, plies);
      if (!result.wins) return;
      if (*result.wins) {
        recordWin(player, result.move);
        solution_.verdict.plies = plies;
        return;
      }
      if (player != position_.turn) solution_.best = result.move;
    }
    quietPlies_ = plies;
    if (plies == countOf(position_, Stone::None)) recordDraw();
  }
}

void PositionSolver::findLength() {
  constexpr int kFewCells = 20;
  const Work unnoticed = countOf(position_, Stone::None) <= kFewCells ? 1'000'000 : 100'000;
  deepen(needsLength(position_) ? Budget::kUnlimited : unnoticed + effort_ / 32);
}

Cell PositionSolver::firstKeepingLength(const std::vector<Cell>& moves) {
  // Choosing among equally good moves is not worth a wait.
  constexpr Work kMostWork = 1'000'000;
  const Work stop = context_->budget.spent() + kMostWork;
  for (const Cell move : moves) {
    if (context_->budget.spent() >= stop) break;
    PositionSolver next(position_.after(move), *context_);
    next.deepen(kMostWork / 4, *verdict().plies - 1);
    if (next.verdict().ofMoveLeadingHere() == verdict()) return move;
  }
  return solution_.best.value_or(moves.front());
}

void PositionSolver::consultBook() {
  const std::vector<Cell> moves = book::winningMoves(position_);
  if (!moves.empty()) {
    recordWin(position_.turn, moves.front());
  } else if (book::isLost(position_)) {
    recordWin(opponentOf(position_.turn), std::nullopt);
  }
}

void PositionSolver::recordWin(Stone player, std::optional<Cell> move) {
  if (player == position_.turn) {
    solution_ = {{Value::Win}, move};
    opponentMayWin_ = false;
  } else {
    solution_.verdict.value = Value::Loss;
    moverMayWin_ = false;
  }
}

void PositionSolver::recordDraw() {
  solution_.verdict.value = Value::Draw;
  moverMayWin_ = false;
  opponentMayWin_ = false;
}

}  // namespace vidlicka::lines

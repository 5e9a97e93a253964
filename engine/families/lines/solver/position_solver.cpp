#include "families/lines/solver/position_solver.hpp"

#include <algorithm>
#include <array>

#include "families/lines/solver/book.hpp"
#include "families/lines/solver/move_list.hpp"

namespace vidlicka::lines {
namespace {

int countOf(const LinePosition& position, Stone stone) {
  return static_cast<int>(std::ranges::count(position.cells, stone));
}

// The square, the cube and the whole tesseract always get exact lengths.
bool needsLength(const LinePosition& position) {
  const Board& board = position.board();
  const int mostDimensions = countOf(position, Stone::Blocked) == 0 ? 4 : 3;
  return !position.misere && position.geometry->k() == 3 && board.dimensions() <= mostDimensions &&
         std::ranges::count(board.sides(), 3) == board.dimensions();
}

// The player who began is the likelier winner.
Stone favouriteIn(const LinePosition& position) {
  const Stone opponent = opponentOf(position.turn);
  return countOf(position, opponent) > countOf(position, position.turn) ? opponent : position.turn;
}

// What a line is worth to a player who lacks so many marks in it. Threats and blocks are left to the search;
// a threat made for no reason only wastes the line.
int worthOf(int missing) {
  constexpr std::array<int, 6> kWorth{0, 24, 24, 24, 7, 2};
  return missing < kWorth.size() ? kWorth[missing] : 1;
}

std::vector<int> scoreCells(const LinePosition& position) {
  std::vector<int> scores(position.cells.size());
  for (const Line& line : position.geometry->lines()) {
    const auto count = [&](Stone stone) {
      return static_cast<int>(
          std::ranges::count(line, stone, [&](Cell cell) { return position.cells[cell]; }));
    };
    const int missing = count(Stone::None);
    int worth = 0;
    if (missing + count(position.turn) == line.size()) worth += 5 * worthOf(missing);
    if (missing + count(opponentOf(position.turn)) == line.size()) worth += 4 * worthOf(missing);
    for (const Cell cell : line) {
      scores[cell] += worth;
    }
  }
  return scores;
}

}  // namespace

PositionSolver::PositionSolver(LinePosition position, SearchContext& context)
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

void PositionSolver::prove(Steps work) {
  if (hasValue()) return;
  deepen(effort_ == 0 ? work : work / 64);
  const Stone favourite = favouriteIn(position_);
  askWhetherWins(favourite, work);
  askWhetherWins(opponentOf(favourite), mayWin(favourite) ? work / 8 : work);
}

void PositionSolver::askWhetherWins(Stone player, Steps work) {
  if (hasValue() || !mayWin(player)) return;
  Budget& budget = context_->budget;
  budget.setQuota(work);
  const Steps spentBefore = budget.spent();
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

void PositionSolver::deepen(Steps work, int mostPlies) {
  context_->budget.setQuota(work);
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
  const Steps unnoticed = countOf(position_, Stone::None) <= kFewCells ? 1'000'000 : 100'000;
  deepen(needsLength(position_) ? kUnlimitedSteps : unnoticed + effort_ / 32);
}

Cell PositionSolver::firstKeepingLength(const std::vector<Cell>& moves) {
  // Choosing among equally good moves is not worth a wait.
  constexpr Steps kMostWork = 1'000'000;
  const Steps stop = context_->budget.spent() + kMostWork;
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

std::vector<Cell> orderedMoves(const LinePosition& position, Random& random, int noisePercent) {
  constexpr int kTies = 8;
  const std::vector<int> scores = scoreCells(position);
  MoveList list;
  for (const Cell cell : position.freeCells()) {
    const int looks = scores[cell] * (100 + random.below(noisePercent + 1)) / 100;
    list.add(cell, (position.misere ? -looks : looks) * kTies + random.below(kTies));
  }
  std::vector<Cell> moves;
  while (!list.empty()) {
    moves.push_back(list.takeBest());
  }
  return moves;
}

std::vector<Cell> defencesFirst(const LinePosition& position, std::vector<Cell> moves) {
  if (position.misere) return moves;
  const Stone opponent = opponentOf(position.turn);
  std::vector<Cell> urgent = position.completingCells(opponent);
  if (urgent.empty()) urgent = position.forkingCells(opponent);
  std::ranges::stable_partition(moves, [&](Cell move) { return std::ranges::contains(urgent, move); });
  return moves;
}

Cell chooseWithinHorizon(const LinePosition& position, const std::vector<Cell>& moves, int horizon) {
  constexpr Steps kGlance = 20'000;
  SearchContext context(position, {.useBook = false});
  PositionSolver here(position, context);
  here.deepen(kGlance, horizon);
  if (here.verdict().value == Value::Loss) return here.firstKeepingLength(defencesFirst(position, moves));
  if (here.hasValue() && here.verdict().value != Value::Draw)
    return here.solution().best.value_or(moves.front());
  for (const Cell move : moves) {
    PositionSolver next(position.after(move), context);
    next.deepen(kGlance / 4, horizon - 1);
    if (next.verdict().value != Value::Win) return move;
  }
  return moves.front();
}

}  // namespace vidlicka::lines

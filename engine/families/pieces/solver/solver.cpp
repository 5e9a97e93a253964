#include "families/pieces/solver/solver.hpp"

#include <algorithm>

namespace vidlicka::pieces {
namespace {

template <typename Rank>
std::vector<Cell> highestRanked(const std::vector<Cell>& cells, const Rank& rankOf) {
  std::vector<Cell> highest;
  int highestRank = 0;
  for (const Cell cell : cells) {
    const int rank = rankOf(cell);
    if (highest.empty() || rank > highestRank) {
      highest.clear();
      highestRank = rank;
    }
    if (rank == highestRank) highest.push_back(cell);
  }
  return highest;
}

Hop bestHop(const PiecePosition& position, int piece, Random& random) {
  const Cell from = position.pieces[piece];
  return {piece, from, random.pick(bestTargets(*position.table, from))};
}

// Lengths are not known here, so the winner takes a long step and the loser a short one.
PieceTurn bestTurnOfSum(const PiecePosition& position, Random& random) {
  const Table& table = *position.table;
  const Movement& movement = position.movement();
  const int sum = grundySum(position);
  std::vector<int> lowering;
  for (int piece = 0; piece < position.pieces.size(); ++piece) {
    const int number = table.grundy(position.pieces[piece]);
    if ((number ^ sum) < number) lowering.push_back(piece);
  }
  const int piece = sum != 0 ? random.pick(lowering) : pickMovablePiece(position, random);
  const Cell from = position.pieces[piece];
  std::vector<Cell> targets = movement.targets(from);
  if (sum != 0)
    std::erase_if(targets, [&](Cell to) { return table.grundy(to) != (table.grundy(from) ^ sum); });
  const auto rankOf = [&](Cell to) { return sum != 0 ? -movement.diagonalOf(to) : movement.diagonalOf(to); };
  return {{piece, from, random.pick(highestRanked(targets, rankOf))}};
}

Hop shortSightedHop(const PiecePosition& position, int piece, int horizon, Random& random) {
  const Cell from = position.pieces[piece];
  const auto rankOf = [&](Cell to) {
    return withinHorizon(position.table->verdict(to).ofMoveLeadingHere(), horizon).rank();
  };
  return {piece, from, random.pick(highestRanked(position.movement().targets(from), rankOf))};
}

}  // namespace

int pickMovablePiece(const PiecePosition& position, Random& random) {
  std::vector<int> movable;
  for (int piece = 0; piece < position.pieces.size(); ++piece) {
    if (position.movement().canMove(position.pieces[piece])) movable.push_back(piece);
  }
  return random.pick(movable);
}

int grundySum(const PiecePosition& position) {
  int sum = 0;
  for (const Cell cell : position.pieces) {
    sum ^= position.table->grundy(cell);
  }
  return sum;
}

Verdict verdictOf(const PiecePosition& position) {
  if (position.pieces.size() == 1) return position.table->verdict(position.pieces.front());
  if (position.isOver()) return {Value::Loss, 0};
  if (position.isSum()) return {grundySum(position) != 0 ? Value::Win : Value::Loss, std::nullopt};

  // The winner must move every piece on a 1, and no other. So the loser, moving one piece at a time, makes
  // each piece's own game be played out in full, and the lengths add up.
  int plies = 0;
  bool anyWinning = false;
  for (const Cell cell : position.pieces) {
    const Verdict alone = position.table->verdict(cell);
    anyWinning = anyWinning || alone.value == Value::Win;
    plies += alone.value == Value::Win ? *alone.plies - 1 : *alone.plies;
  }
  return anyWinning ? Verdict{Value::Win, plies + 1} : Verdict{Value::Loss, plies};
}

Verdict verdictOf(const PiecePosition& position, const Hop& hop) {
  return verdictOf(position.after({hop})).ofMoveLeadingHere();
}

std::vector<Cell> bestTargets(const Table& table, Cell from) {
  return highestRanked(table.movement().targets(from),
                       [&](Cell to) { return table.verdict(to).ofMoveLeadingHere().rank(); });
}

PieceTurn bestTurn(const PiecePosition& position, Random& random) {
  if (position.isSum()) return bestTurnOfSum(position, random);
  PieceTurn turn;
  for (int piece = 0; piece < position.pieces.size(); ++piece) {
    if (position.table->isWinning(position.pieces[piece])) turn.push_back(bestHop(position, piece, random));
  }
  if (turn.empty()) turn.push_back(bestHop(position, pickMovablePiece(position, random), random));
  return turn;
}

PieceTurn chooseTurn(const PiecePosition& position, Level level, Random& random) {
  if (level == Level::Perfect) return bestTurn(position, random);
  const int horizon = pickHorizon(level, random);
  const auto movable =
      std::ranges::count_if(position.pieces, [&](Cell cell) { return position.movement().canMove(cell); });
  if (position.isSum() && movable > 1) {
    // It sees the trick only some of the time, and more often as the game thins out.
    const int insight = (level == Level::Easy ? 50 : 130) / static_cast<int>(movable);
    if (random.chance(insight)) return bestTurn(position, random);
    const int piece = pickMovablePiece(position, random);
    const Cell from = position.pieces[piece];
    return {{piece, from, random.pick(position.movement().targets(from))}};
  }

  PieceTurn turn;
  for (int piece = 0; position.movesMany() && piece < position.pieces.size(); ++piece) {
    const Cell cell = position.pieces[piece];
    const Value seen = withinHorizon(position.table->verdict(cell), horizon).value;
    const bool guesses = seen == Value::Unknown && random.chance(40);
    if (seen == Value::Win || guesses) turn.push_back(shortSightedHop(position, piece, horizon, random));
  }
  if (turn.empty())
    turn.push_back(shortSightedHop(position, pickMovablePiece(position, random), horizon, random));
  return turn;
}

Analysis PieceSolver::solve(const State& state, const SearchLimits& /*limits*/) const {
  const PiecePosition position = pieceRules_.positionOf(state);
  Random alwaysTheSame(0);
  return {pieces::verdictOf(position), moveOf(bestTurn(position, alwaysTheSame))};
}

bool PieceSolver::ratesMoves(const State& state) const {
  const PiecePosition position = pieceRules_.positionOf(state);
  return !position.movesMany() && hasFewHops(position);
}

void PieceSolver::rateMoves(const State& state, const SearchLimits& /*limits*/, Shard shard,
                            const Report& report) const {
  const PiecePosition position = pieceRules_.positionOf(state);
  const std::vector<Hop> hops = position.hops();
  for (size_t index = shard.index; index < hops.size(); index += shard.count) {
    report(moveOf({hops[index]}), pieces::verdictOf(position, hops[index]));
  }
}

Result<Move> PieceSolver::chooseMove(const State& state, Level level, Random& random,
                                     const SearchLimits& /*limits*/) const {
  return moveOf(chooseTurn(pieceRules_.positionOf(state), level, random));
}

// Pieces that may move together are no sum, and only a search finds their number.
std::optional<Number> PieceSolver::grundy(const State& state, const SearchLimits& limits) const {
  const PiecePosition position = pieceRules_.positionOf(state);
  return position.movesMany() ? Solver::grundy(state, limits) : grundySum(position);
}

}  // namespace vidlicka::pieces

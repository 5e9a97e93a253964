#include "families/pieces/rules.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "families/pieces/solver/solver.hpp"

namespace vidlicka::pieces {
namespace {

constexpr size_t kMostListedTurns = 4000;
// Whoever lists turns goes on to play them, and each copies every piece.
constexpr size_t kMostPiecesCopied = 100000;

std::vector<Cell> sorted(std::vector<Cell> cells) {
  std::ranges::sort(cells);
  return cells;
}

// One turn for each position that can be reached, or nothing if there are too many.
std::optional<std::vector<PieceTurn>> turnsOfMany(const PiecePosition& position) {
  std::vector<PieceTurn> turns{{}};
  std::set<std::vector<Cell>> reached{sorted(position.pieces)};
  size_t tried = 0;
  for (int piece = 0; piece < position.pieces.size(); ++piece) {
    const Cell from = position.pieces[piece];
    const std::vector<Cell> targets = position.movement().targets(from);
    const size_t withoutThisPiece = turns.size();
    if (withoutThisPiece * (targets.size() + 1) > kMostListedTurns) return std::nullopt;
    tried += withoutThisPiece * targets.size();
    if (tried * position.pieces.size() > kMostPiecesCopied) return std::nullopt;
    for (size_t index = 0; index < withoutThisPiece; ++index) {
      for (const Cell to : targets) {
        PieceTurn turn = turns[index];
        turn.push_back({piece, from, to});
        if (reached.insert(sorted(position.after(turn).pieces)).second) turns.push_back(std::move(turn));
      }
    }
  }
  turns.erase(turns.begin());
  return turns;
}

Traits traitsOf(const PiecePosition& position) {
  return {.alternates = true,
          .impartial = true,
          .endsWhenStuck = true,
          .normalPlay = !position.movement().misere,
          .finite = true,
          .quick = true,
          .decisive = true,
          .splits = position.isSum()};
}

}  // namespace

bool hasFewHops(const PiecePosition& position) {
  const Movement& movement = position.movement();
  size_t hops = 0;
  for (const Cell cell : std::set<Cell>(position.pieces.begin(), position.pieces.end())) {
    hops += movement.targets(cell).size();
    if (hops > kMostListedTurns) return false;
  }
  return true;
}

Move moveOf(const PieceTurn& turn) {
  Move move;
  for (const Hop& hop : turn) {
    move.numbers.insert(move.numbers.end(), {hop.piece, hop.to});
  }
  return move;
}

PieceTurn turnOf(const State& state, const Move& move) {
  PieceTurn turn;
  for (size_t at = 0; at < move.numbers.size(); at += 2) {
    const auto piece = static_cast<int>(move.numbers[at]);
    turn.push_back({piece, static_cast<Cell>(state.numbers[piece]), static_cast<Cell>(move.numbers[at + 1])});
  }
  return turn;
}

PieceRules::PieceRules(PiecePosition start) : Rules(traitsOf(start)), start_(std::move(start)) {}

PiecePosition PieceRules::positionOf(const State& state) const {
  return {start_.table, {state.numbers.begin(), state.numbers.end()}, start_.movesOne};
}

Result<void> PieceRules::moves(const State& state, const MoveSink& sink) const {
  const PiecePosition position = positionOf(state);
  std::optional<std::vector<PieceTurn>> turns;
  if (position.movesMany()) {
    turns = turnsOfMany(position);
  } else if (hasFewHops(position)) {
    turns.emplace();
    for (const Hop& hop : position.hops()) {
      turns->push_back({hop});
    }
  }
  if (!turns) return failure(Message("error.tooManyTurns").with("limit", kMostListedTurns));
  for (const PieceTurn& turn : *turns) {
    if (!sink(moveOf(turn))) break;
  }
  return {};
}

State PieceRules::after(const State& state, const Move& move) const {
  State next{state.numbers, opponentOf(state.toMove)};
  for (const Hop& hop : turnOf(state, move)) {
    next.numbers[hop.piece] = hop.to;
  }
  return next;
}

Result<Outcome> PieceRules::outcome(const State& state) const {
  if (!positionOf(state).isOver()) return Outcome();
  return start_.movement().misere ? Value::Win : Value::Loss;
}

Result<Move> PieceRules::randomMove(const State& state, Random& random) const {
  const PiecePosition position = positionOf(state);
  const int chosen = pickMovablePiece(position, random);
  PieceTurn turn;
  for (int piece = 0; piece < position.pieces.size(); ++piece) {
    const Cell from = position.pieces[piece];
    const bool joins = position.movesMany() && position.movement().canMove(from) && random.chance(50);
    if (piece == chosen || joins)
      turn.push_back({piece, from, random.pick(position.movement().targets(from))});
  }
  return moveOf(turn);
}

void PieceRules::canonicalize(State& state) const {
  std::ranges::sort(state.numbers);
  if (!start_.movement().isSymmetric()) return;
  Numbers mirrored = state.numbers;
  for (Number& cell : mirrored) {
    cell = start_.movement().transposed(static_cast<Cell>(cell));
  }
  std::ranges::sort(mirrored);
  state.numbers = std::min(state.numbers, mirrored);
}

void PieceRules::parts(const State& state, const PartSink& sink) const {
  if (!start_.isSum()) return Rules::parts(state, sink);
  for (const Number cell : state.numbers) {
    if (!sink({{cell}})) return;
  }
}

std::vector<Variable> PieceRules::variables(const State& state) const {
  if (state.numbers.size() != 1) return {};
  const Board& board = start_.board();
  const auto cell = static_cast<Cell>(state.numbers.front());
  return {{"row", {board.rowOf(cell) + 1}},
          {"column", {board.columnOf(cell) + 1}},
          {"rows", {board.rows()}},
          {"columns", {board.columns()}}};
}

}  // namespace vidlicka::pieces

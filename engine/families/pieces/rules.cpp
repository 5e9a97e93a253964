// The game of one piece in the words of an author's rule text.
#include "families/pieces/rules.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "families/pieces/editor.hpp"
#include "families/pieces/family.hpp"
#include "families/pieces/solver/solver.hpp"
#include "link/keys.hpp"
#include "link/numbers.hpp"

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

std::string pairText(Number row, Number column) {
  return "(" + writeNumbers({row, column}, ", ") + ")";
}

std::string leapLine(const std::vector<Jump>& steps) {
  std::vector<std::string> pairs;
  pairs.reserve(steps.size());
  for (const Jump step : steps) {
    pairs.push_back(pairText(step.rows, step.columns));
  }
  return "move jump for r, c in [" + join(pairs, ", ") + "]: row += r; column += c";
}

// A sliding piece goes down, left, or both at once.
std::string slideLine(Jump step, bool hasBlocked) {
  const bool down = step.rows != 0;
  const bool left = step.columns != 0;
  std::string line = down ? "move down for k in 1..row - 1" : "move left for k in 1..column - 1";
  if (down && left) line = "move diagonal for k in 1..min(row, column) - 1";
  if (hasBlocked) {
    line += down ? " if all((row - i, " : " if all((row, ";
    line += left ? "column - i)" : "column)";
    line += " not in blocked for i in 1..k)";
  }
  std::vector<std::string> actions;
  if (down) actions.emplace_back("row -= k");
  if (left) actions.emplace_back("column -= k");
  return line + ": " + join(actions, "; ");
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

std::optional<std::string> PieceEditor::writeAsRules(const State& state) const {
  if (state.numbers.size() != 1) return std::nullopt;
  const Movement& movement = rules_->start().movement();
  std::vector<std::string> lines;
  for (const Variable& variable : rules_->variables(state)) {
    lines.push_back(variable.name + " = " + writeNumbers(variable.numbers));
  }
  std::vector<std::string> blocked;
  blocked.reserve(movement.blocked.size());
  for (const Cell cell : movement.blocked) {
    blocked.push_back(pairText(movement.board.rowOf(cell) + 1, movement.board.columnOf(cell) + 1));
  }
  if (!blocked.empty()) lines.push_back("blocked = [" + join(blocked, ", ") + "]");
  if (movement.kind->slides) {
    for (const Jump step : movement.steps) {
      lines.push_back(slideLine(step, !blocked.empty()));
    }
  } else {
    lines.push_back(leapLine(movement.steps));
  }
  lines.emplace_back("require 1 <= row <= rows and 1 <= column <= columns");
  if (!blocked.empty()) lines.emplace_back("require (row, column) not in blocked");
  if (movement.misere) lines.emplace_back("lose if stuck");
  return join(lines, "\n") + "\n";
}

// Row, column, rows and columns. Blocked squares that are off the new board go.
std::optional<Link> PieceEditor::withNumbers(const Numbers& numbers) const {
  if (std::ranges::max(numbers) > kMaxSide) return std::nullopt;
  const Movement& movement = rules_->start().movement();
  const Board board({static_cast<int>(numbers[2]), static_cast<int>(numbers[3])});
  std::vector<Cell> blocked;
  for (const Cell cell : movement.blocked) {
    const Coordinates place = movement.board.coordinatesOf(cell);
    if (board.contains(place)) blocked.push_back(board.cellAt(place));
  }
  return writePosition(rules_->start())
      .set(keys::kBoard, board.name())
      .set(kAt, writeNumbers({numbers[0], numbers[1]}, "."))
      .set(keys::kBlocked, board.namesOf(blocked));
}

}  // namespace vidlicka::pieces

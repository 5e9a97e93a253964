#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/verdict.hpp"
#include "families/lines/geometry.hpp"
#include "rules/rules.hpp"

namespace vidlicka::lines {

enum class Stone : std::uint8_t { None, O, X, Blocked };

constexpr Stone opponentOf(Stone player) {
  return player == Stone::O ? Stone::X : Stone::O;
}

// The rules of a line game, written plainly. Searches keep faster boards of their own.
struct LinePosition {
  std::shared_ptr<const Geometry> geometry;
  std::vector<Stone> cells;
  Stone turn = Stone::O;
  // Who completes a line loses.
  bool misere = false;

  static LinePosition empty(const Board& board, int k, bool misere = false);

  [[nodiscard]] const Board& board() const { return geometry->board(); }
  [[nodiscard]] std::vector<Cell> cellsWith(Stone stone) const;
  [[nodiscard]] std::vector<Cell> freeCells() const { return cellsWith(Stone::None); }
  [[nodiscard]] LinePosition after(Cell move) const;

  [[nodiscard]] std::vector<Line> completedLines(Stone player) const;
  // For the player to move; empty while the game goes on.
  [[nodiscard]] std::optional<Value> outcome() const;
  // The free cells where a mark of this player would complete a line.
  [[nodiscard]] std::vector<Cell> completingCells(Stone player) const;
  // The free cells after which this player has at least two completing cells.
  [[nodiscard]] std::vector<Cell> forkingCells(Stone player) const;
};

// A state holds each cell's stone, and then the stone to be played. A move is its cell.
class LineRules final : public Rules {
 public:
  explicit LineRules(LinePosition start);

  [[nodiscard]] const LinePosition& start() const { return start_; }
  [[nodiscard]] LinePosition positionOf(const State& state) const;
  static State stateOf(const LinePosition& position);
  static Cell cellOf(const Move& move) { return static_cast<Cell>(move.numbers.front()); }

  Result<void> moves(const State& state, const MoveSink& sink) const override;
  State after(const State& state, const Move& move) const override;
  Result<Outcome> outcome(const State& state) const override;
  void canonicalize(State& state) const override;

 private:
  LinePosition start_;
};

}  // namespace vidlicka::lines

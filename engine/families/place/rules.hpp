#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"
#include "game/terrain.hpp"
#include "rules/chess.hpp"
#include "rules/rules.hpp"
#include "rules/symmetry.hpp"

namespace vidlicka::place {

constexpr int kMostTileSquares = 100;

// Squares that are put down together. They need not touch.
struct Tile {
  // Sorted, and counted from 0.
  std::vector<grid::Step> squares;

  // A rectangle "1x2", or squares "1.1,1.2,2.1".
  static Result<Tile> parse(std::string_view text);
  [[nodiscard]] std::string text() const;

  // The same tile, moved to touch the first row and the first column.
  [[nodiscard]] Tile inCorner() const;
  [[nodiscard]] Tile imageUnder(grid::Symmetry symmetry) const;
  // The rows and columns that it takes, from the corner.
  [[nodiscard]] grid::Step extent() const;
  [[nodiscard]] bool isRectangle() const;

  bool operator==(const Tile&) const = default;
};

// What a link sets.
struct PlaceSetup {
  grid::Terrain terrain;
  // A piece is a tile of one square that also takes the squares that it attacks.
  const grid::ChessPiece* piece = nullptr;
  Tile tile{{{0, 0}}};
  // The second player's.
  std::optional<Tile> other;
  bool turning = true;
  bool misere = false;
};

// A Move, unpacked.
struct Placement {
  // The bottom left corner of the rectangle round it.
  Cell corner = 0;
  // Which tile it is, and how that is turned.
  int shape = 0;

  static Placement of(const Move& move) {
    return {static_cast<Cell>(move.numbers[0]), static_cast<int>(move.numbers[1])};
  }
  [[nodiscard]] Move toMove() const { return {{corner, shape}}; }

  auto operator<=>(const Placement&) const = default;
};

// A State holds only the squares that are still free. What stands on the others makes no difference.
inline grid::CellSet freeIn(const State& state) {
  return grid::CellSet(state.numbers);
}

class PlaceRules final : public Rules {
 public:
  explicit PlaceRules(PlaceSetup setup);

  [[nodiscard]] const PlaceSetup& setup() const { return setup_; }
  [[nodiscard]] const Board& board() const { return setup_.terrain.board; }
  // A tile attacks nothing.
  [[nodiscard]] const grid::Routes& attacks() const { return attacks_; }
  [[nodiscard]] State start() const { return {setup_.terrain.openCells().words()}; }
  // Both players lay dominoes, either way round.
  [[nodiscard]] bool isCram() const;
  // In squares.
  [[nodiscard]] size_t largestTile() const;

  [[nodiscard]] const std::vector<int>& shapesOf(Player player) const {
    return shapesOf_[static_cast<int>(player)];
  }
  [[nodiscard]] const Tile& tileOf(int shape) const { return shapes_[shape].tile; }
  // How far each of its squares is from the corner, in the board's numbering.
  [[nodiscard]] const std::vector<int>& offsetsOf(int shape) const { return shapes_[shape].offsets; }
  // In rising order.
  [[nodiscard]] std::vector<Cell> cellsOf(Placement placement) const;

  // The corners at which a shape lies wholly on free squares.
  [[nodiscard]] grid::CellSet cornersFor(int shape, const grid::CellSet& free) const;
  [[nodiscard]] std::vector<Placement> placements(const grid::CellSet& free, Player player) const;
  // The legal ones that cover a square.
  [[nodiscard]] std::vector<Placement> placementsOver(Cell cell, const grid::CellSet& free,
                                                      Player player) const;
  // The legal moves on just these squares, which are in rising order.
  [[nodiscard]] std::vector<Move> movesOn(const State& state, const std::vector<Cell>& cells) const;
  [[nodiscard]] int countMoves(const grid::CellSet& free, Player player) const;
  [[nodiscard]] bool fits(Placement placement, const grid::CellSet& free, Player player) const;
  // The squares that are free after it.
  [[nodiscard]] grid::CellSet without(grid::CellSet free, Placement placement) const;
  // For a symmetry that fits the board. The image may be of a shape that nobody has.
  [[nodiscard]] Placement imageOf(Placement placement, grid::Symmetry symmetry) const;

  Result<void> moves(const State& state, const MoveSink& sink) const override;
  State after(const State& state, const Move& move) const override;
  Result<Outcome> outcome(const State& state) const override;
  Result<Move> randomMove(const State& state, Random& random) const override;
  void canonicalize(State& state) const override;
  // The image of a move, legal or not. Empty if the board has no such mirror.
  [[nodiscard]] std::optional<Move> reflect(const Move& move, Mirror mirror) const;

 private:
  struct Shape {
    Tile tile;
    grid::Step extent;
    std::vector<int> offsets;
    // Those at which it stays on the board.
    grid::CellSet corners;
    // The shape that each symmetry makes of it.
    std::array<int, grid::kSymmetries.size()> images{};
  };

  int addShape(const Tile& tile);
  [[nodiscard]] bool leavesGameAsItIs(grid::Symmetry symmetry) const;

  PlaceSetup setup_;
  grid::Routes attacks_;
  // Every image of both tiles.
  std::vector<Shape> shapes_;
  std::array<std::vector<int>, 2> shapesOf_;
  std::vector<grid::Symmetry> symmetries_;
};

// Free squares that belong together: no move elsewhere takes any of them. In rising order.
using FreeRegion = std::vector<Cell>;

// For a game in which both players have the same moves. A square that no move can cover is in no region. The
// regions are in the order of their first squares.
std::vector<FreeRegion> regionsOf(const PlaceRules& rules, const grid::CellSet& free);

}  // namespace vidlicka::place

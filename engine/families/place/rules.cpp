#include "families/place/rules.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <span>
#include <utility>

#include "core/text.hpp"
#include "game/terrain.hpp"
#include "rules/last_move_games.hpp"

namespace vidlicka::place {
namespace {

std::unexpected<Message> tileFault(const char* key, std::string_view text) {
  return failure(Message(key).with("value", excerpt(text)).with("limit", kMostTileSquares));
}

Result<Tile> parseRectangle(std::string_view text) {
  const Result<std::vector<int>> sides = parseSides(text);
  if (!sides || sides->size() != 2) return tileFault("place.error.notATile", text);
  if (std::int64_t{sides->front()} * sides->back() > kMostTileSquares)
    return tileFault("place.error.tileLimit", text);
  Tile tile;
  for (int row = 0; row < sides->front(); ++row) {
    for (int column = 0; column < sides->back(); ++column) {
      tile.squares.push_back({row, column});
    }
  }
  return tile;
}

std::vector<Tile> waysToLay(const Tile& tile, bool turning) {
  std::vector<Tile> ways;
  for (const grid::Symmetry symmetry :
       std::span(grid::kSymmetries).first(turning ? grid::kSymmetries.size() : 1)) {
    Tile image = tile.imageUnder(symmetry);
    if (!std::ranges::contains(ways, image)) ways.push_back(std::move(image));
  }
  return ways;
}

bool isImpartial(const PlaceSetup& setup) {
  return !setup.other || std::ranges::contains(waysToLay(setup.tile, setup.turning), setup.other->inCorner());
}

grid::Routes attacksIn(const PlaceSetup& setup) {
  const auto& [board, blocked] = setup.terrain;
  return setup.piece != nullptr ? grid::Routes::ofPiece(board, blocked, *setup.piece)
                                : grid::Routes::ofSteps(board, blocked, {});
}

// A union-find in which each group is named by its first cell.
class Groups {
 public:
  explicit Groups(int cells) : parents_(cells) { std::iota(parents_.begin(), parents_.end(), 0); }

  Cell firstOf(Cell cell) {
    while (parents_[cell] != cell) {
      cell = parents_[cell] = parents_[parents_[cell]];
    }
    return cell;
  }

  void join(Cell one, Cell other) {
    one = firstOf(one);
    other = firstOf(other);
    parents_[std::max(one, other)] = std::min(one, other);
  }

 private:
  std::vector<Cell> parents_;
};

void joinAttackers(Groups& groups, const grid::Routes& attacks, const grid::CellSet& free) {
  for (const Cell cell : free.cells()) {
    for (const Cell attacked : attacks.hopsFrom(cell)) {
      if (free.has(attacked)) groups.join(cell, attacked);
    }
  }
  for (std::vector<Cell> line : attacks.lines()) {
    std::erase_if(line, [&](Cell cell) { return !free.has(cell); });
    for (const Cell cell : line) {
      groups.join(cell, line.front());
    }
  }
}

}  // namespace

Result<Tile> Tile::parse(std::string_view text) {
  if (!text.contains('.')) return parseRectangle(text);
  const Board largest({grid::kLongestSide, grid::kLongestSide});
  const Result<std::vector<Cell>> cells = largest.parseCells(text);
  if (!cells) return tileFault("place.error.notATile", text);
  if (cells->size() > kMostTileSquares) return tileFault("place.error.tileLimit", text);
  Tile tile;
  for (const Cell cell : *cells) {
    const grid::Step square{largest.rowOf(cell), largest.columnOf(cell)};
    if (std::ranges::contains(tile.squares, square))
      return tileFault("grid.error.twice", largest.nameOf(cell));
    tile.squares.push_back(square);
  }
  std::ranges::sort(tile.squares);
  return tile;
}

std::string Tile::text() const {
  if (isRectangle()) return Board({extent().rows, extent().columns}).name();
  std::vector<std::string> names;
  names.reserve(squares.size());
  for (const grid::Step square : squares) {
    names.push_back(std::to_string(square.rows + 1) + "." + std::to_string(square.columns + 1));
  }
  return join(names, ",");
}

Tile Tile::inCorner() const {
  const int bottom = std::ranges::min(squares, {}, &grid::Step::rows).rows;
  const int left = std::ranges::min(squares, {}, &grid::Step::columns).columns;
  Tile moved = *this;
  for (grid::Step& square : moved.squares) {
    square = {square.rows - bottom, square.columns - left};
  }
  std::ranges::sort(moved.squares);
  return moved;
}

Tile Tile::imageUnder(grid::Symmetry symmetry) const {
  Tile image = *this;
  for (grid::Step& square : image.squares) {
    square = symmetry.imageOf(square);
  }
  return image.inCorner();
}

grid::Step Tile::extent() const {
  return {squares.back().rows + 1, std::ranges::max(squares, {}, &grid::Step::columns).columns + 1};
}

bool Tile::isRectangle() const {
  return std::ssize(squares) == extent().rows * extent().columns;
}

PlaceRules::PlaceRules(PlaceSetup setup)
    : Rules(grid::lastMoveTraits(isImpartial(setup), setup.misere)),
      setup_(std::move(setup)),
      attacks_(attacksIn(setup_)) {
  const std::array tiles{setup_.tile, traits().impartial ? setup_.tile : *setup_.other};
  for (size_t player = 0; player < tiles.size(); ++player) {
    for (const Tile& way : waysToLay(tiles[player], setup_.turning)) {
      shapesOf_[player].push_back(addShape(way));
    }
  }
  for (size_t shape = 0; shape < shapes_.size(); ++shape) {  // NOLINT(modernize-loop-convert): it grows.
    for (const grid::Symmetry symmetry : grid::kSymmetries) {
      const int image = addShape(shapes_[shape].tile.imageUnder(symmetry));
      shapes_[shape].images[symmetry.number()] = image;
    }
  }
  for (const grid::Symmetry symmetry : std::span(grid::kSymmetries).subspan(1)) {
    if (leavesGameAsItIs(symmetry)) symmetries_.push_back(symmetry);
  }
}

int PlaceRules::addShape(const Tile& tile) {
  const auto known = std::ranges::find(shapes_, tile, &Shape::tile);
  if (known != shapes_.end()) return static_cast<int>(known - shapes_.begin());
  Shape shape{tile, tile.extent(), {}, grid::CellSet::none(board().cellCount())};
  for (const grid::Step square : tile.squares) {
    shape.offsets.push_back(square.rows * board().columns() + square.columns);
  }
  for (int row = 0; row + shape.extent.rows <= board().rows(); ++row) {
    for (int column = 0; column + shape.extent.columns <= board().columns(); ++column) {
      shape.corners.add(board().cellAt(row, column));
    }
  }
  shapes_.push_back(std::move(shape));
  return static_cast<int>(shapes_.size()) - 1;
}

bool PlaceRules::leavesGameAsItIs(grid::Symmetry symmetry) const {
  if (!symmetry.fits(board())) return false;
  // To a tile, a blocked square is merely one that is not free. But no attack leads to it or from it.
  if (setup_.piece != nullptr && !symmetry.keeps(board(), setup_.terrain.blocked)) return false;
  return std::ranges::all_of(shapesOf_, [&](const std::vector<int>& own) {
    return std::ranges::contains(own, shapes_[own.front()].images[symmetry.number()]);
  });
}

bool PlaceRules::isCram() const {
  const Tile domino{{{0, 0}, {0, 1}}};
  return traits().impartial && setup_.turning && std::ranges::contains(shapes_, domino, &Shape::tile);
}

size_t PlaceRules::largestTile() const {
  return std::max(setup_.tile.squares.size(), setup_.other ? setup_.other->squares.size() : 0);
}

std::vector<Cell> PlaceRules::cellsOf(Placement placement) const {
  std::vector<Cell> cells = offsetsOf(placement.shape);
  for (Cell& cell : cells) {
    cell += placement.corner;
  }
  return cells;
}

grid::CellSet PlaceRules::cornersFor(int shape, const grid::CellSet& free) const {
  grid::CellSet corners = shapes_[shape].corners;
  for (const int offset : offsetsOf(shape)) {
    corners.keepBefore(free, offset);
  }
  return corners;
}

std::vector<Placement> PlaceRules::placements(const grid::CellSet& free, Player player) const {
  std::vector<Placement> all;
  for (const int shape : shapesOf(player)) {
    for (const Cell corner : cornersFor(shape, free).cells()) {
      all.push_back({corner, shape});
    }
  }
  return all;
}

std::vector<Placement> PlaceRules::placementsOver(Cell cell, const grid::CellSet& free, Player player) const {
  std::vector<Placement> all;
  for (const int shape : shapesOf(player)) {
    for (const int offset : offsetsOf(shape)) {
      if (offset <= cell && fits({cell - offset, shape}, free, player)) all.push_back({cell - offset, shape});
    }
  }
  return all;
}

std::vector<Move> PlaceRules::movesOn(const State& state, const std::vector<Cell>& cells) const {
  std::vector<Move> found;
  for (const Placement move : placementsOver(cells.front(), freeIn(state), state.toMove)) {
    if (cellsOf(move) == cells) found.push_back(move.toMove());
  }
  return found;
}

int PlaceRules::countMoves(const grid::CellSet& free, Player player) const {
  int count = 0;
  for (const int shape : shapesOf(player)) {
    count += cornersFor(shape, free).size();
  }
  return count;
}

bool PlaceRules::fits(Placement placement, const grid::CellSet& free, Player player) const {
  const Shape& shape = shapes_[placement.shape];
  return std::ranges::contains(shapesOf(player), placement.shape) && shape.corners.has(placement.corner) &&
         std::ranges::all_of(shape.offsets, [&](int offset) { return free.has(placement.corner + offset); });
}

grid::CellSet PlaceRules::without(grid::CellSet free, Placement placement) const {
  for (const int offset : offsetsOf(placement.shape)) {
    free.remove(placement.corner + offset);
  }
  attacks_.forEachNext(placement.corner, [&](Cell attacked) { free.remove(attacked); });
  return free;
}

Placement PlaceRules::imageOf(Placement placement, grid::Symmetry symmetry) const {
  const Shape& shape = shapes_[placement.shape];
  const Cell opposite = placement.corner + board().cellAt(shape.extent.rows - 1, shape.extent.columns - 1);
  const Cell one = symmetry.imageOf(board(), placement.corner);
  const Cell other = symmetry.imageOf(board(), opposite);
  return {board().cellAt(std::min(board().rowOf(one), board().rowOf(other)),
                         std::min(board().columnOf(one), board().columnOf(other))),
          shape.images[symmetry.number()]};
}

Result<void> PlaceRules::moves(const State& state, const MoveSink& sink) const {
  const grid::CellSet free = freeIn(state);
  for (const int shape : shapesOf(state.toMove)) {
    Move move = Placement{0, shape}.toMove();
    const bool wantsMore = cornersFor(shape, free).forEach([&](Cell corner) {
      move.numbers.front() = corner;
      return sink(move);
    });
    if (!wantsMore) break;
  }
  return {};
}

State PlaceRules::after(const State& state, const Move& move) const {
  return {without(freeIn(state), Placement::of(move)).words(), opponentOf(state.toMove)};
}

Result<Outcome> PlaceRules::outcome(const State& state) const {
  const grid::CellSet free = freeIn(state);
  const auto hasRoom = [&](int shape) { return !cornersFor(shape, free).empty(); };
  if (std::ranges::any_of(shapesOf(state.toMove), hasRoom)) return std::nullopt;
  return setup_.misere ? Value::Win : Value::Loss;
}

Result<Move> PlaceRules::randomMove(const State& state, Random& random) const {
  return random.pick(placements(freeIn(state), state.toMove)).toMove();
}

void PlaceRules::canonicalize(State& state) const {
  const grid::CellSet free = freeIn(state);
  for (const grid::Symmetry symmetry : symmetries_) {
    const grid::CellSet image = symmetry.imageOf(board(), free);
    if (image.words() < state.numbers) state.numbers = image.words();
  }
}

std::optional<Move> PlaceRules::reflect(const Move& move, Mirror mirror) const {
  return grid::Symmetry::of(mirror, board()).transform([&](grid::Symmetry symmetry) {
    return imageOf(Placement::of(move), symmetry).toMove();
  });
}

std::vector<FreeRegion> regionsOf(const PlaceRules& rules, const grid::CellSet& free) {
  Groups groups(rules.board().cellCount());
  joinAttackers(groups, rules.attacks(), free);
  grid::CellSet covered = grid::CellSet::none(rules.board().cellCount());
  // Many moves join the same two squares, so the joins are gathered by their distance first.
  std::map<int, grid::CellSet> joinedAcross;
  for (const int shape : rules.shapesOf(Player::First)) {
    const grid::CellSet corners = rules.cornersFor(shape, free);
    const std::vector<int>& offsets = rules.offsetsOf(shape);
    if (corners.empty()) continue;
    for (size_t index = 0; index < offsets.size(); ++index) {
      covered.addAfter(corners, offsets[index]);
      if (index == 0) continue;
      const auto joined = joinedAcross.try_emplace(offsets[index] - offsets[index - 1],
                                                   grid::CellSet::none(rules.board().cellCount()));
      joined.first->second.addAfter(corners, offsets[index]);
    }
  }
  for (const auto& [distance, cells] : joinedAcross) {
    for (const Cell cell : cells.cells()) {
      groups.join(cell, cell - distance);
    }
  }

  std::vector<FreeRegion> regions;
  std::vector<size_t> indexOf(rules.board().cellCount());
  for (const Cell cell : covered.cells()) {
    const Cell first = groups.firstOf(cell);
    if (first == cell) {
      indexOf[cell] = regions.size();
      regions.emplace_back();
    }
    regions[indexOf[first]].push_back(cell);
  }
  return regions;
}

}  // namespace vidlicka::place

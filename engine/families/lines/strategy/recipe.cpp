#include "families/lines/strategy/recipe.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace vidlicka::lines {

Message Recipe::title() const {
  return Message("recipe." + std::string(name) + ".title");
}

Message Recipe::note() const {
  return Message("recipe." + std::string(name) + ".note");
}

LinePosition Recipe::start() const {
  return LinePosition::empty(Board(std::vector<int>(dimensions, 3)), 3);
}

std::span<const Recipe> recipes() {
  using enum Rule;
  static const std::array<Recipe, 7> all{{
      {"square-published", 2, Stone::X, Goal::NotLose, {CornerAfterCentre, CentreAfterOther, Block}},
      {"square-mended", 2, Stone::X, Goal::NotLose, {CornerAfterCentre, CentreAfterOther, Win, Block, Guard}},
      {"cube-published", 3, Stone::O, Goal::Win, {Centre, NearestFace, EdgeBesideFace, Win}},
      {"cube-mended", 3, Stone::O, Goal::Win, {Centre, NearestFace, ForkingEdgeBesideFace, Win}},
      {"tesseract-published-near", 4, Stone::O, Goal::Win, {Centre, NearEdge, CornerBesideEdge, Win}},
      {"tesseract-published-far", 4, Stone::O, Goal::Win, {Centre, EdgeWithinTwo, CornerBesideEdge, Win}},
      {"tesseract-mended", 4, Stone::O, Goal::Win, {Centre, EdgeClearOfMark, CornerBesideEdge, Win}},
  }};
  return all;
}

const Recipe* findRecipe(std::string_view name) {
  for (const Recipe& recipe : recipes()) {
    if (recipe.name == name) return &recipe;
  }
  return nullptr;
}

}  // namespace vidlicka::lines

namespace vidlicka::lines::checking {
namespace {

// In cells. The paper's coordinates are 0, ½ and 1, so its distances are half of these.
int squaredDistance(const Board& board, Cell from, Cell to) {
  const Coordinates start = board.coordinatesOf(from);
  const Coordinates end = board.coordinatesOf(to);
  int sum = 0;
  for (int axis = 0; axis < board.dimensions(); ++axis) {
    sum += (end[axis] - start[axis]) * (end[axis] - start[axis]);
  }
  return sum;
}

bool shareLine(const Geometry& geometry, Cell first, Cell second) {
  return std::ranges::any_of(geometry.linesThrough(first), [&](int line) {
    return std::ranges::count(geometry.lines()[line], second) > 0;
  });
}

// Whether an opening step allows `cell` in answer to the opponent's only mark.
bool answers(Rule step, const Geometry& geometry, Cell mark, Cell cell) {
  const int ends = geometry.endCoordinates(cell);
  const bool isEdge = ends == geometry.board().dimensions() - 1;
  const int distance = squaredDistance(geometry.board(), mark, cell);
  switch (step) {
    case Rule::CornerAfterCentre: return geometry.isCentre(mark) && ends == geometry.board().dimensions();
    case Rule::CentreAfterOther: return geometry.isCentre(cell);
    // The nearest free face centres are 1 from an edge cell, and √2 from a corner or from a face centre.
    case Rule::NearestFace: return ends == 1 && distance <= (geometry.endCoordinates(mark) == 2 ? 1 : 2);
    case Rule::NearEdge: return isEdge && distance <= 2;
    case Rule::EdgeWithinTwo: return isEdge && distance <= 16;
    case Rule::EdgeClearOfMark:
      return isEdge && !shareLine(geometry, mark, cell) &&
             !shareLine(geometry, mark, geometry.oppositeOf(cell));
    default: return false;
  }
}

CellBits openingAnswers(Rule step, const SearchBoard& board) {
  CellBits cells;
  const CellBits theirs = board.marks(opponentOf(board.turn()));
  if (theirs.count() != 1) return cells;
  const Cell mark = theirs.first();
  for (const Cell cell : board.free()) {
    if (answers(step, board.geometry(), mark, cell)) cells.add(cell);
  }
  return cells;
}

// The third move, once the first threat is blocked: one step outwards from the mark that is not the centre.
CellBits besideSecondMark(const SearchBoard& board) {
  const Geometry& geometry = board.geometry();
  CellBits cells;
  CellBits mine = board.marks(board.turn());
  if (mine.count() != 2 || board.marksToLine(board.turn()) == 1) return cells;
  // Without the centre, nothing but their numbers would tell the two marks apart.
  const Cell centre = geometry.board().cellCount() / 2;
  if (!mine.has(centre)) return cells;
  mine.remove(centre);
  const Cell mark = mine.first();
  for (const Cell cell : board.free()) {
    const bool isOutwards = geometry.endCoordinates(cell) > geometry.endCoordinates(mark);
    if (isOutwards && squaredDistance(geometry.board(), mark, cell) == 1) cells.add(cell);
  }
  return cells;
}

}  // namespace

CellBits cellsByRecipeStep(Rule step, const SearchBoard& board) {
  switch (step) {
    case Rule::EdgeBesideFace:
    case Rule::CornerBesideEdge: return besideSecondMark(board);
    case Rule::ForkingEdgeBesideFace: return besideSecondMark(board) & board.forkingCells(board.turn());
    default: return openingAnswers(step, board);
  }
}

}  // namespace vidlicka::lines::checking

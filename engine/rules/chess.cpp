#include "rules/chess.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

namespace vidlicka::grid {
namespace {

std::optional<Cell> openCellAt(const Board& board, const CellSet& open, Cell from, Step step) {
  const int row = board.rowOf(from) + step.rows;
  const int column = board.columnOf(from) + step.columns;
  if (row < 0 || row >= board.rows() || column < 0 || column >= board.columns()) return std::nullopt;
  const Cell cell = board.cellAt(row, column);
  return open.has(cell) ? std::optional(cell) : std::nullopt;
}

}  // namespace

std::vector<Step> ChessPiece::steps() const {
  std::vector<Step> all = directions;
  for (const Step direction : directions) {
    all.push_back({-direction.rows, -direction.columns});
  }
  return all;
}

Message wordsOf(const ChessPiece& piece) {
  return Message("grid.piece." + std::string(piece.name));
}

const ChessPiece& chessPiece(std::string_view name) {
  static const std::vector<ChessPiece> kPieces{
      {"knight", "♞", {{1, 2}, {1, -2}, {2, 1}, {2, -1}}},
      {"king", "♚", {{0, 1}, {1, 0}, {1, 1}, {1, -1}}},
      {"bishop", "♝", {{1, 1}, {1, -1}}, true},
      {"rook", "♜", {{0, 1}, {1, 0}}, true},
      {"queen", "♛", {{0, 1}, {1, 0}, {1, 1}, {1, -1}}, true},
  };
  return *std::ranges::find(kPieces, name, &ChessPiece::name);
}

Routes::Routes(std::vector<std::vector<Cell>> hops) : hops_(std::move(hops)), linesThrough_(hops_.size()) {}

Routes Routes::ofSteps(const Board& board, const std::vector<Cell>& blocked, const std::vector<Step>& steps) {
  const CellSet open = CellSet::allBut(board.cellCount(), blocked);
  std::vector<std::vector<Cell>> hops(board.cellCount());
  for (const Cell from : open.cells()) {
    hops[from].reserve(steps.size());
    for (const Step step : steps) {
      if (const std::optional<Cell> to = openCellAt(board, open, from, step)) hops[from].push_back(*to);
    }
  }
  return Routes(std::move(hops));
}

Routes Routes::ofPiece(const Board& board, const std::vector<Cell>& blocked, const ChessPiece& piece) {
  if (!piece.slides) return ofSteps(board, blocked, piece.steps());
  const CellSet open = CellSet::allBut(board.cellCount(), blocked);
  Routes routes = ofSteps(board, blocked, {});
  for (const Step direction : piece.directions) {
    for (const Cell first : open.cells()) {
      if (openCellAt(board, open, first, {-direction.rows, -direction.columns})) continue;
      std::vector<Cell> line;
      for (std::optional<Cell> cell = first; cell; cell = openCellAt(board, open, *cell, direction)) {
        line.push_back(*cell);
      }
      if (line.size() > 1) routes.addLine(std::move(line));
    }
  }
  return routes;
}

void Routes::addLine(std::vector<Cell> line) {
  for (const Cell cell : line) {
    linesThrough_[cell].push_back(static_cast<int>(lines_.size()));
  }
  lines_.push_back(std::move(line));
}

bool Routes::leads(Cell from, Cell to) const {
  const auto passesTarget = [&](int line) { return std::ranges::contains(linesThrough_[to], line); };
  return from != to &&
         (std::ranges::contains(hops_[from], to) || std::ranges::any_of(linesThrough_[from], passesTarget));
}

bool Routes::areTwoWay() const {
  std::vector<std::vector<Cell>> sources(places());
  for (Cell from = 0; from < places(); ++from) {
    for (const Cell to : hops_[from]) {
      sources[to].push_back(from);
    }
  }
  std::vector<Cell> lastLeadingHere(places(), -1);
  for (Cell place = 0; place < places(); ++place) {
    for (const Cell to : hops_[place]) {
      lastLeadingHere[to] = place;
    }
    if (!std::ranges::all_of(sources[place], [&](Cell from) { return lastLeadingHere[from] == place; }))
      return false;
  }
  return true;
}

}  // namespace vidlicka::grid

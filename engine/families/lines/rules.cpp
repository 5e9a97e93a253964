#include "families/lines/rules.hpp"

#include <utility>

#include "families/lines/symmetry.hpp"

namespace vidlicka::lines {

LineRules::LineRules(Position start)
    : Rules({.alternates = true, .finite = true}), start_(std::move(start)) {}

Position LineRules::positionOf(const State& state) const {
  Position position = start_;
  for (size_t cell = 0; cell < position.cells.size(); ++cell) {
    position.cells[cell] = static_cast<Stone>(state.numbers[cell]);
  }
  position.turn = static_cast<Stone>(state.numbers.back());
  return position;
}

State LineRules::stateOf(const Position& position) {
  State state;
  for (const Stone stone : position.cells) {
    state.numbers.push_back(std::to_underlying(stone));
  }
  state.numbers.push_back(std::to_underlying(position.turn));
  return state;
}

Result<void> LineRules::moves(const State& state, const MoveSink& sink) const {
  for (const Cell cell : positionOf(state).freeCells()) {
    if (!sink({{cell}})) break;
  }
  return {};
}

State LineRules::after(const State& state, const Move& move) const {
  return {stateOf(positionOf(state).after(cellOf(move))).numbers, vidlicka::opponentOf(state.toMove)};
}

Result<Outcome> LineRules::outcome(const State& state) const {
  return positionOf(state).outcome();
}

void LineRules::canonicalize(State& state) const {
  Position position = positionOf(state);
  position.cells = canonicalCells(position);
  state.numbers = stateOf(position).numbers;
}

}  // namespace vidlicka::lines

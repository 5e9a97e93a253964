#include "families/trail/rules.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "rules/last_move_games.hpp"

namespace vidlicka::trail {
namespace {

// A state is the token, the opening, and then the free places.
constexpr size_t kHeader = 2;
constexpr Number kNowhere = -1;

std::optional<Cell> placeIn(Number number) {
  return number == kNowhere ? std::nullopt : std::optional(static_cast<Cell>(number));
}

std::vector<grid::Symmetry> symmetriesOf(const TrailSetup& setup) {
  std::vector<grid::Symmetry> kept;
  if (!setup.terrain) return kept;
  const auto& [board, blocked] = *setup.terrain;
  for (const grid::Symmetry symmetry : std::span(grid::kSymmetries).subspan(1)) {
    const auto staysAStep = [&](grid::Step step) {
      return std::ranges::contains(setup.steps, symmetry.imageOf(step));
    };
    if (symmetry.fits(board) && symmetry.keeps(board, blocked) &&
        std::ranges::all_of(setup.steps, staysAStep)) {
      kept.push_back(symmetry);
    }
  }
  return kept;
}

}  // namespace

TrailPosition TrailPosition::of(const State& state) {
  return {grid::CellSet(std::span(state.numbers).subspan(kHeader)), placeIn(state.numbers[0]),
          placeIn(state.numbers[1])};
}

State TrailPosition::toState(Player toMove) const {
  State state{{token.value_or(kNowhere), opening.value_or(kNowhere)}, toMove};
  state.numbers.insert(state.numbers.end(), free.words().begin(), free.words().end());
  return state;
}

TrailRules::TrailRules(TrailSetup setup)
    : Rules(grid::lastMoveTraits(true, setup.misere)),
      setup_(std::move(setup)),
      hasPairs_(!setup_.misere && setup_.routes.areTwoWay()),
      symmetries_(symmetriesOf(setup_)) {}

grid::CellSet TrailRules::places() const {
  return setup_.terrain ? setup_.terrain->openCells() : grid::CellSet::allBut(routes().places(), {});
}

TrailPosition TrailRules::start() const {
  TrailPosition position{places(), setup_.start};
  if (setup_.start) position.free.remove(*setup_.start);
  return position;
}

std::vector<Cell> TrailRules::targets(const TrailPosition& position) const {
  if (!position.token) return position.free.cells();
  std::vector<Cell> all;
  routes().forEachNext(*position.token, [&](Cell next) {
    if (position.free.has(next)) all.push_back(next);
  });
  std::ranges::sort(all);
  return all;
}

Result<void> TrailRules::moves(const State& state, const MoveSink& sink) const {
  Move move = moveTo(0);
  for (const Cell place : targets(TrailPosition::of(state))) {
    move.numbers.front() = place;
    if (!sink(move)) break;
  }
  return {};
}

State TrailRules::after(const State& state, const Move& move) const {
  TrailPosition position = TrailPosition::of(state);
  position.token = placeOf(move);
  position.free.remove(placeOf(move));
  if (!position.opening) position.opening = position.token;
  return position.toState(opponentOf(state.toMove));
}

Result<Outcome> TrailRules::outcome(const State& state) const {
  if (!targets(TrailPosition::of(state)).empty()) return std::nullopt;
  return setup_.misere ? Value::Win : Value::Loss;
}

void TrailRules::canonicalize(State& state) const {
  TrailPosition position = TrailPosition::of(state);
  position.opening.reset();
  state = position.toState(state.toMove);
  for (const grid::Symmetry symmetry : symmetries_) {
    const Board& board = setup_.terrain->board;
    const std::optional<Cell> token =
        position.token.transform([&](Cell cell) { return symmetry.imageOf(board, cell); });
    // The token comes first in the order of states, and is far quicker to reflect than the rest.
    if (token.value_or(kNowhere) > state.numbers.front()) continue;
    state =
        std::min(state, TrailPosition{symmetry.imageOf(board, position.free), token}.toState(state.toMove));
  }
}

}  // namespace vidlicka::trail

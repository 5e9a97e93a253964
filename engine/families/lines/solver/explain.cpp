#include "families/lines/solver/pairing.hpp"
#include "families/lines/solver/solver.hpp"
#include "families/lines/solver/threats.hpp"

namespace vidlicka::lines {

std::vector<Cell> forcingSequence(const Position& position) {
  using Threats = ThreatSearch<kWide>;
  constexpr int kNodeLimit = 10'000;
  if (position.misere || position.outcome()) return {};
  Grid<kWide> grid(*position.geometry);
  grid.load(position, position.turn);
  // The shortest sequence of all if there is time to be sure of that, or else the shortest that comes
  // quickly.
  for (const Threats::Mode mode : {Threats::Mode::Exhaustive, Threats::Mode::Quick}) {
    Budget budget;
    Threats threats(grid, budget, mode);
    for (int moves = 1; moves <= kMaxCells / 2 && budget.spent() < kNodeLimit; ++moves) {
      if (threats.wins<Attacker>(moves, kNodeLimit - budget.spent())) return threats.sequence();
    }
  }
  Budget budget;
  Threats threats(grid, budget);
  return threats.wins<Attacker>(kMaxCells, kNodeLimit) ? threats.sequence() : std::vector<Cell>{};
}

std::optional<std::vector<std::pair<Cell, Cell>>> findPairing(const Position& position, Stone attacker) {
  if (position.misere || !position.completedLines(attacker).empty()) return std::nullopt;
  Grid<kWide> grid(*position.geometry);
  grid.load(position, attacker);
  std::vector<CellSet> lines;
  grid.listLines(Attacker, lines);
  const Pairing<kWide> pairing(lines, kMaxCells);
  if (pairing.shortfall() > 0) return std::nullopt;
  return pairing.pairs();
}

}  // namespace vidlicka::lines

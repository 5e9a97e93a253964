#include "lines/solver/pairing.hpp"
#include "lines/solver/solver.hpp"
#include "lines/solver/threats.hpp"

namespace vidlicka::lines {

std::vector<Cell> forcingSequence(const Position& position) {
  constexpr int kPatience = 5000;
  constexpr int kMostMoves = 20;
  if (position.misere || position.outcome()) return {};
  Grid<kWide> grid(*position.geometry);
  grid.load(position, position.turn);
  Budget budget;
  ThreatSearch<kWide> threats(grid, budget);
  std::vector<Cell> sequence;
  for (int moves = 1; moves <= kMostMoves;) {
    if (!threats.wins<Attacker>(moves, kPatience)) {
      ++moves;
      continue;
    }
    sequence.push_back(threats.move());
    if (grid.completing(Attacker).any()) return sequence;
    grid.play(Attacker, threats.move());
    sequence.push_back(grid.completing(Attacker).first());
    grid.play(Defender, sequence.back());
    moves = 1;
  }
  return {};
}

std::optional<std::vector<std::pair<Cell, Cell>>> findPairing(const Position& position, Stone attacker) {
  if (position.misere) return std::nullopt;
  Grid<kWide> grid(*position.geometry);
  grid.load(position, attacker);
  PairingSearch<kWide> search;
  if (!search.find(grid, 2000)) return std::nullopt;
  return search.pairs();
}

}  // namespace vidlicka::lines

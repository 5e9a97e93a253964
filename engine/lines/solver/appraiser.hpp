#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "lines/solver/pairing.hpp"
#include "lines/solver/potential.hpp"
#include "lines/solver/threats.hpp"

namespace vidlicka::lines {

// For each side, a guess at the work of proving that it reaches its goal. 0 once that is proved.
using Costs = std::array<float, 2>;

// Looks at one position in which nobody is a move short of a line. It settles the position if a short
// argument does; if not, it lists the moves that a proof must consider, and guesses how hard they will be.
// The guesses and weights were tuned on Qubic and on m,n,k boards. They steer the search and prove nothing.
template <int Width>
class Appraiser {
 public:
  using Cells = Bits<Width>;

  struct Appraisal {
    std::optional<Side> winner;
    // How the side to move wins, if by threats.
    Cell move = 0;
    Cells moves;
    Costs costOfEachMove{};
  };

  Appraiser(Grid<Width>& grid, Budget& budget) : grid_(grid), budget_(budget), threats_(grid, budget) {}

  Appraisal appraise(Side turn) {
    budget_.spend(20);
    if (potentialHolds(grid_, turn)) return {.winner = Defender};
    return turn == Attacker ? appraiseAttack() : appraiseDefence();
  }

  // `favourite` is a move that has worked in a like position.
  Cell mostPromising(Side turn, const Cells& moves, Cell favourite) {
    budget_.spend(moves.count() / 2);
    Cell best = kNoCell;
    int most = -1;
    for (const Cell cell : moves) {
      int score = cell == favourite ? kFavouriteWeight : 0;
      for (int index = 0; index < kWeighedLevels; ++index) {
        score += kWeights[turn][Attacker][index] * grid_.countLinesThrough(cell, Attacker, index + 2) +
                 kWeights[turn][Defender][index] * grid_.countLinesThrough(cell, Defender, index + 2);
      }
      if (score <= most) continue;
      most = score;
      best = cell;
    }
    return best;
  }

 private:
  static constexpr int kWeighedLevels = 4;
  // By the side to move, the owner of a line through the cell, and the marks that the line lacks, from 2.
  static constexpr int kWeights[2][2][kWeighedLevels] = {{{200, 46, 12, 5}, {128, 10, 50, 5}},
                                                         {{134, 61, 40, 27}, {23, 33, 21, 4}}};
  static constexpr int kFavouriteWeight = 145;
  static constexpr int kAttackersPatience = 250;
  static constexpr int kDefendersPatience = 20;
  // What a position too open to try for a pairing counts as lacking.
  static constexpr int kMostShortfall = 12;

  Appraisal appraiseAttack() {
    if (threats_.template wins<Attacker>(kMaxCells, kAttackersPatience)) return {Attacker, threats_.move()};
    const int shortfall = pairingShortfall();
    if (shortfall == 0) return {.winner = Defender};
    Costs costs = costsByLead();
    costs[Attacker] *= 0.54F;
    costs[Defender] *= 34 * std::exp(0.55F * static_cast<float>(shortfall));
    return {.moves = grid_.liveCells(), .costOfEachMove = costs};
  }

  Appraisal appraiseDefence() {
    if (threats_.template wins<Defender>(kMaxCells, kDefendersPatience)) return {Defender, threats_.move()};
    const Cells moves = defences();
    if (moves.none()) return {.winner = Attacker};
    // A counter-threat mostly just delays.
    const float counterShare = static_cast<float>((moves & grid_.gaps(Defender, 2)).count()) / moves.count();
    Costs costs = costsByLead();
    costs[Attacker] *= 10 - 4.3F * counterShare;
    costs[Defender] *= 10;
    return {.moves = moves, .costOfEachMove = costs};
  }

  // The defender's moves, but for those after which the attacker is known to win by threats.
  Cells defences() {
    if (!threats_.template wins<Attacker>(kMaxCells, kAttackersPatience)) return grid_.liveCells();
    Cells moves = threats_.zone();
    for (const Cell cell : moves - grid_.gaps(Defender, 2)) {
      if (!moves.has(cell)) continue;
      grid_.play(Defender, cell);
      // A move outside this zone loses even when played as well as `cell`, so it loses when played instead.
      if (threats_.template wins<Attacker>(kMaxCells, kAttackersPatience)) moves &= threats_.zone();
      grid_.undo(Defender, cell);
    }
    return moves;
  }

  int pairingShortfall() {
    if (potentialOf(grid_, Attacker) > 2.35F && !isSparse()) return kMostShortfall;
    budget_.spend(20);
    const int shortfall = pairing_.shortfall(grid_, 2);
    if (shortfall > 0 && shortfall <= 2 && pairing_.shortfall(grid_, 3) == 0) return 0;
    return std::min(shortfall, kMostShortfall);
  }

  // A long thin board has a pairing however many lines it has.
  [[nodiscard]] bool isSparse() const {
    int lines = 0;
    for (int missing = 1; missing <= grid_.k(); ++missing) {
      lines += grid_.countLines(Attacker, missing);
    }
    return lines <= grid_.free().count();
  }

  [[nodiscard]] Costs costsByLead() const {
    const float lead = potentialOf(grid_, Attacker) - 0.93F * potentialOf(grid_, Defender);
    const float odds = std::exp(4.4F * std::clamp(lead, -4.0F, 4.0F));
    return {1 / odds, odds};
  }

  Grid<Width>& grid_;
  Budget& budget_;
  ThreatSearch<Width> threats_;
  PairingSearch<Width> pairing_;
};

}  // namespace vidlicka::lines

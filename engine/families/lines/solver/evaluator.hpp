#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

#include "families/lines/solver/five/pattern_board.hpp"
#include "families/lines/solver/move_list.hpp"
#include "families/lines/solver/pairing.hpp"
#include "families/lines/solver/potential.hpp"
#include "families/lines/solver/threats.hpp"

namespace vidlicka::lines {

// The guesses that steer the prover. They decide how soon a proof is found, never what is proved.
// They were chosen by the work spent on random positions.
struct Tuning {
  static constexpr int kWeighedLevels = 4;

  // A move's score is a sum over its lines: by the side to move, the line's owner, and the marks that the
  // line lacks, from 2.
  int lineWeights[2][2][kWeighedLevels];
  // For an attacker's move that has beaten the same defence elsewhere.
  int killerWeight;
  // For one that has won where the attacker had the very same marks.
  int twinWeight;
  // By side: how much dearer the next untried move looks for each one tried.
  std::array<float, 2> surchargePerTriedMove;
  // An attacker's move looks twice as dear, for good, if it scores this much less than the best. 0 for never.
  float scoreThatDoubles;
  // Each side's cost for an untried move of the attacker's. For one of the defender's, both are 10.
  std::array<float, 2> costOfAttack;
  // How sharply the costs follow the attacker's lead.
  float steepness;
  // Beyond so many, untried moves count for only this share.
  float seriousMoves;
  float shareOfOthers;
  // How much cheaper a defence looks if it is a threat, which mostly just delays.
  float counterDiscount;
  // For each search for a win by threats.
  int nodeLimit;
};

constexpr Tuning kNarrowTuning{
    .lineWeights = {{{200, 46, 12, 5}, {128, 10, 50, 5}}, {{134, 61, 40, 27}, {23, 33, 21, 4}}},
    .killerWeight = 145,
    .twinWeight = 0,
    .surchargePerTriedMove = {0.55F, 0.95F},
    .scoreThatDoubles = 0,
    .costOfAttack = {0.54F, 34},
    .steepness = 4.4F,
    .seriousMoves = 64,
    .shareOfOthers = 1,
    .counterDiscount = 0.43F,
    .nodeLimit = 250,
};

// With hundreds of moves to choose from, the search has to stay narrower. A defence that has been tried looks
// no dearer than the next one, so the prover beats them one by one, and soon finds out a bad attack.
constexpr Tuning kWideTuning{
    .lineWeights = {{{30, 65, 7, 1}, {380, 40, 13, 2}}, {{130, 52, 78, 65}, {35, 75, 66, 4}}},
    .killerWeight = 120,
    .twinWeight = 130,
    .surchargePerTriedMove = {0.75F, 40},
    .scoreThatDoubles = 470,
    .costOfAttack = {4.5F, 0.02F},
    .steepness = 0.3F,
    .seriousMoves = 10,
    .shareOfOthers = 0.5F,
    .counterDiscount = 0.75F,
    .nodeLimit = 200,
};

// Here scores and leads come from the patterns of five in a row.
constexpr Tuning kFiveTuning{
    .lineWeights = {},
    .killerWeight = 70,
    .twinWeight = 450,
    .surchargePerTriedMove = {0.28F, 16},
    .scoreThatDoubles = 1600,
    .costOfAttack = {40, 0.3F},
    .steepness = 0.87F,
    .seriousMoves = 8,
    .shareOfOthers = 0.03F,
    .counterDiscount = 0.34F,
    .nodeLimit = 70,
};

// The proof and the disproof number: for each side, a guess at the work of proving that it reaches its goal.
// 0 once that is proved.
using Costs = std::array<float, 2>;

// Looks at one position in which nobody is a move short of a line. It settles the position if a short
// argument does; if not, it lists the moves that a proof must consider, and guesses how hard they will be.
template <int Width>
class LeafEvaluator {
 public:
  using Cells = Bits<Width>;

  struct Evaluation {
    std::optional<Side> winner;
    // How the side to move wins, if by threats.
    Cell move = 0;
    Cells moves;
    Costs costOfEachMove{};
    // The part of the position's zone that the threat sequences need: see `Prover`.
    Cells zone;
  };

  LeafEvaluator(Grid<Width>& grid, Budget& budget, const Geometry& geometry)
      : grid_(grid), budget_(budget), threats_(grid, budget) {
    // On a thinner board the game is about pairings, of which the patterns know nothing.
    constexpr int kLeastSide = 9;
    if (five::isFiveInARow(geometry) && std::ranges::min(geometry.board().sides()) >= kLeastSide)
      patterns_.emplace(geometry.board());
  }

  [[nodiscard]] const Tuning& tuning() const {
    if constexpr (Width == kNarrow) return kNarrowTuning;
    return patterns_ ? kFiveTuning : kWideTuning;
  }

  // `threatsFail` saves an attacker who is to move the search for a win by threats.
  Evaluation evaluate(Side turn, bool threatsFail = false) {
    budget_.spend(20);
    if (potentialHolds(grid_, turn)) return {.winner = Defender};
    return turn == Attacker ? evaluateAttack(threatsFail) : evaluateDefence();
  }

  // `killer` and `twin` are moves that have worked in like positions.
  MoveList orderMoves(Side turn, const Cells& moves, Cell killer, Cell twin) {
    const five::PatternBoard* patterns = currentPatterns();
    // From the middle of an empty board the patterns do not reach the edges, so they cannot find the centre.
    const bool favoursCentre = patterns != nullptr && grid_.markCount() == 0;
    MoveList list;
    for (const Cell cell : moves) {
      int score = patterns != nullptr ? patterns->policy(turn, cell) : scoreByLines(turn, cell);
      if (favoursCentre && grid_.geometry().isCentre(cell)) score += kScoreOfCentre;
      list.add(cell, score + (cell == killer ? tuning().killerWeight : 0) +
                         (cell == twin ? tuning().twinWeight : 0));
    }
    budget_.spend(patterns != nullptr ? 5 : list.size() / 2);
    return list;
  }

 private:
  static constexpr int kDefendersNodeLimit = 20;
  static constexpr int kScoreOfCentre = 1000;
  static constexpr int kHopelessShortfall = 12;
  static constexpr float kCostOfDefence = 10;
  static constexpr float kCostPerShortfall = 0.55F;
  static constexpr float kWorthOfDefendersLines = 0.93F;
  static constexpr float kMostLead = 4;
  static constexpr float kMostPotentialToPair = 2.35F;

  // Null but for five in a row.
  const five::PatternBoard* currentPatterns() {
    if constexpr (Width == kWide) {
      if (!patterns_) return nullptr;
      patterns_->load(grid_.key());
      return &*patterns_;
    }
    return nullptr;
  }

  [[nodiscard]] int scoreByLines(Side turn, Cell cell) const {
    const auto& weights = tuning().lineWeights[turn];
    int score = 0;
    for (int index = 0; index < Tuning::kWeighedLevels; ++index) {
      score += weights[Attacker][index] * grid_.countLinesThrough(cell, Attacker, index + 2) +
               weights[Defender][index] * grid_.countLinesThrough(cell, Defender, index + 2);
    }
    return score;
  }

  bool attackerWinsByThreats() { return threats_.template wins<Attacker>(kMaxCells, tuning().nodeLimit); }

  // On a nearly empty large board, almost every cell is live, and finding the others takes longer than it
  // saves.
  [[nodiscard]] Cells allMoves() const {
    constexpr int kManyCells = 200;
    return grid_.free().count() > kManyCells ? grid_.free() : grid_.liveCells();
  }

  Evaluation evaluateAttack(bool threatsFail) {
    if (!threatsFail && attackerWinsByThreats())
      return {.winner = Attacker, .move = threats_.move(), .zone = threats_.zone()};
    const int shortfall = pairingShortfall();
    if (shortfall == 0) return {.winner = Defender};
    Costs costs = costsByLead(Attacker);
    costs[Attacker] *= tuning().costOfAttack[Attacker];
    costs[Defender] *= tuning().costOfAttack[Defender];
    if (!patterns_) costs[Defender] *= std::exp(kCostPerShortfall * static_cast<float>(shortfall));
    return {.moves = allMoves(), .costOfEachMove = costs};
  }

  Evaluation evaluateDefence() {
    if (threats_.template wins<Defender>(kMaxCells, kDefendersNodeLimit)) return {Defender, threats_.move()};
    Cells zone;
    const Cells moves = defences(zone);
    if (moves.none()) return {.winner = Attacker, .zone = zone};
    const float counterShare = static_cast<float>((moves & grid_.gaps(Defender, 2)).count()) / moves.count();
    Costs costs = costsByLead(Defender);
    costs[Attacker] *= kCostOfDefence * (1 - tuning().counterDiscount * counterShare);
    costs[Defender] *= kCostOfDefence;
    return {.moves = moves, .costOfEachMove = costs, .zone = zone};
  }

  // The defender's moves, but for those after which the attacker is known to win by threats.
  Cells defences(Cells& zone) {
    if (!attackerWinsByThreats()) {
      zone = grid_.free();
      return allMoves();
    }
    Cells moves = grid_.free();
    const auto keepOnlyZone = [&] {
      moves &= threats_.zone();
      if constexpr (Width == kWide) zone |= threats_.outerZone();
    };
    keepOnlyZone();
    for (const Cell cell : moves - grid_.gaps(Defender, 2)) {
      if (!moves.has(cell)) continue;
      grid_.play(Defender, cell);
      // A move outside this zone loses even when played as well as `cell`, so it loses when played instead.
      if (attackerWinsByThreats()) keepOnlyZone();
      grid_.undo(Defender, cell);
    }
    return moves;
  }

  int pairingShortfall() {
    if (potentialOf(grid_, Attacker) > kMostPotentialToPair && !isSparse()) return kHopelessShortfall;
    budget_.spend(20);
    grid_.listLines(Attacker, lines_);
    return std::min(Pairing<Width>(lines_, kHopelessShortfall).shortfall(), kHopelessShortfall);
  }

  // A long thin board has a pairing however many lines it has.
  [[nodiscard]] bool isSparse() const {
    int lines = 0;
    for (int missing = 1; missing <= grid_.k(); ++missing) {
      lines += grid_.countLines(Attacker, missing);
    }
    return lines <= grid_.free().count();
  }

  float attackersLead(Side turn) {
    if (const five::PatternBoard* patterns = currentPatterns())
      return static_cast<float>(patterns->value(turn)) / (turn == Attacker ? five::kScale : -five::kScale);
    return potentialOf(grid_, Attacker) - kWorthOfDefendersLines * potentialOf(grid_, Defender);
  }

  Costs costsByLead(Side turn) {
    const float odds = std::exp(tuning().steepness * std::clamp(attackersLead(turn), -kMostLead, kMostLead));
    return {1 / odds, odds};
  }

  Grid<Width>& grid_;
  Budget& budget_;
  ThreatSearch<Width> threats_;
  std::optional<five::PatternBoard> patterns_;
  std::vector<Cells> lines_;
};

}  // namespace vidlicka::lines

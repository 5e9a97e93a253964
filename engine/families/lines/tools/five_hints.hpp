#pragma once

#include <optional>

#include "families/lines/solver/book.hpp"
#include "families/lines/solver/prover.hpp"
#include "five_checker.hpp"

namespace vidlicka::lines {

// The prover's suggestions to the checker of the book of five in a row.
class ProversHints : public five_checker::Hints {
 public:
  void start(const five_checker::Moves& game) override {
    LinePosition position = empty_;
    for (const Cell move : game) {
      position = position.after(move);
    }
    grid_.load(position, empty_.turn);
    prover_.emplace(grid_, budget_, position, kMemory);
  }

  void place(five_checker::StoneColour colour, int cell) override { grid_.play(sideOf(colour), cell); }
  void lift(five_checker::StoneColour colour, int cell) override { grid_.undo(sideOf(colour), cell); }

  int winningMove() override {
    // A book that leaves a hard position to the prover is wrong too.
    budget_.setQuota(kMostSteps);
    const SearchResult result = prover_->run(Attacker);
    return result.wins == true ? *result.move : kNoCell;
  }

  five_checker::Moves fours() override {
    if (!threats_.wins<Attacker>(kMaxCells, kFiveTuning.nodeLimit)) return {};
    const std::vector<Cell> sequence = threats_.sequence();
    five_checker::Moves fours;
    for (size_t ply = 0; ply < sequence.size(); ply += 2) {
      fours.push_back(sequence[ply]);
    }
    return fours;
  }

 private:
  static constexpr size_t kMemory = size_t{512} << 20;
  static constexpr Steps kMostSteps = 200 * book::kStepsBeyondFiveBook;

  static Side sideOf(five_checker::StoneColour colour) {
    return colour == five_checker::Winner ? Attacker : Defender;
  }

  LinePosition empty_ = book::emptyFive();
  Grid<kWide> grid_{*empty_.geometry};
  Budget budget_;
  ThreatSearch<kWide> threats_{grid_, budget_};
  std::optional<Prover<kWide>> prover_;
};

}  // namespace vidlicka::lines

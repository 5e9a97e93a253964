#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "proof/automata/game_model.hpp"

namespace vidlicka::automata {

// A sum of some of a position's numbers, or the difference of two, that cannot fall, or rise, for ever.
struct Quantity {
  // "row + column"
  std::string name;
  bool rises = false;
  // What falls: the sum, or its negative.
  Term term;
  // Then it is not kept from falling by the numbers being natural.
  bool isDifference = false;
};

// Why every game ends: each move brings one of these nearer to its bound, and leaves the earlier ones as they
// are. It relies on the model being closed. Empty if no such list was found.
std::optional<std::vector<Quantity>> whyItEnds(Arithmetic& math, GameModel& model);

// What a formula says of the positions where it is true.
enum class FormulaMeaning : std::uint8_t {
  // They, and no others, are lost for the player to move.
  Lost,
  // The player to move has lost, or the other can answer each move by winning or by making it true again.
  Invariant,
};

enum class ProverFinding : std::uint8_t {
  Proved,
  Refuted,
  // The rest say why it is neither.
  BeyondArithmetic,
  // A move leads to a negative number.
  LeavesNaturals,
  MayNotEnd,
};

struct Proof {
  struct Named {
    std::string name;
    Integer value = 0;
    // It is a number of the position, and not a constant.
    bool changes = false;
  };

  ProverFinding finding = ProverFinding::BeyondArithmetic;
  // Whether the text's own start, and so all that can follow it, is among the positions that it is about.
  bool coversStart = false;
  std::vector<Quantity> quantities;

  // Where it is refuted: each number that varies, and who is to move.
  std::vector<Named> at;
  int player = 1;
  // No position where it is wrong has a smaller sum of numbers.
  bool isSmallest = false;
};

// With the member of a set of positions whose numbers have the least sum.
Proof refutedAtLeast(Arithmetic& math, const GameModel& model, const Automaton& wrong);

// In units of Logic, each of which takes some nanoseconds.
constexpr std::int64_t kMostProofWork = 100'000'000;

// Decides an argument for endlessly many positions at once. The condition must have been checked against the
// subject's names. docs/checkers.md explains the method.
Proof prove(const ModelledGame& subject, FormulaMeaning argument, const language::Expression& condition,
            std::int64_t mostWork = kMostProofWork, Deadline deadline = {});

}  // namespace vidlicka::automata

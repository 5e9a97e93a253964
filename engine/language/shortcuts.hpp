#pragma once

#include <cstdint>
#include <vector>

#include "language/machine/program.hpp"

namespace vidlicka::language {

// constant + slope * (the loop's counter) + a multiple of each of some words of memory.
struct Linear {
  struct Term {
    Address address;
    Word factor;
  };

  Word constant = 0;
  Word slope = 0;
  std::vector<Term> terms;

  [[nodiscard]] bool isConstant() const { return slope == 0 && terms.empty(); }
  [[nodiscard]] Word valueIn(const Machine& machine, Word round) const {
    Word sum = constant + slope * round;
    for (const Term& term : terms) {
      sum += term.factor * machine[term.address];
    }
    return sum;
  }
};

// What the code of one move, or of a whole loop of moves, comes to, where it only adds, compares and stores.
// With it, `for k in 1..n: n -= k` costs as much as one move, and so does clearing half of a board.
struct Shortcut {
  struct Write {
    // Counted from the beginning of the position's block.
    int word;
    Linear value;
  };

  struct Guard {
    int word;
    Word value;
  };

  // While no input is further from 0 than this, neither the code nor the shortcut can overflow.
  static constexpr Word kLargestInput = Word{1} << 40;

  // It stands for the instructions from `start` up to `resume`.
  int start = 0;
  int resume = 0;
  // The first and the last round are at these addresses. A single move has one round.
  Address counter = 0;
  Address last = 0;
  // It gives no move unless these words of the position have these values. Each word comes once.
  std::vector<Guard> guards;
  // A round gives a move if none of these is negative.
  std::vector<Linear> conditions;
  std::vector<Write> writes;
  std::vector<Address> inputs;
  // The most that the machine would spend on one round.
  std::int64_t work = 0;

  [[nodiscard]] bool isLoop() const { return counter != 0; }
};

// For a program whose lists all keep their shape. A move that has no shortcut is left out.
std::vector<Shortcut> findShortcuts(const Program& program);

}  // namespace vidlicka::language

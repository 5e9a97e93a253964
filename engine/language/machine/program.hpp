#pragma once

#include <span>
#include <vector>

#include "language/machine/machine.hpp"
#include "language/names.hpp"

namespace vidlicka::language {

// Where a value is found, and how many lists deep it is.
struct Slot {
  Address address = 0;
  int depth = 0;
};

// A compiled text. It never changes; an Evaluator runs it.
//
// A position is plain numbers, in the order of the definitions: first the numbers and the items of the lists
// that keep their shape, then each other list as its length and its items. In memory it is a block of the
// player, those first numbers, and a word for each other list. There is one block for the position before a
// move, and one for the position after it.
struct Program {
  // A place in the code where a move has been made.
  struct MoveSite {
    // Among the text's moves.
    int rule;
    // For each `for`, its value, or its place in one of the position's lists.
    std::vector<Slot> written;
  };

  struct Query {
    int entry;
    Slot result;
  };

  Code code;
  // The memory before any position is loaded.
  Machine image;
  std::vector<Word> start;

  Address before = 0;
  Address after = 0;
  int fixedNumbers = 0;
  // Of the lists that change their shape. Their addresses count from the beginning of a block.
  std::vector<Slot> reshaped;
  // Each start name in the position before a move, constants too.
  std::vector<Slot> values;
  Address stuck = 0;
  // What the mover gains by the move that has just been made. In a text with no gains it is the constant 0.
  Address gain = 0;

  // Each of these ends in a Halt that gives the number of the ending that holds, or -1.
  int endingsBeforeStuck = 0;
  int endingsWithStuck = 0;
  // Each move is a Yield that gives the number of its site.
  int moves = 0;
  std::vector<MoveSite> sites;
  std::vector<Query> queries;
};

// For rules and queries that have been checked. A name with no start value begins as 0 or as an empty list.
Result<Program> compile(const RuleText& rules, const Names& names,
                        std::span<const Expression* const> queries);

}  // namespace vidlicka::language

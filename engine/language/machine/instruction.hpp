#pragma once

#include <cstdint>
#include <vector>

#include "language/location.hpp"

namespace vidlicka::language {

using Word = std::int64_t;
// A place in a machine's memory, which holds registers, constants, the position and the items of lists.
using Address = std::int32_t;

// A list is one word: where its items are, and how many. So a slice or a row of a grid costs nothing.
struct List {
  Address start = 0;
  std::int32_t length = 0;

  static List from(Word word) { return {static_cast<Address>(word >> 32), static_cast<std::int32_t>(word)}; }
  [[nodiscard]] Word word() const { return Word{start} << 32 | length; }
};

// `out`, `a`, `b` and `c` stand for the words at those addresses, unless a comment says otherwise.
enum class Op : std::uint8_t {
  // These cannot fail. The jumps go to instruction `out`.
  Copy,
  Xor,
  And,
  Min,
  Max,
  Length,
  Jump,
  JumpIfEqual,
  JumpIfNotEqual,
  JumpIfLess,
  JumpIfLessOrEqual,
  // Ends a loop: while a < b, adds 1 to a and jumps.
  Step,

  Add,
  Subtract,
  Multiply,
  Divide,
  Modulo,
  Divides,
  // out = a[b]
  Item,
  // a[b] = c, in place. Only for a list of the position that keeps its shape.
  SetItem,
  // Copies the position before the move, at a, to the one after it, at b. `c` is its size.
  BeginMove,
  // These stop the machine, which can go on from the next instruction. `out` is a number for the caller.
  Yield,
  Halt,

  Abs,
  Power,
  Gcd,
  Sqrt,
  Prime,
  PowerOf,
  Digits,
  Divisors,

  // A list is built by BeginList, then Push a for each item, then EndList. `b` is two words of their state.
  BeginList,
  Push,
  EndList,
  Pair,
  Range,
  // a[b..c]
  Slice,
  Join,
  Repeat,
  Sort,
  Cells,
  // -1, 0 or 1, as in a dictionary.
  Compare,
  // Whether a is in b.
  Contains,
  Clone,
  // A copy of a in which item b is c.
  WithItem,
  // Edits are a list with a word for each item of a: what replaces it, if anything. Edit sets a[b] = c, and
  // gives 0 if that was set before. Splice applies the edits b to the list a.
  BeginEdits,
  Edit,
  Splice,

  // Of the edges a, and the nodes or the node b.
  Connected,
  Reach,
  Bipartite,

  RequireLength,
  RequireItems,
  RequirePlayer,
};

constexpr bool canFail(Op op) {
  return op >= Op::Step;
}

struct Instruction {
  Op op = Op::Halt;
  // Of `a`, for the instructions that look inside lists.
  std::uint8_t depth = 0;
  std::int32_t out = 0;
  std::int32_t a = 0;
  std::int32_t b = 0;
  std::int32_t c = 0;
};

struct Code {
  // What is needed only when an instruction fails.
  struct Note {
    Location at;
    // Where to go on, for a condition that is tried before its turn. 0 if the fault is real.
    std::int32_t rescue = 0;
  };

  std::vector<Instruction> instructions;
  std::vector<Note> notes;
};

}  // namespace vidlicka::language

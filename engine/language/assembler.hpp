#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <unordered_map>
#include <vector>

#include "language/machine/machine.hpp"
#include "language/syntax.hpp"

namespace vidlicka::language {

// How much of a value is known before the game begins.
enum class Known : std::uint8_t {
  Nothing,
  // A list of the position that keeps its shape: where its items are, but not what they are.
  Shape,
  Value,
};

struct Operand {
  Address address = 0;
  int depth = 0;
  Known known = Known::Nothing;

  [[nodiscard]] bool isConstant() const { return known == Known::Value; }
};

// A place further on in the code.
struct Label {
  std::vector<int> jumps;
};

// Writes instructions, and leaves out those whose result is known or that cannot be reached. It finds a
// constant by running its instructions, so each operation is defined once, in the machine.
class Assembler {
 public:
  Assembler(Code& code, Machine& machine);

  Operand constant(Word value, int depth = 0, Known known = Known::Value);
  Operand fresh(int depth = 0) { return {machine_.reserve(1), depth}; }
  // A fresh register that begins with this value.
  Operand variable(Operand initial);
  [[nodiscard]] Word valueOf(Operand known) const { return machine_[known.address]; }

  // Into a fresh register.
  Operand compute(Op op, int depth, Operand a, Operand b = kZero, Operand c = kZero);
  void emit(Op op, Operand out, Operand a, Operand b = kZero, Operand c = kZero);
  // For an instruction whose fields are not addresses.
  int emit(Instruction instruction);
  // `value` has just been computed, by the code that began when the next register was `since`.
  void store(Operand target, Operand value, Address since);

  Operand item(Operand list, Operand place);
  Operand length(Operand list);
  // The item of a list of known shape, if `place` is known and in range.
  [[nodiscard]] std::optional<Address> addressOf(Operand list, Operand place) const;
  // `fill` pushes the items.
  Operand list(const std::function<void(const std::function<void(Operand)>& push)>& fill);

  void jump(Label& label);
  void jumpIf(Relation relation, Operand left, Operand right, Label& label);
  void bind(Label& label);
  // Begins a piece of code that is entered from outside.
  int entry();
  // Runs the body for each number from `first` to `last`. A short known range is written out.
  void loop(Operand first, Operand last, const std::function<void(Operand)>& body);

  // Gives a constant if the code that `build` writes depends on nothing before it, and runs without fault.
  Operand fold(const std::function<Operand()>& build);
  // A fault in the code from this instruction on will only skip the rest of it. Says if one is possible.
  bool rescueFrom(int from);
  // Runs the code from this instruction on, and drops it if that succeeds.
  bool runNow(int from, std::int64_t& work);

  [[nodiscard]] bool isReachable() const { return reachable_; }
  [[nodiscard]] int size() const { return static_cast<int>(code_.instructions.size()); }
  [[nodiscard]] Address nextRegister() const { return machine_.top(); }

  static constexpr Operand kZero{0, 0, Known::Value};
  static constexpr Operand kOne{1, 0, Known::Value};

  // Of the instructions that are written next.
  Location at;
  bool unrolls = false;

 private:
  static constexpr Address kNoRead = std::numeric_limits<Address>::max();

  void noteRead(Operand operand);
  void truncate(int size);

  Code& code_;
  Machine& machine_;
  std::unordered_map<Word, Address> constants_;
  bool reachable_ = true;
  // The last place that a jump leads to.
  int lastTarget_ = 0;
  // The oldest register that the code being folded reads.
  Address oldestRead_ = kNoRead;
  // How many times the loops round this code are being written out.
  std::int64_t copies_ = 1;
  std::int64_t foldingWork_;
};

}  // namespace vidlicka::language

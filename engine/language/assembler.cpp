#include "language/assembler.hpp"

#include <algorithm>
#include <utility>

#include "language/limits.hpp"

namespace vidlicka::language {
namespace {

constexpr std::int64_t kFoldingWork = kMostScratchItems / 2;
constexpr std::uint64_t kMostUnrolledRounds = 128;
constexpr std::int64_t kMostCopies = 1024;

}  // namespace

Assembler::Assembler(Code& code, Machine& machine)
    : code_(code), machine_(machine), foldingWork_(kFoldingWork) {
  constant(0);
  constant(1);
}

Operand Assembler::constant(Word value, int depth, Known known) {
  const auto [entry, isNew] = constants_.try_emplace(value, machine_.top());
  if (isNew) machine_[machine_.reserve(1)] = value;
  return {entry->second, depth, known};
}

Operand Assembler::variable(Operand initial) {
  return compute(Op::Copy, initial.depth, initial);
}

void Assembler::noteRead(Operand operand) {
  if (!operand.isConstant())
    oldestRead_ = std::min(oldestRead_, operand.known == Known::Shape ? 0 : operand.address);
}

int Assembler::emit(Instruction instruction) {
  if (!reachable_) return size();
  code_.instructions.push_back(instruction);
  code_.notes.push_back({at});
  reachable_ = instruction.op != Op::Jump && instruction.op != Op::Halt;
  return size() - 1;
}

void Assembler::emit(Op op, Operand out, Operand a, Operand b, Operand c) {
  if (!reachable_) return;
  noteRead(a);
  noteRead(b);
  noteRead(c);
  emit({op, static_cast<std::uint8_t>(a.depth), out.address, a.address, b.address, c.address});
}

Operand Assembler::compute(Op op, int depth, Operand a, Operand b, Operand c) {
  const Operand result = fresh(depth);
  emit(op, result, a, b, c);
  return result;
}

void Assembler::store(Operand target, Operand value, Address since) {
  if (!reachable_) return;
  const bool isTemporary = value.known == Known::Nothing && value.address >= since && lastTarget_ < size();
  if (isTemporary) {
    Instruction& last = code_.instructions.back();
    const bool isArithmetic = last.op >= Op::Add && last.op <= Op::Item;
    if (isArithmetic && last.out == value.address) {
      last.out = target.address;
      return;
    }
  }
  emit(Op::Copy, target, value);
}

std::optional<Address> Assembler::addressOf(Operand list, Operand place) const {
  if (list.known == Known::Nothing || list.depth == 0 || !place.isConstant()) return std::nullopt;
  const List items = List::from(valueOf(list));
  if (valueOf(place) < 1 || valueOf(place) > items.length) return std::nullopt;
  return items.start + valueOf(place) - 1;
}

Operand Assembler::item(Operand list, Operand place) {
  const int depth = std::max(list.depth - 1, 0);
  const std::optional<Address> address = addressOf(list, place);
  if (!address) return compute(Op::Item, depth, list, place);
  if (list.known == Known::Shape && depth == 0) return {*address};
  return constant(machine_[*address], depth, list.known);
}

Operand Assembler::length(Operand list) {
  if (list.known == Known::Nothing) return compute(Op::Length, 0, list);
  return constant(List::from(valueOf(list)).length);
}

Operand Assembler::list(const std::function<void(const std::function<void(Operand)>&)>& fill) {
  const Operand state{machine_.reserve(2)};
  int itemDepth = 0;
  emit(Op::BeginList, kZero, kZero, state);
  fill([&](Operand item) {
    itemDepth = std::max(itemDepth, item.depth);
    emit(Op::Push, kZero, item, state);
  });
  return compute(Op::EndList, itemDepth + 1, kZero, state);
}

void Assembler::jump(Label& label) {
  if (reachable_) label.jumps.push_back(emit({.op = Op::Jump}));
}

void Assembler::jumpIf(Relation relation, Operand left, Operand right, Label& label) {
  if (!reachable_) return;
  if (relation == Relation::Greater) return jumpIf(Relation::Less, right, left, label);
  if (relation == Relation::GreaterOrEqual) return jumpIf(Relation::LessOrEqual, right, left, label);
  const auto op = static_cast<Op>(std::to_underlying(Op::JumpIfEqual) + std::to_underlying(relation));
  if (left.isConstant() && right.isConstant()) {
    const Word a = valueOf(left);
    const Word b = valueOf(right);
    const bool jumps = a == b ? op == Op::JumpIfEqual || op == Op::JumpIfLessOrEqual
                              : op == Op::JumpIfNotEqual || (a < b && op != Op::JumpIfEqual);
    if (jumps) jump(label);
    return;
  }
  label.jumps.push_back(size());
  emit(op, kZero, left, right);
}

void Assembler::bind(Label& label) {
  if (label.jumps.empty()) return;
  reachable_ = true;
  if (label.jumps.back() == size() - 1 && lastTarget_ < size()) {
    label.jumps.pop_back();
    truncate(size() - 1);
  }
  for (const int jump : label.jumps) {
    code_.instructions[jump].out = lastTarget_ = size();
  }
}

int Assembler::entry() {
  reachable_ = true;
  return lastTarget_ = size();
}

void Assembler::loop(Operand first, Operand last, const std::function<void(Operand)>& body) {
  if (!reachable_) return;
  if (unrolls && first.isConstant() && last.isConstant() && valueOf(first) <= valueOf(last)) {
    const std::uint64_t more = static_cast<std::uint64_t>(valueOf(last)) - valueOf(first);
    const auto rounds = static_cast<std::int64_t>(std::min(more, kMostUnrolledRounds) + 1);
    if (more < kMostUnrolledRounds && copies_ * rounds <= kMostCopies) {
      copies_ *= rounds;
      for (std::int64_t round = 0; round < rounds && reachable_; ++round) {
        body(constant(valueOf(first) + round));
      }
      copies_ /= rounds;
      return;
    }
  }
  Label done;
  const Location loopAt = at;
  jumpIf(Relation::Greater, first, last, done);
  if (reachable_) {
    const Operand counter = variable(first);
    const int start = entry();
    body(counter);
    at = loopAt;
    noteRead(last);
    emit({.op = Op::Step, .out = start, .a = counter.address, .b = last.address});
  }
  bind(done);
}

void Assembler::truncate(int size) {
  code_.instructions.resize(size);
  code_.notes.resize(size);
}

bool Assembler::runNow(int from, std::int64_t& work) {
  const int end = size();
  const Address top = machine_.top();
  code_.instructions.emplace_back();
  machine_.allow(work);
  const bool succeeded = machine_.run(code_, from) != Machine::kFailed;
  work = machine_.workLeft();
  if (!succeeded) machine_.freeFrom(top);
  truncate(succeeded ? from : end);
  return succeeded;
}

Operand Assembler::fold(const std::function<Operand()>& build) {
  const int from = size();
  const int targetBefore = lastTarget_;
  const Address firstRegister = machine_.top();
  const Address readBefore = std::exchange(oldestRead_, kNoRead);
  const Operand result = build();
  // A bare name writes no code, and its reader notes it.
  if (size() > from) noteRead(result);
  const Address top = machine_.top();
  if (size() > from && oldestRead_ >= firstRegister && reachable_ && foldingWork_ > 0 &&
      runNow(from, foldingWork_)) {
    if (result.depth == 0) machine_.freeFrom(top);
    oldestRead_ = readBefore;
    lastTarget_ = targetBefore;
    return constant(valueOf(result), result.depth);
  }
  oldestRead_ = std::min(oldestRead_, readBefore);
  return result;
}

bool Assembler::rescueFrom(int from) {
  bool mayFail = false;
  for (int index = from; index < size(); ++index) {
    if (!canFail(code_.instructions[index].op)) continue;
    mayFail = true;
    if (code_.notes[index].rescue == 0) code_.notes[index].rescue = size();
  }
  if (mayFail) entry();
  return mayFail;
}

}  // namespace vidlicka::language

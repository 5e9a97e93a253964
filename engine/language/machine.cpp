#include "language/machine.hpp"

#include <algorithm>
#include <utility>

#include "language/limits.hpp"

namespace vidlicka::formula {
namespace {

bool isSmall(Word left, Word right) {
  return (static_cast<std::uint64_t>(left) | static_cast<std::uint64_t>(right)) >> 31 == 0;
}

// WebAssembly has no overflow flag, so the general test is a slow call there.
bool multiplyOverflows(Word left, Word right, Word& product) {
  if (!isSmall(left, right)) return __builtin_mul_overflow(left, right, &product);
  product = left * right;
  return false;
}

// It has the sign of the divisor, which is not 0.
Word floorRemainder(Word number, Word divisor) {
  if (isSmall(number, divisor))
    return static_cast<std::uint32_t>(number) % static_cast<std::uint32_t>(divisor);
  const Word remainder = divisor == -1 ? 0 : number % divisor;
  return remainder != 0 && (remainder < 0) != (divisor < 0) ? remainder + divisor : remainder;
}

bool divideOverflows(Word number, Word divisor, Word& quotient) {
  if (divisor == -1) return __builtin_sub_overflow(Word{0}, number, &quotient);
  quotient = number / divisor - (number % divisor != 0 && (number < 0) != (divisor < 0));
  return false;
}

}  // namespace

Message Fault::cause() const {
  switch (kind) {
    case FaultKind::Overflow: return "formula.overflow";
    case FaultKind::DivisionByZero: return "formula.divisionByZero";
    case FaultKind::NegativeExponent: return Message("formula.negativeExponent").with("number", number);
    case FaultKind::BadArgument: return Message("formula.badArgument").with("number", number);
    case FaultKind::OutOfRange:
      return Message("formula.outOfRange").with("number", number).with("length", length);
    case FaultKind::WrongLength:
      return Message("formula.wrongLength").with("number", number).with("length", length);
    case FaultKind::EmptyList: return "formula.emptyList";
    case FaultKind::BadPlayer: return Message("formula.badPlayer").with("number", number);
    case FaultKind::TooMuchWork: return Message("formula.tooMuchWork").with("limit", kMostWork);
    case FaultKind::TooMuchMemory: return Message("formula.tooMuchMemory").with("limit", kMostScratchItems);
    case FaultKind::TooManyItems:
      return Message("formula.tooManyItems")
          .with("limit", kMostStoredItems)
          .with("total", kMostStoredNumbers);
  }
  std::unreachable();
}

bool Machine::fail(FaultKind kind, Word number, Word length) {
  fault_ = {kind, number, length};
  return false;
}

bool Machine::spend(std::int64_t work) {
  work_ -= work;
  return work_ >= 0 || fail(FaultKind::TooMuchWork);
}

bool Machine::hasItem(List list, Word place) {
  return (place >= 1 && place <= list.length) || fail(FaultKind::OutOfRange, place, list.length);
}

void Machine::allow(std::int64_t work) {
  work_ = work;
  limit_ = top_ + kMostScratchItems;
  pending_.clear();
}

Address Machine::reserve(std::int32_t count) {
  const Address start = top_;
  top_ += count;
  if (static_cast<size_t>(top_) > memory_.size()) memory_.resize(top_);
  return start;
}

// Every instruction costs one unit of work, but only a loop has to look at what is left.
int Machine::run(const Code& code, int from) {
  const Instruction* const first = code.instructions.data();
  const Instruction* next = first + from;
  Word* m = memory_.data();
  std::int64_t work = work_;
  while (true) {
    const Instruction& now = *next++;
    --work;
    // A case that succeeds continues the loop, and one that fails breaks out of the switch.
    switch (now.op) {
      case Op::Copy: m[now.out] = m[now.a]; continue;
      case Op::Xor: m[now.out] = m[now.a] ^ m[now.b]; continue;
      case Op::And: m[now.out] = m[now.a] & m[now.b]; continue;
      case Op::Min: m[now.out] = std::min(m[now.a], m[now.b]); continue;
      case Op::Max: m[now.out] = std::max(m[now.a], m[now.b]); continue;
      case Op::Length: m[now.out] = List::from(m[now.a]).length; continue;
      case Op::Jump: next = first + now.out; continue;
      case Op::JumpIfEqual:
        if (m[now.a] == m[now.b]) next = first + now.out;
        continue;
      case Op::JumpIfNotEqual:
        if (m[now.a] != m[now.b]) next = first + now.out;
        continue;
      case Op::JumpIfLess:
        if (m[now.a] < m[now.b]) next = first + now.out;
        continue;
      case Op::JumpIfLessOrEqual:
        if (m[now.a] <= m[now.b]) next = first + now.out;
        continue;
      case Op::Step:
        if (m[now.a] >= m[now.b]) continue;
        ++m[now.a];
        next = first + now.out;
        if (work >= 0) continue;
        fail(FaultKind::TooMuchWork);
        break;
      case Op::Add:
        if (!__builtin_add_overflow(m[now.a], m[now.b], &m[now.out])) continue;
        fail(FaultKind::Overflow);
        break;
      case Op::Subtract:
        if (!__builtin_sub_overflow(m[now.a], m[now.b], &m[now.out])) continue;
        fail(FaultKind::Overflow);
        break;
      case Op::Multiply:
        if (!multiplyOverflows(m[now.a], m[now.b], m[now.out])) continue;
        fail(FaultKind::Overflow);
        break;
      case Op::Divide:
        if (m[now.b] != 0 && !divideOverflows(m[now.a], m[now.b], m[now.out])) continue;
        fail(m[now.b] == 0 ? FaultKind::DivisionByZero : FaultKind::Overflow);
        break;
      case Op::Modulo:
        if (m[now.b] == 0) {
          fail(FaultKind::DivisionByZero);
          break;
        }
        m[now.out] = floorRemainder(m[now.a], m[now.b]);
        continue;
      case Op::Divides:
        m[now.out] = (m[now.a] == 0 ? m[now.b] : floorRemainder(m[now.b], m[now.a])) == 0;
        continue;
      case Op::Item:
        if (!hasItem(List::from(m[now.a]), m[now.b])) break;
        m[now.out] = m[List::from(m[now.a]).start + m[now.b] - 1];
        continue;
      case Op::SetItem:
        if (!hasItem(List::from(m[now.a]), m[now.b])) break;
        m[List::from(m[now.a]).start + m[now.b] - 1] = m[now.c];
        continue;
      case Op::BeginMove:
        std::copy_n(m + now.a, now.c, m + now.b);
        moveTop_ = top_;
        work -= kWorkPerStoredNumber * now.c;
        if (work >= 0) continue;
        fail(FaultKind::TooMuchWork);
        break;
      case Op::Yield:
      case Op::Halt: work_ = work; return static_cast<int>(&now - first);
      default: {
        work_ = work;
        const bool succeeded = now.op < Op::BeginList ? runNumberFunction(now) : runListFunction(now);
        work = work_;
        m = memory_.data();
        if (succeeded) continue;
      }
    }
    failedAt = static_cast<int>(&now - first);
    const int rescue = code.notes[failedAt].rescue;
    if (rescue == 0 || fault_.kind >= FaultKind::TooMuchWork) break;
    next = first + rescue;
  }
  work_ = work;
  return kFailed;
}

}  // namespace vidlicka::formula

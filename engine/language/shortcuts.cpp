#include "language/shortcuts.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "language/limits.hpp"

namespace vidlicka::language {
namespace {

// With these and Shortcut::kLargestInput, every sum stays below 2^60.
constexpr Word kLargestFactor = Word{1} << 16;
constexpr Word kLargestConstant = Word{1} << 44;
constexpr size_t kMostTerms = 8;

bool isWithin(Word number, Word bound) {
  return number >= -bound && number <= bound;
}

bool isModest(const Linear& linear) {
  const auto hasSmallFactor = [](const Linear::Term& term) { return isWithin(term.factor, kLargestFactor); };
  return isWithin(linear.constant, kLargestConstant) && isWithin(linear.slope, kLargestFactor) &&
         linear.terms.size() <= kMostTerms && std::ranges::all_of(linear.terms, hasSmallFactor);
}

// sum + times * added, unless a number gets too large.
std::optional<Linear> plusMultiple(Linear sum, Word times, const Linear& added) {
  if (!isModest(sum) || !isModest(added) || !isWithin(times, kLargestFactor)) return std::nullopt;
  sum.constant += times * added.constant;
  sum.slope += times * added.slope;
  for (const Linear::Term& term : added.terms) {
    const auto same = std::ranges::find(sum.terms, term.address, &Linear::Term::address);
    if (same == sum.terms.end()) {
      sum.terms.push_back({term.address, times * term.factor});
    } else {
      same->factor += times * term.factor;
    }
  }
  return isModest(sum) ? std::optional(std::move(sum)) : std::nullopt;
}

// Runs the code of a move with formulas in the place of numbers.
class MoveTracer {
 public:
  explicit MoveTracer(const Program& program)
      : program_(program), blockSize_(program.fixedNumbers + 1), varies_(program.image.top()) {
    std::fill_n(varies_.begin() + program.before, blockSize_, true);
    std::fill_n(varies_.begin() + program.after, blockSize_, true);
    for (const Instruction& each : program.code.instructions) {
      const bool outIsNoAddress =
          (each.op >= Op::Jump && each.op <= Op::Step) || each.op == Op::Yield || each.op == Op::Halt;
      if (!outIsNoAddress && each.out != 0) varies_[each.out] = true;
    }
  }

  // Completes a shortcut that says where it starts, and ends at this Yield.
  std::optional<Shortcut> trace(Shortcut begun, int yield) {
    shortcut_ = std::move(begun);
    exit_ = yield + 1;
    values_.clear();
    hasBegunMove_ = false;
    // For the Yield, the Step and the copying of the position.
    shortcut_.work = 2 + std::int64_t{kWorkPerStoredNumber} * blockSize_;
    for (next_ = shortcut_.start; next_ != yield; ++shortcut_.work) {
      if (next_ < shortcut_.start || next_ > yield || --stepsLeft_ < 0) return std::nullopt;
      if (!follow(program_.code.instructions[next_++])) return std::nullopt;
    }
    for (auto& [address, value] : values_) {
      if (!isAfter(address)) continue;
      if (!isModest(value) || (address == program_.after && value.slope != 0)) return std::nullopt;
      shortcut_.writes.push_back({address - program_.after, std::move(value)});
    }
    return std::move(shortcut_);
  }

 private:
  [[nodiscard]] bool isAfter(Address address) const {
    return address >= program_.after && address < program_.after + blockSize_;
  }

  Linear read(Address address) {
    if (!varies_[address]) return {program_.image[address]};
    if (const auto known = values_.find(address); known != values_.end()) return known->second;
    if (address == shortcut_.counter) return {.slope = 1};
    if (isAfter(address)) address += program_.before - program_.after;
    if (!std::ranges::contains(shortcut_.inputs, address)) shortcut_.inputs.push_back(address);
    return {.terms = {{address, 1}}};
  }

  // An input has to be the same in every round.
  bool write(Address address, std::optional<Linear> value) {
    if (!value || std::ranges::contains(shortcut_.inputs, address)) return false;
    values_[address] = std::move(*value);
    return true;
  }

  std::optional<Address> itemAddress(const Instruction& now) {
    const Linear list = read(now.a);
    const Linear place = read(now.b);
    if (!list.isConstant() || !place.isConstant()) return std::nullopt;
    const List items = List::from(list.constant);
    if (place.constant < 1 || place.constant > items.length) return std::nullopt;
    return items.start + place.constant - 1;
  }

  bool multiply(const Instruction& now) {
    Linear left = read(now.a);
    Linear right = read(now.b);
    if (!left.isConstant()) std::swap(left, right);
    return left.isConstant() && write(now.out, plusMultiple({}, left.constant, right));
  }

  bool addGuard(const Instruction& now) {
    // Until it is written, a word of the position after the move is that of the one before.
    const int word = now.a - (isAfter(now.a) && !values_.contains(now.a) ? program_.after : program_.before);
    if (word < 0 || word >= blockSize_ || varies_[now.b]) return false;
    const auto same = std::ranges::find(shortcut_.guards, word, &Shortcut::Guard::word);
    if (same != shortcut_.guards.end()) return same->value == program_.image[now.b];
    shortcut_.guards.push_back({word, program_.image[now.b]});
    return true;
  }

  // A jump that depends on the position may only drop the move.
  bool branch(const Instruction& now) {
    if (now.op == Op::JumpIfNotEqual && now.out == exit_ && addGuard(now)) return true;
    std::optional<Linear> lead = plusMultiple(read(now.a), -1, read(now.b));
    if (!lead) return false;
    if (now.op == Op::JumpIfLessOrEqual) --lead->constant;
    if (lead->isConstant()) {
      const bool ordersThem = now.op == Op::JumpIfLess || now.op == Op::JumpIfLessOrEqual;
      const bool jumps =
          ordersThem ? lead->constant < 0 : (lead->constant == 0) == (now.op == Op::JumpIfEqual);
      if (jumps) next_ = now.out;
      return true;
    }
    if (now.out != exit_ || now.op == Op::JumpIfEqual) return false;
    if (now.op == Op::JumpIfNotEqual) shortcut_.conditions.push_back(*plusMultiple({}, -1, *lead));
    shortcut_.conditions.push_back(std::move(*lead));
    return true;
  }

  bool step(const Instruction& now) {
    const Linear counter = read(now.a);
    const Linear last = read(now.b);
    if (!counter.isConstant() || !last.isConstant()) return false;
    if (counter.constant >= last.constant) return true;
    next_ = now.out;
    return write(now.a, Linear{counter.constant + 1});
  }

  bool follow(const Instruction& now) {
    switch (now.op) {
      case Op::Copy: return write(now.out, read(now.a));
      case Op::Add: return write(now.out, plusMultiple(read(now.a), 1, read(now.b)));
      case Op::Subtract: return write(now.out, plusMultiple(read(now.a), -1, read(now.b)));
      case Op::Multiply: return multiply(now);
      case Op::Jump: next_ = now.out; return true;
      case Op::JumpIfEqual:
      case Op::JumpIfNotEqual:
      case Op::JumpIfLess:
      case Op::JumpIfLessOrEqual: return branch(now);
      case Op::Step: return step(now);
      case Op::Item: {
        const std::optional<Address> item = itemAddress(now);
        return item && write(now.out, read(*item));
      }
      case Op::SetItem: {
        const std::optional<Address> item = itemAddress(now);
        return item && write(*item, read(now.c));
      }
      case Op::BeginMove: return !std::exchange(hasBegunMove_, true);
      default: return false;
    }
  }

  const Program& program_;
  int blockSize_;
  // For each address. The rest are constants.
  std::vector<bool> varies_;
  int stepsLeft_ = kMostCompileSteps;

  Shortcut shortcut_;
  std::map<Address, Linear> values_;
  int next_ = 0;
  int exit_ = 0;
  bool hasBegunMove_ = false;
};

// The tests just before a move are taken in, with the sums that they need, so that the moves of a board
// follow one another directly.
int firstTestOf(const std::vector<Instruction>& code, const std::vector<int>& lastRead, int begin,
                int yield) {
  const auto belongs = [&](const Instruction& each) {
    if (each.op == Op::Add || each.op == Op::Subtract) return lastRead[each.out] < yield;
    return each.op >= Op::JumpIfNotEqual && each.op <= Op::JumpIfLessOrEqual && each.out == yield + 1;
  };
  while (belongs(code[begin - 1])) {
    --begin;
  }
  return begin;
}

}  // namespace

std::vector<Shortcut> findShortcuts(const Program& program) {
  const std::vector<Instruction>& code = program.code.instructions;
  MoveTracer tracer(program);
  std::vector<Shortcut> shortcuts;
  std::vector<int> lastRead(program.image.top());
  for (int at = 0; at < std::ssize(code); ++at) {
    if (code[at].op != Op::BeginMove) lastRead[code[at].a] = lastRead[code[at].b] = lastRead[code[at].c] = at;
  }
  int begin = 0;
  for (int at = program.moves; code[at].op != Op::Halt; ++at) {
    if (code[at].op == Op::BeginMove) begin = at;
    if (code[at].op != Op::Yield) continue;
    std::optional<Shortcut> found;
    if (const Instruction& step = code[at + 1]; step.op == Op::Step) {
      found = tracer.trace({.start = step.out, .resume = at + 2, .counter = step.a, .last = step.b}, at);
    }
    for (const int start : {firstTestOf(code, lastRead, begin, at), begin}) {
      if (!found) found = tracer.trace({.start = start, .resume = at + 1}, at);
    }
    if (found) shortcuts.push_back(std::move(*found));
  }
  return shortcuts;
}

}  // namespace vidlicka::language
